import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** Array and string operations on seeded inputs, with ranges that are now and then out of bounds. */
public class BulkIntrinsics {
    static final Random RANDOM = new Random(2);
    static final Map<String, Integer> HASHES = new TreeMap<>();

    public static void main(String[] args) {
        for (int i = 0; i < 400; i++) {
            arrays(RANDOM.nextInt(50));
            strings(text(RANDOM.nextInt(40)), text(RANDOM.nextInt(4)));
        }
        HASHES.forEach((name, hash) -> System.out.println(name + " " + hash));
    }

    static int index(int length) {
        return RANDOM.nextInt(length + 4) - 1;
    }

    static String text(int length) {
        String alphabet = "aab\0\u00e9\u00ff\u0100\u20ac".substring(0, 3 + RANDOM.nextInt(6));
        StringBuilder text = new StringBuilder();
        while (text.length() < length) {
            text.append(alphabet.charAt(RANDOM.nextInt(alphabet.length())));
        }
        return text.toString();
    }

    static void note(String name, Callable<Object> operation) {
        Object result;
        try {
            result = operation.call();
        } catch (Exception e) {
            result = e.toString();
        }
        HASHES.merge(name, Arrays.deepToString(new Object[] {result}).hashCode(), (old, next) -> 31 * old + next);
    }

    static void arrays(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        char[] chars = text(length).toCharArray();
        int[] ints = RANDOM.ints(length).toArray();
        long[] longs = RANDOM.longs(length).toArray();
        String[] strings = RANDOM.ints(length).mapToObj(Integer::toString).toArray(String[]::new);
        int from = index(length / 2);
        int to = index(length);
        for (Object array : new Object[] {bytes, chars, ints, longs, strings}) {
            note("arraycopy", () -> {
                System.arraycopy(array, from, array, index(length / 2), index(length / 2));
                return array;
            });
        }
        note("hash", () -> new int[] {Arrays.hashCode(bytes), Arrays.hashCode(chars), Arrays.hashCode(ints)});
        note("copyOf", () -> new Object[] {Arrays.copyOf(bytes, to), Arrays.copyOf(longs, to), Arrays.copyOf(strings, to)});
        note("copyOf as", () -> Arrays.copyOf(strings, to, Object[].class));
        note("copyOfRange", () -> new Object[] {Arrays.copyOfRange(chars, from, to), Arrays.copyOfRange(strings, from, to)});
        byte[] oldBytes = bytes.clone();
        int[] oldInts = ints.clone();
        note("fill", () -> {
            Arrays.fill(bytes, from, to, (byte) -3);
            Arrays.fill(chars, from, to, '\u8123');
            Arrays.fill(ints, from, to, -123_456);
            Arrays.fill(longs, -5L << 31);
            return new Object[] {bytes, chars, ints, longs};
        });
        note("mismatch", () -> new int[] {Arrays.mismatch(bytes, oldBytes), Arrays.mismatch(ints, oldInts)});
    }

    static void strings(String text, String part) {
        int from = index(text.length());
        int to = index(text.length());
        String twin = text.substring(0, text.length() / 2) + part + text.substring(text.length() / 2);
        note("charAt", () -> text.charAt(from));
        note("compare", () -> new Object[] {text.length(), text.equals(twin), text.compareTo(twin), twin.hashCode()});
        note("indexOf", () -> new int[] {text.indexOf(part, from), text.indexOf('b', from), text.indexOf('\u00ff')});
        note("getChars", () -> {
            char[] chars = new char[30];
            text.getChars(from, to, chars, 1);
            return chars;
        });
        note("from chars", () -> new String(text.toCharArray(), from, to - from));
        note("substring", () -> text.substring(from, to) + '\u20ac');
        note("encode", () -> new Object[] {text.getBytes(ISO_8859_1), new String(text.getBytes(UTF_8), UTF_8)});
        note("encoder", () -> US_ASCII.encode(CharBuffer.wrap(text.toCharArray())).array());
    }
}
