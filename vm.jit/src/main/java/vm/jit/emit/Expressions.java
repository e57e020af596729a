package vm.jit.emit;

import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import org.objectweb.asm.Label;
import vm.api.gc.Barriers;
import vm.api.memory.AddressSpace;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.natives.Intrinsic;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Monitors;
import vm.api.runtime.Root;
import vm.jit.ir.Condition;
import vm.jit.ir.KnownObject;
import vm.jit.ir.Location;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.runtime.Stubs;

/** Emits the nodes that reach no safepoint and do not branch. */
final class Expressions {
    private final Assembler asm;
    private final Trees trees;
    private final Registers registers;
    private final Barriers barriers;

    Expressions(Assembler asm, Trees trees, Registers registers, Barriers barriers) {
        this.asm = asm;
        this.trees = trees;
        this.registers = registers;
        this.barriers = barriers;
    }

    /** Pushes a value, wherever it comes from. */
    void push(Node value) {
        if (value.isFloating() || trees.isInner(value)) {
            compute(value);
        } else {
            asm.load(value.kind, registers.of(value));
        }
    }

    void pushSlotBits(Node value) {
        if (value.isConstant()) {
            asm.wide(value.bits);
        } else if (isBornNarrow(value)) {
            computeNarrow(value);
            asm.op(I2L);
        } else {
            push(value);
            asm.toSlotBits(value.kind);
        }
    }

    /** Pushes a value with a reference as the heap has it. */
    void pushNarrow(Node value) {
        if (value.kind != Kind.REFERENCE) {
            push(value);
        } else if (isBornNarrow(value)) {
            computeNarrow(value);
        } else {
            pushSlotBits(value);
            asm.op(L2I);
        }
    }

    private boolean isBornNarrow(Node value) {
        return value.kind == Kind.REFERENCE && value.op != Op.FROM_BITS && (value.isFloating() || trees.isInner(value));
    }

    /** Jumps if a condition holds of a node's two inputs. */
    void jumpIf(Condition condition, Node test, Label target) {
        Node left = test.inputs[0];
        Node right = test.inputs[1];
        if (condition == Condition.IN_BOUNDS || condition == Condition.OUT_OF_BOUNDS) {
            // The host takes this for one unsigned comparison.
            for (Node operand : test.inputs) {
                push(operand);
                asm.integer(Integer.MIN_VALUE);
                asm.op(IADD);
            }
            asm.jump(condition == Condition.IN_BOUNDS ? IF_ICMPLT : IF_ICMPGE, target);
        } else if (right.isConstant(0) && (left.kind == Kind.INT || isBornNarrow(left))) {
            pushNarrow(left);
            asm.jump(IFEQ + condition.ordinal(), target);
        } else {
            push(left);
            push(right);
            if (left.kind != Kind.INT) {
                asm.op(LCMP);
            }
            asm.jump((left.kind == Kind.INT ? IF_ICMPEQ : IFEQ) + condition.ordinal(), target);
        }
    }

    /** Does what a node does, leaving its value, if it has one, on the stack. */
    void compute(Node node) {
        switch (node.op) {
            case CONSTANT -> pushConstant(node);
            case OBJECT, LOAD, EXCEPTION -> {
                computeNarrow(node);
                if (node.kind == Kind.REFERENCE) {
                    asm.widenReference();
                }
            }
            case ARITHMETIC -> {
                for (Node operand : node.inputs) {
                    push(operand);
                }
                asm.op((int) node.bits);
            }
            case FROM_BITS -> {
                push(node.inputs[0]);
                asm.fromSlotBits(node.kind);
            }
            case LENGTH -> {
                // The mask tells the host that a length is not negative, which its range check elimination needs.
                readHeader(node.inputs[0], ObjectLayout.LENGTH_OFFSET);
                asm.integer(Integer.MAX_VALUE);
                asm.op(IAND);
            }
            case CLASS_ID -> pushClassId(node.inputs[0]);
            case STORE -> store(node);
            case SET_EXCEPTION -> {
                asm.thread();
                pushNarrow(node.inputs[0]);
                asm.field(PUTFIELD, GuestThread.class, "exception", int.class);
            }
            case STUB -> callStub(node, node.data(Stub.class).method(), "");
            case INTRINSIC -> {
                asm.constant(node.data(Intrinsic.class), Intrinsic.class);
                asm.thread();
                for (Node argument : node.inputs) {
                    pushSlotBits(argument);
                }
                String descriptor = "(" + Assembler.THREAD + "J".repeat(node.inputs.length) + ")J";
                asm.invoke(INVOKEVIRTUAL, Intrinsic.class, "call", descriptor);
            }
            case SPILL -> asm.save(Kind.REFERENCE, registers.of(node.inputs[0]));
            case RELOAD -> asm.reloadReference(registers.of(node.inputs[0]));
            default -> throw new IllegalStateException(node.op + " is no expression");
        }
    }

