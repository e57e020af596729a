import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;

/** Arithmetic, checksums and digests on seeded inputs. */
public class NumericIntrinsics {
    static final Random RANDOM = new Random(1);
    static final double[] EDGES = {
        0, -0.0, 1, -1, 0.5, -2.5, Double.NaN, 1 / 0.0, -1 / 0.0, Double.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE
    };

    public static void main(String[] args) throws Exception {
        for (Class<?> type : List.of(Math.class, StrictMath.class, Integer.class, Long.class)) {
            Method[] methods = type.getMethods();
            Arrays.sort(methods, Comparator.comparing(Method::toString));
            for (Method method : methods) {
                if (isNumeric(method)) {
                    System.out.println(method + " " + sample(method));
                }
            }
        }
        bigIntegers();
        checksums();
    }

    static boolean isNumeric(Method method) {
        return Modifier.isStatic(method.getModifiers())
                && method.getParameterCount() > 0
                && Arrays.stream(method.getParameterTypes()).allMatch(Class::isPrimitive);
    }

    static int sample(Method method) throws Exception {
        int hash = 0;
        for (int i = 0; i < 30; i++) {
            Object[] arguments = Arrays.stream(method.getParameterTypes())
                    .map(NumericIntrinsics::any)
                    .toArray();
            try {
                hash = 31 * hash + method.invoke(null, arguments).hashCode();
            } catch (java.lang.reflect.InvocationTargetException e) {
                hash = 31 * hash + e.getCause().toString().hashCode();
            }
        }
        return hash;
    }

    static Object any(Class<?> type) {
        boolean edge = RANDOM.nextInt(4) == 0;
        double real = edge ? EDGES[RANDOM.nextInt(EDGES.length)] : (RANDOM.nextDouble() - 0.3) * 20;
        long whole = edge ? (long) real : RANDOM.nextLong() >> RANDOM.nextInt(64);
        return switch (type.getName()) {
            case "int" -> (Object) (int) whole;
            case "long" -> (Object) whole;
            case "float" -> (Object) (float) real;
            default -> (Object) real;
        };
    }

    static void bigIntegers() {
        for (int bits = 33; bits < 1400; bits += 53) {
            BigInteger ones = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
            BigInteger a = new BigInteger(bits, RANDOM);
            BigInteger b = new BigInteger(1 + RANDOM.nextInt(bits), RANDOM);
            BigInteger exponent = new BigInteger(40, RANDOM);
            System.out.println(List.of(
                            a.multiply(b),
                            a.pow(2),
                            ones.multiply(ones),
                            b.modPow(exponent, a.setBit(0)),
                            ones.shiftRight(1).modPow(exponent, ones))
                    .hashCode());
        }
    }

    static void checksums() throws Exception {
        byte[] data = new byte[10_000];
        RANDOM.nextBytes(data);
        CRC32C crc = new CRC32C();
        for (int length : new int[] {0, 1, 3, 4, 5, 64, 4100, 9001}) {
            crc.update(data, 3, length);
            crc.update(ByteBuffer.allocateDirect(length).put(data, 0, length).flip());
            System.out.println(crc.getValue());
        }
        for (String name : List.of("MD5", "SHA-1", "SHA-224", "SHA-256", "SHA-512")) {
            MessageDigest digest = MessageDigest.getInstance(name);
            for (int length : new int[] {0, 55, 64, 1001}) {
                digest.update(data, 1, length);
                System.out.println(HexFormat.of().formatHex(digest.digest()));
            }
        }
    }
}
