package vm.natives.intrinsics;

import vm.api.Vm;
import vm.api.memory.Memory;
import vm.api.model.GuestClass;
import vm.api.runtime.Heap;

/** Reaches the {@code state} array of one of the library's digests. */
record DigestState(Heap heap, int offset) {
    DigestState(Vm vm, GuestClass digest) {
        this(vm.heap(), digest.field("state").offset());
    }

    int word(int digest, int index) {
        return Memory.getInt(address(digest, index));
    }

    /** Adds a block's outcome to the state. */
    void add(int digest, int... words) {
        for (int i = 0; i < words.length; i++) {
            Memory.putInt(address(digest, i), word(digest, i) + words[i]);
        }
    }

    private long address(int digest, int index) {
        return Scans.at(heap.load(digest, offset), index, 2);
    }

    /** A message schedule whose first 16 words are a block of a {@code byte[]}, read as big-endian. */
    static int[] schedule(int bytes, int from, int length) {
        int[] words = new int[length];
        for (int i = 0; i < 16; i++) {
            words[i] = Integer.reverseBytes(Memory.getInt(Scans.at(bytes, from + 4 * i, 0)));
        }
        return words;
    }
}
