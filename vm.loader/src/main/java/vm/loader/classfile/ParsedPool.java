package vm.loader.classfile;

import static vm.loader.classfile.Bytes.s4;
import static vm.loader.classfile.Bytes.u1;
import static vm.loader.classfile.Bytes.u2;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.loading.BadClassException;

/** A constant pool read in place: making it only finds where each entry starts, and text is decoded on first use. */
public final class ParsedPool implements ConstantPool {
    /** The tags that only a module descriptor may use. */
    public static final int MODULE = 19;

    public static final int PACKAGE = 20;

    private static final int VERSION_OFFSET = 6;
    private static final int COUNT_OFFSET = 8;
    private static final int SHORTEST_ENTRY = 3;

    private final byte[] bytes;
    private final int[] offsets;
    // Filled without locks: threads that race store equal strings.
    private final @Nullable String[] texts;
    private final int end;

    /**
     * Finds the entries of a class file's pool.
     *
     * @param className for messages
     * @throws BadClassException if an entry has an unknown tag or does not fit
     */
    public ParsedPool(byte[] bytes, String className) {
        int at = COUNT_OFFSET + 2;
        if (bytes.length < at) {
            throw truncated();
        }
        int size = u2(bytes, COUNT_OFFSET);
        int[] offsets = new int[size];
        for (int index = 1; index < size; index++) {
            if (at > bytes.length - SHORTEST_ENTRY) {
                throw truncated();
            }
            offsets[index] = at + 1;
            switch (bytes[at]) {
                case UTF8 -> at += 3 + u2(bytes, at + 1);
                case CLASS, STRING, METHOD_TYPE, MODULE, PACKAGE -> at += 3;
                case METHOD_HANDLE -> at += 4;
                case INTEGER, FLOAT, FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, DYNAMIC, INVOKE_DYNAMIC -> at += 5;
                case LONG, DOUBLE -> {
                    at += 9;
                    index++;
                }
                default ->
                    throw new BadClassException(
                            ClassFormatError.class,
                            "Unknown constant tag " + u1(bytes, at) + " in class file " + className);
            }
        }
        if (at > bytes.length) {
            throw truncated();
        }
        this.bytes = bytes;
        this.offsets = offsets;
        this.texts = new String[size];
        this.end = at;
    }

    public static BadClassException truncated() {
        return new BadClassException(ClassFormatError.class, "Truncated class file");
    }

    /** The whole class file. */
    public byte[] bytes() {
        return bytes;
    }

    /** The class file's major version. */
    public int version() {
        return u2(bytes, VERSION_OFFSET);
    }

    /** Where an entry's content starts, just after its tag. */
    public int offset(int index) {
        return offsets[index];
    }

    /** Where the rest of the class file starts. */
    public int end() {
        return end;
    }

    @Override
    public int size() {
        return offsets.length;
    }

    @Override
    public int tag(int index) {
        return index <= 0 || index >= offsets.length || offsets[index] == 0 ? 0 : bytes[offsets[index] - 1];
    }

    @Override
    public String text(int index) {
        String text = texts[index];
        if (text == null) {
            int at = offsets[index];
            text = bytes[at - 1] == UTF8 ? decode(at + 2, u2(bytes, at)) : text(u2(bytes, at));
            texts[index] = text;
        }
        return text;
    }

    /** The text of the entry whose index is at a place in the class file. */
    public String textAt(int at) {
        return text(u2(bytes, at));
    }

    /** Like {@link #textAt}, where the index may be 0. */
    public @Nullable String optionalTextAt(int at) {
        return u2(bytes, at) == 0 ? null : textAt(at);
    }

    @Override
    public long bits(int index) {
        int at = offsets[index];
        int tag = bytes[at - 1];
        long first = s4(bytes, at);
        return tag == LONG || tag == DOUBLE ? first << 32 | Integer.toUnsignedLong(s4(bytes, at + 4)) : first;
    }

    @Override
    public int ownerIndex(int index) {
        return u2(bytes, offsets[index]);
    }

    @Override
    public String name(int index) {
        return textAt(nameAndType(index));
    }

    @Override
    public String descriptor(int index) {
        return textAt(nameAndType(index) + 2);
    }

    @Override
    public int handleKind(int index) {
        return u1(bytes, offsets[index]);
    }

    @Override
    public int handleMemberIndex(int index) {
        return u2(bytes, offsets[index] + 1);
    }

    @Override
    public int bootstrapIndex(int index) {
        return u2(bytes, offsets[index]);
    }

    /** Whether an index, which may be any number, is that of a constant that can be put on the stack. */
    public boolean isLoadable(int index) {
        return switch (tag(index)) {
            case INTEGER, FLOAT, LONG, DOUBLE, CLASS, STRING, METHOD_HANDLE, METHOD_TYPE, DYNAMIC -> true;
            default -> false;
        };
    }

    /** The Class entry of the class that the file declares. */
    public int thisIndex() {
        return u2(bytes, end + 2);
    }

    public @Nullable String superName() {
        return optionalTextAt(end + 4);
    }

    private int nameAndType(int index) {
        int at = offsets[index];
        return bytes[at - 1] == NAME_AND_TYPE ? at : offsets[u2(bytes, at + 2)];
    }

    private String decode(int start, int length) {
        for (int at = start; at < start + length; at++) {
            if (bytes[at] < 0) {
                return decodeBeyondAscii(start, length);
            }
        }
        return new String(bytes, start, length, StandardCharsets.ISO_8859_1);
    }

    private String decodeBeyondAscii(int start, int length) {
        StringBuilder text = new StringBuilder(length);
        int at = start;
        while (at < start + length) {
            int first = bytes[at++] & 0xFF;
            int code = first < 0x80 ? first : (first & 0x1F) << 6 | (bytes[at++] & 0x3F);
            text.append((char) (first < 0xE0 ? code : code << 6 | (bytes[at++] & 0x3F)));
        }
        return text.toString();
    }
}