    private void computeNarrow(Node node) {
        switch (node.op) {
            case CONSTANT -> asm.integer(0);
            case OBJECT -> {
                asm.constant(node.data(KnownObject.class).root(), Root.class);
                asm.field(GETFIELD, Root.class, "ref", int.class);
            }
            case EXCEPTION -> {
                asm.thread();
                asm.field(GETFIELD, GuestThread.class, "exception", int.class);
            }
            default -> load(node);
        }
    }

    private void pushConstant(Node constant) {
        switch (constant.kind) {
            case INT -> asm.integer((int) constant.bits);
            case FLOAT -> asm.code.visitLdcInsn(Float.intBitsToFloat((int) constant.bits));
            case DOUBLE -> asm.code.visitLdcInsn(Double.longBitsToDouble(constant.bits));
            default -> asm.wide(constant.bits);
        }
    }

    /** The word at the null reference's address is 0, so one test of the class id can stand for a null check too. */
    private void pushClassId(Node object) {
        if (Assembler.readsThroughNull()) {
            readHeader(object, 0);
            asm.integer(ObjectLayout.CLASS_ID_SHIFT);
            asm.op(IUSHR);
        } else {
            pushNarrow(object);
            asm.invoke(INVOKESTATIC, Stubs.class, "classIdOrZero", "(I)I");
        }
    }

    private void readHeader(Node object, int offset) {
        asm.beginAccess();
        push(object);
        asm.add(AddressSpace.BASE + offset);
        asm.get(Kind.INT);
    }

    private void load(Node node) {
        boolean hasBarrier = beginAccess(node, Barriers.Need.LOAD);
        if (hasBarrier) {
            asm.invoke(INVOKEINTERFACE, Barriers.class, "load", "(IJ)I");
        } else {
            asm.get(node.data(Location.class).kind());
        }
    }

    private void store(Node node) {
        boolean hasBarrier = beginAccess(node, Barriers.Need.STORE);
        pushNarrow(node.lastInput());
        if (hasBarrier) {
            asm.invoke(INVOKEINTERFACE, Barriers.class, "store", "(IJI)V");
        } else {
            asm.put(node.data(Location.class).kind());
        }
    }

    /** Pushes all up to the address, and returns whether the access goes through a barrier. */
    private boolean beginAccess(Node node, Barriers.Need need) {
        Location location = node.data(Location.class);
        boolean hasBarrier =
                location.kind() == Kind.REFERENCE && barriers.needs().contains(need);
        if (hasBarrier) {
            asm.constant(barriers, Barriers.class);
            pushNarrow(node.inputs[0]);
        } else {
            asm.beginAccess();
        }
        push(node.inputs[0]);
        int shift = location.kind().shift();
        Node index = location.field() == null ? node.inputs[1] : null;
        if (index == null || index.isConstant()) {
            asm.add(AddressSpace.BASE + location.offset() + (index == null ? 0 : index.bits << shift));
            return hasBarrier;
        }
        asm.add(AddressSpace.BASE + location.offset());
        pushSlotBits(index);
        if (shift != 0) {
            asm.integer(shift);
            asm.op(LSHL);
        }
        asm.op(LADD);
        return hasBarrier;
    }

    void callStub(Node node, String name, String moreParameters) {
        callStub(node, name, moreParameters, () -> {});
    }

    /** Leaves a reference as the heap has it. */
    void callStub(Node node, String name, String moreParameters, Runnable moreArguments) {
        StringBuilder descriptor = new StringBuilder("(");
        if (node.subject != null) {
            Class<?> type = node.subject instanceof GuestClass
                    ? GuestClass.class
                    : node.subject instanceof Monitors ? Monitors.class : node.subject.getClass();
            asm.constant(node.subject, type);
            descriptor.append(type.descriptorString());
        }
        for (Node input : node.inputs) {
            pushNarrow(input);
            descriptor.append('I');
        }
        if (!node.isPure()) {
            asm.thread();
            descriptor.append(Assembler.THREAD);
        }
        moreArguments.run();
        descriptor.append(moreParameters).append(node.kind == Kind.VOID ? ")V" : ")I");
        asm.invoke(INVOKESTATIC, Stubs.class, name, descriptor.toString());
    }
}
