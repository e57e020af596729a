package vm.gc.toolkit.trace;

import java.util.Arrays;

/** A growing stack on the host's heap, for one thread. */
final class LongStack {
    private long[] items = new long[256];
    private int size;

    int size() {
        return size;
    }

    long get(int index) {
        return items[index];
    }

    void push(long item) {
        if (size == items.length) {
            grow();
        }
        items[size++] = item;
    }

    long pop() {
        return items[--size];
    }

    void clear() {
        size = 0;
    }

    void pushAll(long[] more) {
        for (long item : more) {
            push(item);
        }
    }

    /** Removes the older half, which in a depth-first trace leads to the most work. */
    long[] split() {
        long[] older = Arrays.copyOf(items, size / 2);
        size -= older.length;
        System.arraycopy(items, older.length, items, 0, size);
        return older;
    }

    private void grow() {
        items = Arrays.copyOf(items, 2 * size);
    }
}
