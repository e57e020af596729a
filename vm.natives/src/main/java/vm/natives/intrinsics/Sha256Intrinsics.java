package vm.natives.intrinsics;

import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The compression function of SHA-224 and SHA-256, with the names of FIPS 180-4, 6.2.2. */
@NativesOf("sun.security.provider.SHA2")
final class Sha256Intrinsics {
    private static final int[] K = roundConstants();

    private final DigestState state;

    Sha256Intrinsics(Vm vm, GuestClass digest) {
        this.state = new DigestState(vm, digest);
    }

    /** The first 32 bits of the fractions of the cube roots of the first 64 primes. */
    private static int[] roundConstants() {
        int[] constants = new int[64];
        for (int found = 0, candidate = 2; found < constants.length; candidate++) {
            int divisor = 2;
            while (candidate % divisor != 0) {
                divisor++;
            }
            if (divisor == candidate) {
                constants[found++] = (int) (long) Math.scalb(StrictMath.cbrt(candidate), Integer.SIZE);
            }
        }
        return constants;
    }

    @Intrinsify
    void implCompress0(int self, int bytes, int from) {
        int[] w = DigestState.schedule(bytes, from, K.length);
        for (int t = 16; t < w.length; t++) {
            w[t] = mix(w[t - 2], 17, 19, 10) + w[t - 7] + mix(w[t - 15], 7, 18, 3) + w[t - 16];
        }
        int a = state.word(self, 0);
        int b = state.word(self, 1);
        int c = state.word(self, 2);
        int d = state.word(self, 3);
        int e = state.word(self, 4);
        int f = state.word(self, 5);
        int g = state.word(self, 6);
        int h = state.word(self, 7);
        for (int t = 0; t < w.length; t++) {
            int t1 = h + spin(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + K[t] + w[t];
            int t2 = spin(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
            h = g;
            g = f;
            f = e;
            e = d + t1;
            d = c;
            c = b;
            b = a;
            a = t1 + t2;
        }
        state.add(self, a, b, c, d, e, f, g, h);
    }

    private static int mix(int x, int first, int second, int shift) {
        return Integer.rotateRight(x, first) ^ Integer.rotateRight(x, second) ^ (x >>> shift);
    }

    private static int spin(int x, int first, int second, int third) {
        return Integer.rotateRight(x, first) ^ Integer.rotateRight(x, second) ^ Integer.rotateRight(x, third);
    }
}
