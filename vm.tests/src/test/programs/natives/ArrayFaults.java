import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** Every pairing of array types in {@code System.arraycopy} and {@code reflect.Array}, with the messages of failures. */
public class ArrayFaults {
    static List<Object> samples() {
        return Arrays.asList(
                null,
                "text",
                new boolean[] {true, false},
                new byte[] {-1, 2},
                new char[] {'a', '\uffff'},
                new short[] {-3, 4},
                new int[] {5, 1 << 30},
                new long[] {6, -1L << 60},
                new float[] {1.5f, -2},
                new double[] {2.5, 3},
                new Object[] {"a", 1},
                new String[] {"b", null},
                new Integer[] {7, 8},
                new int[][] {{1}, null});
    }

    public static void main(String[] args) {
        int count = samples().size();
        for (int i = 0; i < count; i++) {
            Object source = samples().get(i);
            for (Object target : samples()) {
                show(() -> copy(source, 0, target, 0, 2));
            }
            for (int[] range : new int[][] {{-1, 0, 1}, {0, -1, 1}, {0, 0, -1}, {1, 0, 2}, {0, 1, 2}, {3, 0, 0}}) {
                show(() -> copy(source, range[0], source, range[1], range[2]));
            }
            show(() -> Array.getLength(source));
            show(() -> Array.get(source, 1));
            show(() -> Array.get(source, 2));
            show(() -> Array.getChar(source, 1));
            show(() -> Array.getInt(source, 1));
            show(() -> Array.getFloat(source, 1));
            show(() -> Array.getDouble(source, 0));
            for (Object value : Arrays.asList(null, "c", true, (byte) -9, 'z', (short) 9, 10, 11L, 1.25f, 0.5)) {
                show(() -> {
                    Array.set(source, 0, value);
                    return source;
                });
            }
            show(() -> {
                Array.setShort(source, 1, (short) -7);
                return source;
            });
        }
        show(() -> Array.newInstance(void.class, 1));
        show(() -> Array.newInstance(int.class, -1));
        show(() -> Array.newInstance(int[].class, 2, 1));
        show(() -> Array.newInstance(int.class, 0, -2));
        show(() -> Array.newInstance(int.class, new int[0]));
        show(() -> Array.newInstance(int[].class, new int[255]));
    }

    static Object copy(Object source, int from, Object target, int to, int count) {
        System.arraycopy(source, from, target, to, count);
        return target;
    }

    static void show(Callable<Object> operation) {
        try {
            System.out.println(Arrays.deepToString(new Object[] {operation.call()}));
        } catch (Exception e) {
            System.out.println(e + " at " + e.getStackTrace()[0].getMethodName());
        }
    }
}
