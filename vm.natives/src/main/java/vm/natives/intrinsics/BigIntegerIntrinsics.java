package vm.natives.intrinsics;

import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The library checks the arrays and their lengths before it comes here. */
@NativesOf("java.math.BigInteger")
final class BigIntegerIntrinsics {
    @Intrinsify
    static int implMultiplyToLen(int left, int leftLength, int right, int rightLength, int product) {
        long[] limbs = Limbs.multiply(Limbs.read(left, leftLength), Limbs.read(right, rightLength));
        Limbs.write(limbs, 0, product, leftLength + rightLength);
        return product;
    }

    @Intrinsify
    static int implSquareToLen(int number, int length, int product, int productLength) {
        return implMultiplyToLen(number, length, number, length, product);
    }

    @Intrinsify
    static int implMontgomeryMultiply(int left, int right, int modulus, int length, long inverse, int product) {
        long[] limbs = Limbs.multiply(Limbs.read(left, length), Limbs.read(right, length));
        Limbs.reduce(limbs, Limbs.read(modulus, length), inverse);
        Limbs.write(limbs, length / 2, product, length);
        return product;
    }

    @Intrinsify
    static int implMontgomerySquare(int number, int modulus, int length, long inverse, int product) {
        return implMontgomeryMultiply(number, number, modulus, length, inverse, product);
    }
}
