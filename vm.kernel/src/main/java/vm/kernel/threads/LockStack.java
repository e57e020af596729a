package vm.kernel.threads;

import java.util.Arrays;
import vm.api.gc.ReferenceUpdater;

/** The locks that one thread holds, with an entry for each time that it took one. */
final class LockStack {
    static final int FOR_METHOD = 1;

    /** A lower entry holds the same object, so this one leaves the header alone. */
    static final int RECURSIVE = 2;

    int size;
    private int[] refs = new int[16];
    private byte[] flags = new byte[16];

    int ref(int index) {
        return refs[index];
    }

    boolean has(int index, int flag) {
        return (flags[index] & flag) != 0;
    }

    void push(int ref, int entryFlags) {
        if (size == refs.length) {
            refs = Arrays.copyOf(refs, 2 * size);
            flags = Arrays.copyOf(flags, 2 * size);
        }
        refs[size] = ref;
        flags[size++] = (byte) entryFlags;
    }

    /** The topmost entry of an object, or -1. */
    int find(int ref) {
        int index = size - 1;
        while (index >= 0 && refs[index] != ref) {
            index--;
        }
        return index;
    }

    void remove(int index) {
        if (index != --size) {
            System.arraycopy(refs, index + 1, refs, index, size - index);
            System.arraycopy(flags, index + 1, flags, index, size - index);
        }
    }

    void update(ReferenceUpdater updater) {
        for (int i = 0; i < size; i++) {
            refs[i] = updater.update(refs[i]);
        }
    }
}
