package vm.natives.intrinsics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimbsTest {
    private final Random random = new Random(1);

    @Test
    void multipliesAndReducesAsBigIntegerDoes() {
        for (int round = 0; round < 2000; round++) {
            int length = 1 + random.nextInt(5);
            BigInteger modulus = number(length).setBit(0).setBit(1);
            BigInteger left = number(length).mod(modulus);
            BigInteger right = number(length).mod(modulus);

            long[] product = Limbs.multiply(limbs(left, length), limbs(right, length));
            assertEquals(left.multiply(right), value(product, 0));

            long inverse = -modulus.modInverse(BigInteger.ONE.shiftLeft(64)).longValue();
            Limbs.reduce(product, limbs(modulus, length), inverse);
            BigInteger scale = BigInteger.ONE.shiftLeft(64 * length).modInverse(modulus);
            assertEquals(left.multiply(right).multiply(scale).mod(modulus), value(product, length));
        }
    }

    /** Limbs of all ones or all zeros are what make carries travel. */
    private BigInteger number(int length) {
        return value(
                IntStream.range(0, length)
                        .mapToLong(_ -> random.nextBoolean() ? random.nextLong() : -random.nextInt(3))
                        .toArray(),
                0);
    }

    private static long[] limbs(BigInteger value, int length) {
        return IntStream.range(0, length)
                .mapToLong(i -> value.shiftRight(64 * i).longValue())
                .toArray();
    }

    private static BigInteger value(long[] limbs, int first) {
        BigInteger value = BigInteger.ZERO;
        for (int i = limbs.length - 1; i >= first; i--) {
            value = value.shiftLeft(64).add(new BigInteger(Long.toUnsignedString(limbs[i])));
        }
        return value;
    }
}
