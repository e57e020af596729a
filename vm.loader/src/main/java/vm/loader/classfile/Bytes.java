package vm.loader.classfile;

/** Reads the big-endian numbers of a class file. */
public final class Bytes {
    private Bytes() {}

    public static int u1(byte[] bytes, int at) {
        return bytes[at] & 0xFF;
    }

    public static int u2(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
    }

    public static int s2(byte[] bytes, int at) {
        return bytes[at] << 8 | (bytes[at + 1] & 0xFF);
    }

    public static int s4(byte[] bytes, int at) {
        return bytes[at] << 24 | (bytes[at + 1] & 0xFF) << 16 | (bytes[at + 2] & 0xFF) << 8 | (bytes[at + 3] & 0xFF);
    }

    /** Reads a count, and then that many two-byte numbers. */
    public static int[] u2Table(byte[] bytes, int at) {
        int[] table = new int[u2(bytes, at)];
        for (int i = 0; i < table.length; i++) {
            table[i] = u2(bytes, at + 2 + 2 * i);
        }
        return table;
    }
}
