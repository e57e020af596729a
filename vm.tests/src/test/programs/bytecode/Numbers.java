import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;

/** Runs every instruction on numbers over the values where they tend to go wrong, and prints a digest of each. */
public class Numbers {
    static final long[] INTEGERS = {
        0, 1, -1, 2, 5, -7, 31, 32, 33, 63, 64, 127, 128, -129, 255, 32767, 32768, 65535, 65536, 16777217,
        Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 32, 0x1234_5678_9ABC_DEF1L, Long.MAX_VALUE, Long.MIN_VALUE
    };
    static final double[] REALS = {
        0.0, -0.0, 1, -1, 0.1, 2.5, -3.75, 3e9, -3e9, 1e19, -1e19, Float.MIN_VALUE, Float.MAX_VALUE,
        Double.MIN_VALUE, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN
    };

    interface FloatOperator {
        double apply(float a, float b);
    }

    public static void main(String[] args) {
        ints("iadd isub imul", (a, b) -> a + b, (a, b) -> a - b, (a, b) -> a * b);
        ints("idiv irem ineg", (a, b) -> a / b, (a, b) -> a % b, (a, b) -> -a);
        ints("by constants", (a, b) -> a / -1, (a, b) -> a % 8, (a, b) -> a / 4, (a, b) -> a << 33, (a, b) -> a * 0);
        ints("ishl ishr iushr", (a, b) -> a << b, (a, b) -> a >> b, (a, b) -> a >>> b);
        ints("iand ior ixor", (a, b) -> a & b, (a, b) -> a | b, (a, b) -> a ^ b);
        ints("i2b i2c i2s", (a, b) -> (byte) a, (a, b) -> (char) a, (a, b) -> (short) a);
        ints("iinc", (a, b) -> a += 127, (a, b) -> a -= 128, (a, b) -> a += 32767, (a, b) -> a++ - a + --a);
        ints("if_icmp", (a, b) -> bits(a == b, a != b, a < b, a >= b, a > b, a <= b));
        ints("if", (a, b) -> bits(a + b == 0, a + b != 0, a + b < 0, a + b >= 0, a + b > 0, a + b <= 0));
        ints("switches", (a, b) -> dense(a + b), (a, b) -> sparse(a + b), (a, b) -> topmost(a - b));
        longs("ladd lsub lmul", (a, b) -> a + b, (a, b) -> a - b, (a, b) -> a * b);
        longs("ldiv lrem lneg", (a, b) -> a / b, (a, b) -> a % b, (a, b) -> -a);
        longs("lshl lshr lushr", (a, b) -> a << b, (a, b) -> a >> b, (a, b) -> a >>> b);
        longs("land lor lxor", (a, b) -> a & b, (a, b) -> a | b, (a, b) -> a ^ b);
        longs("l2i i2l", (a, b) -> (int) a + (int) b, (a, b) -> (int) a / (int) b, (a, b) -> (int) a >>> 1);
        longs("lcmp", (a, b) -> bits(a == b, a != b, a < b, a >= b, a > b, a <= b));
        longs("to reals", (a, b) -> raw((float) a), (a, b) -> raw(a), (a, b) -> raw((float) (int) a), (a, b) -> raw((int) a));
        floats("fadd fsub fmul", (a, b) -> a + b, (a, b) -> a - b, (a, b) -> a * b);
        floats("fdiv frem fneg", (a, b) -> a / b, (a, b) -> a % b, (a, b) -> -a);
        floats("f2i f2l fconst", (a, b) -> (int) a, (a, b) -> (long) a, (a, b) -> (a + 0f) * 2f - 1f);
        floats("fcmp", (a, b) -> bits(a == b, a != b, a < b, a >= b, a > b, a <= b));
        doubles("dadd dsub dmul", (a, b) -> a + b, (a, b) -> a - b, (a, b) -> a * b);
        doubles("ddiv drem dneg", (a, b) -> a / b, (a, b) -> a % b, (a, b) -> -a);
        doubles("d2i d2l d2f dconst", (a, b) -> (int) a, (a, b) -> (long) a, (a, b) -> (float) a, (a, b) -> (a + 0d) * 1d);
        doubles("dcmp", (a, b) -> bits(a == b, a != b, a < b, a >= b, a > b, a <= b));
    }

    static int dense(int key) {
        return switch (key) {
            case -1 -> 10;
            case 0 -> 11;
            case 1, 3 -> 12;
            case 4 -> 13;
            default -> 14;
        };
    }

    static int sparse(int key) {
        return switch (key) {
            case Integer.MIN_VALUE -> 1;
            case -7 -> 2;
            case 64 -> 3;
            case Integer.MAX_VALUE -> 4;
            default -> 5;
        };
    }

    static int topmost(int key) {
        return switch (key) {
            case Integer.MAX_VALUE - 2 -> 1;
            case Integer.MAX_VALUE - 1 -> 2;
            case Integer.MAX_VALUE -> 3;
            default -> 4;
        };
    }

    static int bits(boolean... flags) {
        int bits = 0;
        for (boolean flag : flags) {
            bits = 2 * bits + (flag ? 1 : 0);
        }
        return bits;
    }

    static long raw(double value) {
        return Double.doubleToLongBits(value);
    }

    static void ints(String name, IntBinaryOperator... operators) {
        for (IntBinaryOperator operator : operators) {
            longs(name, (a, b) -> operator.applyAsInt((int) a, (int) b));
        }
    }

    static void longs(String name, LongBinaryOperator... operators) {
        for (LongBinaryOperator operator : operators) {
            long digest = 0;
            for (long a : INTEGERS) {
                for (long b : INTEGERS) {
                    try {
                        digest = mix(digest, operator.applyAsLong(a, b));
                    } catch (ArithmeticException e) {
                        digest = mix(digest, 12345);
                    }
                }
            }
            System.out.println(name + " " + digest);
        }
    }

    static void floats(String name, FloatOperator... operators) {
        for (FloatOperator operator : operators) {
            doubles(name, (a, b) -> operator.apply((float) a, (float) b));
        }
    }

    static void doubles(String name, DoubleBinaryOperator... operators) {
        for (DoubleBinaryOperator operator : operators) {
            long digest = 0;
            for (double a : REALS) {
                for (double b : REALS) {
                    digest = mix(digest, raw(operator.applyAsDouble(a, b)));
                }
            }
            System.out.println(name + " " + digest);
        }
    }

    static long mix(long digest, long value) {
        return Long.rotateLeft((digest ^ value) * 0x9E37_79B9_7F4A_7C15L, 23) + 1;
    }
}
