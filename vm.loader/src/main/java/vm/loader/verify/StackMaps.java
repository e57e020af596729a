package vm.loader.verify;

import static vm.bytecode.Opcodes.NEW;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.loading.BadClassException;
import vm.bytecode.Instructions;

/** Decodes a StackMapTable attribute (JVMS 4.7.4). */
final class StackMaps {
    private static final int SAME_LOCALS_ONE_ITEM = 64;
    private static final int RESERVED = 128;
    private static final int SAME_LOCALS_ONE_ITEM_EXTENDED = 247;
    private static final int SAME_EXTENDED = 251;
    private static final int FULL = 255;
    private static final int OBJECT_TAG = 7;
    private static final int UNINITIALIZED_TAG = 8;
    private static final String FORMAT_ERROR = "StackMapTable format error: ";
    private static final int[] EMPTY = {};

    /** A frame that the table declares, slot by slot. Its arrays may be shared. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Declared(int[] locals, int[] stack, boolean thisUninitialized) {}

    private final MethodContext method;
    private final byte[] table;
    private int at;

    private StackMaps(MethodContext method, byte[] table) {
        this.method = method;
        this.table = table;
    }

    /** The declared frames, by bytecode index. */
    static @Nullable Declared[] of(MethodContext method) {
        @Nullable Declared[] frames = new Declared[method.code.length];
        byte[] table = method.body.stackMapTable();
        if (table != null && table.length > 0) {
            new StackMaps(method, table).readInto(frames);
        }
        return frames;
    }

    private void readInto(@Nullable Declared[] frames) {
        int[] locals = method.arguments;
        int bci = -1;
        for (int left = u2(); left > 0; left--) {
            int kind = u1();
            require(kind < RESERVED || kind >= SAME_LOCALS_ONE_ITEM_EXTENDED, "reserved frame type");
            bci += 1 + (kind < RESERVED ? kind % SAME_LOCALS_ONE_ITEM : u2());
            int stackItems = 0;
            if (kind == FULL) {
                locals = append(EMPTY, u2(), method.body.maxLocals());
                stackItems = u2();
            } else if (kind > SAME_EXTENDED) {
                locals = append(locals, kind - SAME_EXTENDED, method.body.maxLocals());
            } else if (kind > SAME_LOCALS_ONE_ITEM_EXTENDED) {
                locals = chop(locals, SAME_EXTENDED - kind);
            } else if (kind >= SAME_LOCALS_ONE_ITEM) {
                stackItems = 1;
            }
            int[] stack = append(EMPTY, stackItems, method.body.maxStack());
            Rejection.unless(method.isInstruction(bci), "StackMapTable error: bad offset");
            frames[bci] = new Declared(locals, stack, hasUninitializedThis(locals));
        }
        require(at == table.length || bci < 0, "wrong attribute size");
    }

    private static boolean hasUninitializedThis(int[] locals) {
        for (int type : locals) {
            if (type == Types.UNINITIALIZED_THIS) {
                return true;
            }
        }
        return false;
    }

    private static int[] chop(int[] locals, int values) {
        int length = locals.length;
        for (int i = 0; i < values; i++) {
            requireFit(length > 0, "bad chop");
            length -= locals[length - 1] == Types.HIGH ? 2 : 1;
        }
        return Arrays.copyOf(locals, length);
    }

    private int[] append(int[] known, int values, int limit) {
        if (values == 0) {
            return known;
        }
        int[] slots = Arrays.copyOf(known, known.length + 2 * values);
        int length = known.length;
        for (int i = 0; i < values; i++) {
            int type = readType();
            slots[length++] = type;
            if (Types.isWide(type)) {
                slots[length++] = Types.HIGH;
            }
        }
        for (int slot = known.length; slot < length; slot++) {
            requireFit(
                    !Types.isNew(slots[slot]) || isAllocation(Types.bciOf(slots[slot])),
                    "bad offset for Uninitialized");
        }
        requireFit(length <= limit, "bad type array size");
        return Arrays.copyOf(slots, length);
    }

    private boolean isAllocation(int bci) {
        return method.isInstruction(bci) && Instructions.opcode(method.code, bci) == NEW;
    }

    private int readType() {
        int tag = u1();
        require(tag <= UNINITIALIZED_TAG, "bad verification type");
        if (tag < OBJECT_TAG) {
            return tag;
        }
        int operand = u2();
        if (tag == OBJECT_TAG) {
            require(method.pool.tag(operand) == ConstantPool.CLASS, "bad class index");
            return method.types.ofClass(operand);
        }
        return Types.uninitialized(operand);
    }

    private int u1() {
        require(at < table.length, "access beyond the end of attribute");
        return table[at++] & 0xFF;
    }

    private int u2() {
        return u1() << 8 | u1();
    }

    /** For a table that can be read but does not suit the code: inference may yet save a class of version 50. */
    private static void requireFit(boolean condition, String otherwise) {
        if (!condition) {
            throw Rejection.malformed(FORMAT_ERROR + otherwise);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new BadClassException(ClassFormatError.class, FORMAT_ERROR + otherwise);
        }
    }
}
