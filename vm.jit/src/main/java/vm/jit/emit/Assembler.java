package vm.jit.emit;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.SIPUSH;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.memory.Memory;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.jit.runtime.CompiledLayout;

/**
 * Writes the body of a generated method. There a reference is a {@code long}, its object's offset in the address space, so
 * that an access is one addition; null is 0.
 */
final class Assembler {
    static final String THREAD = GuestThread.class.descriptorString();

    private static final int THREAD_LOCAL = 1;
    private static final int FP_LOCAL = 2;
    private static final int FIRST_ARGUMENT_LOCAL = 4;
    private static final String[] ACCESSOR_NAMES = {
        "Byte", "Byte", "Char", "Short", "Int", "Float", "Long", "Double", "Int"
    };
    private static final String ACCESSOR_TYPES = "BBCSIFJDI";

    /** Both of the host's compilers turn a call of {@code Unsafe} straight into a move, with no inlining to do. */
    private static final boolean USES_UNSAFE = !Boolean.getBoolean(Memory.CHECKED_PROPERTY)
            && Object.class.getModule().isExported("jdk.internal.misc", Assembler.class.getModule());

    final MethodVisitor code;
    private final HostClass owner;
    private final int firstRegisterLocal;

    /** @param argumentSlots the arguments that come in host locals, or -1 for {@link Code#invoke} */
    Assembler(HostClass owner, int argumentSlots) {
        this.owner = owner;
        this.code = owner.beginBody(callName(argumentSlots), callDescriptor(argumentSlots));
        this.firstRegisterLocal = FIRST_ARGUMENT_LOCAL + 2 * Math.max(0, argumentSlots);
    }

    static boolean readsThroughNull() {
        return USES_UNSAFE;
    }

    private static String callName(int argumentSlots) {
        return argumentSlots < 0 ? "invoke" : "call";
    }

    private static String callDescriptor(int argumentSlots) {
        return "(" + THREAD + "J" + "J".repeat(Math.max(0, argumentSlots)) + ")J";
    }

    /** Calls the {@code Code} under the thread, the frame pointer and the arguments. */
    void callCode(int argumentSlots) {
        invoke(INVOKEVIRTUAL, Code.class, callName(argumentSlots), callDescriptor(argumentSlots));
    }

    void op(int opcode) {
        code.visitInsn(opcode);
    }

    void jump(int opcode, Label target) {
        code.visitJumpInsn(opcode, target);
    }

    void label(Label label) {
        code.visitLabel(label);
    }

    void invoke(int opcode, Class<?> type, String name, String descriptor) {
        code.visitMethodInsn(opcode, Type.getInternalName(type), name, descriptor, type.isInterface());
    }

    void field(int opcode, Class<?> type, String name, Class<?> fieldType) {
        code.visitFieldInsn(opcode, Type.getInternalName(type), name, fieldType.descriptorString());
    }

    void constant(Object value, Class<?> type) {
        owner.loadConstant(code, value, type);
    }

    void integer(int value) {
        if (value >= -1 && value <= 5) {
            op(ICONST_0 + value);
        } else if (value == (short) value) {
            code.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
        } else {
            code.visitLdcInsn(value);
        }
    }

    void wide(long value) {
        if (value == 0 || value == 1) {
            op(LCONST_0 + (int) value);
        } else {
            code.visitLdcInsn(value);
        }
    }

    void add(long value) {
        if (value != 0) {
            wide(value);
            op(LADD);
        }
    }

    void thread() {
        code.visitVarInsn(ALOAD, THREAD_LOCAL);
    }

    /** Pushes the address that lies so many bytes into the guest frame. */
    void frame(long offset) {
        code.visitVarInsn(LLOAD, FP_LOCAL);
        add(offset);
    }

    void argument(int slot) {
        code.visitVarInsn(LLOAD, FIRST_ARGUMENT_LOCAL + 2 * slot);
    }

    void load(Kind kind, int register) {
        code.visitVarInsn(ILOAD + typeOffset(kind), firstRegisterLocal + 2 * register);
    }

    void store(Kind kind, int register) {
        code.visitVarInsn(ISTORE + typeOffset(kind), firstRegisterLocal + 2 * register);
    }

    /** Copies a register's host local to its frame slot. */
    void save(Kind kind, int register) {
        Kind stored = kind == Kind.REFERENCE ? Kind.LONG : kind;
        beginAccess();
        frame((long) register * Frames.SLOT);
        load(kind, register);
        put(stored);
    }

    void reloadReference(int register) {
        beginAccess();
        frame((long) register * Frames.SLOT);
        get(Kind.LONG);
        store(Kind.REFERENCE, register);
    }

    /** Goes before the address of a {@link #get} or a {@link #put}. */
    void beginAccess() {
        if (USES_UNSAFE) {
            owner.loadUnsafe(code);
            op(ACONST_NULL);
        }
    }

    /** Reads memory. A reference comes as the heap has it. */
    void get(Kind kind) {
        access("get" + ACCESSOR_NAMES[kind.ordinal()], "J)" + ACCESSOR_TYPES.charAt(kind.ordinal()));
    }

    void put(Kind kind) {
        access("put" + ACCESSOR_NAMES[kind.ordinal()], "J" + ACCESSOR_TYPES.charAt(kind.ordinal()) + ")V");
    }

    private void access(String name, String descriptorEnd) {
        if (USES_UNSAFE) {
            code.visitMethodInsn(INVOKEVIRTUAL, HostClass.UNSAFE, name, "(Ljava/lang/Object;" + descriptorEnd, false);
        } else {
            invoke(INVOKESTATIC, Memory.class, name, "(" + descriptorEnd);
        }
    }

    /** From a reference as the heap has it to its form here. */
    void widenReference() {
        op(I2L);
        fromSlotBits(Kind.REFERENCE);
    }

    void fromSlotBits(Kind kind) {
        switch (kind) {
            case INT -> op(L2I);
            case FLOAT -> {
                op(L2I);
                invoke(INVOKESTATIC, Float.class, "intBitsToFloat", "(I)F");
            }
            case DOUBLE -> invoke(INVOKESTATIC, Double.class, "longBitsToDouble", "(J)D");
            case REFERENCE -> {
                wide(0xFFFF_FFFFL);
                op(LAND);
                integer(CompiledLayout.REFERENCE_SHIFT);
                op(LSHL);
            }
            default -> {}
        }
    }

    void toSlotBits(Kind kind) {
        switch (kind) {
            case INT -> op(I2L);
            case FLOAT -> {
                invoke(INVOKESTATIC, Float.class, "floatToRawIntBits", "(F)I");
                op(I2L);
            }
            case DOUBLE -> invoke(INVOKESTATIC, Double.class, "doubleToRawLongBits", "(D)J");
            case REFERENCE -> {
                integer(CompiledLayout.REFERENCE_SHIFT);
                op(LUSHR);
            }
            default -> {}
        }
    }

    /** How far the opcode for a kind lies after the one for ints. */
    private static int typeOffset(Kind kind) {
        return switch (kind) {
            case LONG, REFERENCE -> 1;
            case FLOAT -> 2;
            case DOUBLE -> 3;
            default -> 0;
        };
    }
}
