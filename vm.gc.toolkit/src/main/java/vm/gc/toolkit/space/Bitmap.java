package vm.gc.toolkit.space;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** One bit beside the heap for each possible reference. A word of bits covers {@value #WORD_SPAN} bytes. */
public final class Bitmap {
    /** Shifting a reference right by this gives the number of its word. */
    public static final int WORD_SHIFT = 6;

    public static final int WORD_SPAN = ObjectLayout.ALIGNMENT << WORD_SHIFT;

    private final long words;

    public Bitmap(HeapMemory memory) {
        words = memory.sideTable(WORD_SPAN, Long.BYTES);
    }

    public boolean get(int ref) {
        return (word(ref) & 1L << ref) != 0;
    }

    /** Returns whether the bit was clear. No other thread may be changing its word. */
    public boolean set(int ref) {
        long word = word(ref);
        if ((word & 1L << ref) != 0) {
            return false;
        }
        putWord(ref, word | 1L << ref);
        return true;
    }

    /** Returns whether this thread was the one to set the bit. */
    public boolean setAtomically(int ref) {
        for (long word = word(ref); (word & 1L << ref) == 0; word = Memory.getLongVolatile(wordAddress(ref))) {
            if (Memory.compareAndSetLong(wordAddress(ref), word, word | 1L << ref)) {
                return true;
            }
        }
        return false;
    }

    /** Sets some bits of the word that holds a reference's bit, while other threads may do the same. */
    public void orAtomically(int ref, long bits) {
        long word;
        do {
            word = Memory.getLongVolatile(wordAddress(ref));
        } while (!Memory.compareAndSetLong(wordAddress(ref), word, word | bits));
    }

    /** The word that holds a reference's bit, at the position given by the reference's low six bits. */
    public long word(int ref) {
        return Memory.getLong(wordAddress(ref));
    }

    public void putWord(int ref, long word) {
        Memory.putLong(wordAddress(ref), word);
    }

    /** Both arguments are multiples of {@link #WORD_SPAN}. */
    public void clear(long address, long bytes) {
        Memory.fill(wordAddress(ObjectLayout.reference(address)), bytes / WORD_SPAN * Long.BYTES, (byte) 0);
    }

    /** Both arguments are multiples of {@link #WORD_SPAN}. */
    public int count(long address, long bytes) {
        int count = 0;
        for (long at = address; at < address + bytes; at += WORD_SPAN) {
            count += Long.bitCount(word(ObjectLayout.reference(at)));
        }
        return count;
    }

    private long wordAddress(int ref) {
        return words + ((long) (ref >>> WORD_SHIFT) << 3);
    }
}
