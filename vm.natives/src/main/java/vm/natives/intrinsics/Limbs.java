package vm.natives.intrinsics;

import vm.api.memory.Memory;

/** Unsigned arithmetic on 64-bit limbs, lowest first, which takes a quarter of the steps that the library's ints do. */
final class Limbs {
    private Limbs() {}

    /** Reads the start of a guest {@code int[]}, which is highest first. */
    static long[] read(int array, int ints) {
        long[] limbs = new long[(ints + 1) / 2];
        for (int i = 0; i < ints; i++) {
            long part = Integer.toUnsignedLong(Memory.getInt(Scans.at(array, ints - 1 - i, 2)));
            limbs[i / 2] |= part << (i % 2 * Integer.SIZE);
        }
        return limbs;
    }

    /** The reverse of {@link #read}, leaving out the limbs below {@code first}. */
    static void write(long[] limbs, int first, int array, int ints) {
        for (int i = 0; i < ints; i++) {
            Memory.putInt(Scans.at(array, ints - 1 - i, 2), (int) (limbs[first + i / 2] >>> (i % 2 * Integer.SIZE)));
        }
    }

    /** The product, with one limb to spare. */
    static long[] multiply(long[] left, long[] right) {
        long[] product = new long[left.length + right.length + 1];
        for (int i = 0; i < left.length; i++) {
            product[i + right.length] = addMultiple(product, i, right, left[i]);
        }
        return product;
    }

    /**
     * Montgomery reduction of a product of two numbers of the modulus's length. The result is in the upper half.
     *
     * @param inverse the negated inverse of the modulus's lowest limb
     */
    static void reduce(long[] product, long[] modulus, long inverse) {
        int length = modulus.length;
        for (int i = 0; i < length; i++) {
            long carry = addMultiple(product, i, modulus, product[i] * inverse);
            for (int at = i + length; carry != 0; at++) {
                product[at] += carry;
                carry = Long.compareUnsigned(product[at], carry) < 0 ? 1 : 0;
            }
        }
        while (product[2 * length] != 0 || !isBelow(product, length, modulus)) {
            long borrow = 0;
            for (int i = 0; i < length; i++) {
                long minuend = product[length + i];
                product[length + i] = minuend - modulus[i] - borrow;
                borrow = Long.compareUnsigned(minuend, modulus[i]) < borrow ? 1 : 0;
            }
            product[2 * length] -= borrow;
        }
    }

    private static boolean isBelow(long[] number, int first, long[] bound) {
        int i = bound.length - 1;
        while (i > 0 && number[first + i] == bound[i]) {
            i--;
        }
        return Long.compareUnsigned(number[first + i], bound[i]) < 0;
    }

    /** Adds a multiple of a number to the limbs of a sum from {@code first}, and returns the carry. */
    private static long addMultiple(long[] sum, int first, long[] number, long factor) {
        long carry = 0;
        for (int i = 0; i < number.length; i++) {
            long low = number[i] * factor;
            long partial = low + sum[first + i];
            long total = partial + carry;
            carry = Math.unsignedMultiplyHigh(number[i], factor)
                    + carryOf(low, sum[first + i], partial)
                    + carryOf(partial, carry, total);
            sum[first + i] = total;
        }
        return carry;
    }

    /** With no branch, since carries are unpredictable. */
    private static long carryOf(long left, long right, long sum) {
        return ((left & right) | ((left | right) & ~sum)) >>> (Long.SIZE - 1);
    }
}
