package vm.loader;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import vm.api.classfile.MethodInfo;
import vm.loader.classfile.AttributeTable;
import vm.loader.classfile.Bytes;
import vm.loader.classfile.ParsedClass;
import vm.loader.classfile.ParsedMethod;
import vm.loader.classfile.ParsedPool;

/** Makes class files that are nearly right, by damaging sound ones in a place or two. */
final class Mutations {
    private static final int VERSION_OFFSET = 7;
    private static final int[] VERSIONS = {45, 47, 48, 49, 49, 49, 50, 50, 51, 52, 54, 55, 59, 60, 61, 69, 70};
    private static final String SPECIAL_LETTERS = "/;[.<>()LVJDI$1 ";

    private final Random random;
    private final List<byte[]> corpus = new ArrayList<>();

    Mutations(long seed) {
        random = new Random(seed);
        for (Class<?> type : Specimens.ALL) {
            corpus.add(HostClass.bytesOf(type));
        }
    }

    byte[] next() {
        byte[] bytes = random.nextInt(6) == 0
                ? FinallyPrograms.next(random, 0)
                : corpus.get(random.nextInt(corpus.size())).clone();
        List<int[]> code = codeRanges(bytes);
        int poolEnd = new ParsedPool(bytes, "").end();
        if (random.nextInt(3) == 0) {
            bytes[VERSION_OFFSET] = (byte) VERSIONS[random.nextInt(VERSIONS.length)];
        }
        for (int left = 1 + random.nextInt(5) / 4; left > 0; left--) {
            int place = random.nextInt(4);
            if (place < 2 && !code.isEmpty()) {
                int[] range = code.get(random.nextInt(code.size()));
                damage(bytes, random.nextInt(range[0], range[1]));
            } else {
                damage(bytes, random.nextInt(place == 2 ? poolEnd : 0, bytes.length));
            }
        }
        return bytes;
    }

    private void damage(byte[] bytes, int at) {
        bytes[at] = (byte)
                switch (random.nextInt(7)) {
                    case 0 -> random.nextInt(256);
                    case 1 -> bytes[at] ^ 1 << random.nextInt(8);
                    case 2, 3 -> bytes[at] + random.nextInt(-4, 5);
                    case 4 -> bytes[Math.floorMod(at + random.nextInt(-12, 12), bytes.length)];
                    case 5 -> random.nextInt(9);
                    default -> SPECIAL_LETTERS.charAt(random.nextInt(SPECIAL_LETTERS.length()));
                };
    }

    /** The start and end of each method's instructions, and of its stack maps. */
    private static List<int[]> codeRanges(byte[] bytes) {
        List<int[]> ranges = new ArrayList<>();
        for (MethodInfo method : ParsedClass.of(new ParsedPool(bytes, "")).methods()) {
            int start = ((ParsedMethod) method).find("Code");
            if (start != AttributeTable.ABSENT) {
                ranges.add(new int[] {start, start + 10 + Bytes.s4(bytes, start + 4)});
                ranges.add(new int[] {start, start + Bytes.s4(bytes, start - 4)});
            }
        }
        return ranges;
    }
}
