package vm.natives.intrinsics;

import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The compression function of SHA-1, with the names of FIPS 180-4, 6.1.2. */
@NativesOf("sun.security.provider.SHA")
final class Sha1Intrinsics {
    private final DigestState state;

    Sha1Intrinsics(Vm vm, GuestClass digest) {
        this.state = new DigestState(vm, digest);
    }

    @Intrinsify
    void implCompress0(int self, int bytes, int from) {
        int[] w = DigestState.schedule(bytes, from, 80);
        for (int t = 16; t < w.length; t++) {
            w[t] = Integer.rotateLeft(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
        }
        int a = state.word(self, 0);
        int b = state.word(self, 1);
        int c = state.word(self, 2);
        int d = state.word(self, 3);
        int e = state.word(self, 4);
        for (int t = 0; t < w.length; t++) {
            int next = Integer.rotateLeft(a, 5) + functionPlusConstant(t, b, c, d) + e + w[t];
            e = d;
            d = c;
            c = Integer.rotateLeft(b, 30);
            b = a;
            a = next;
        }
        state.add(self, a, b, c, d, e);
    }

    private static int functionPlusConstant(int t, int b, int c, int d) {
        if (t < 40) {
            return t < 20 ? ((b & c) ^ (~b & d)) + 0x5A82_7999 : (b ^ c ^ d) + 0x6ED9_EBA1;
        }
        return t < 60 ? ((b & c) ^ (b & d) ^ (c & d)) + 0x8F1B_BCDC : (b ^ c ^ d) + 0xCA62_C1D6;
    }
}
