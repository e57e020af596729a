package vm.natives.misc;

import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** Tenon neither reads nor writes HotSpot's class-data archives, and these are the answers that say so. */
@NativesOf("jdk.internal.misc.CDS")
final class CdsNatives {
    @Native
    int getCDSConfigStatus() {
        return 0;
    }

    @Native
    void initializeFromArchive(Handle type) {}

    @Native
    long getRandomSeedForDumping() {
        return 0;
    }

    @Native
    boolean needsClassInitBarrier0(Handle type) {
        return false;
    }
}
