package vm.jit.parse;

import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.ARRAYLENGTH;
import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.BIPUSH;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.DCMPG;
import static vm.bytecode.Opcodes.DCONST_0;
import static vm.bytecode.Opcodes.DCONST_1;
import static vm.bytecode.Opcodes.DNEG;
import static vm.bytecode.Opcodes.FCONST_0;
import static vm.bytecode.Opcodes.FCONST_1;
import static vm.bytecode.Opcodes.FCONST_2;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.I2L;
import static vm.bytecode.Opcodes.I2S;
import static vm.bytecode.Opcodes.IADD;
import static vm.bytecode.Opcodes.ICONST_0;
import static vm.bytecode.Opcodes.IDIV;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.INEG;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.IREM;
import static vm.bytecode.Opcodes.LCONST_0;
import static vm.bytecode.Opcodes.LCONST_1;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.LDIV;
import static vm.bytecode.Opcodes.LOOKUPSWITCH;
import static vm.bytecode.Opcodes.LREM;
import static vm.bytecode.Opcodes.MONITORENTER;
import static vm.bytecode.Opcodes.MONITOREXIT;
import static vm.bytecode.Opcodes.MULTIANEWARRAY;
import static vm.bytecode.Opcodes.NEW;
import static vm.bytecode.Opcodes.NEWARRAY;
import static vm.bytecode.Opcodes.NOP;
import static vm.bytecode.Opcodes.POP;
import static vm.bytecode.Opcodes.POP2;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;
import static vm.bytecode.Opcodes.SIPUSH;
import static vm.bytecode.Opcodes.TABLESWITCH;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.engine.Constant;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.bytecode.FrameStates;
import vm.bytecode.Instructions;
import vm.bytecode.StackEffects;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.ir.Trap;
import vm.jit.runtime.VmCode;

/** Turns the bytecode of one method into nodes, by running it on a frame of graph values. */
final class MethodParser {
    private final Unit unit;
    private final Builder builder;
    private final Activation at;
    private final Branches branches;

    /** Where the returns of an inlined method meet. */
    private final Join returns;

    private MethodParser(Unit unit, GuestMethod method, BlockMap blocks, @Nullable Activation caller) {
        this.unit = unit;
        this.builder = unit.builder;
        this.at = new Activation(builder, method, blocks, caller);
        this.branches = new Branches(unit, at);
        this.returns = new Join(builder);
        builder.setActivation(at);
    }

    static void parseRoot(Unit unit) {
        GuestMethod method = unit.root;
        @Nullable Node[] arguments = new Node[method.argumentSlots()];
        List<String> descriptors = Descriptors.parameters(method.descriptor());
        int slot = 0;
        if (!method.isStatic()) {
            Node self = parameter(unit, Kind.REFERENCE, slot);
            self.type = ObjectType.subtypeOf(method.owner());
            self.isNonNull = true;
            arguments[slot++] = self;
        }
        for (String descriptor : descriptors) {
            Node argument = parameter(unit, Kind.of(descriptor).onStack(), slot);
            if (argument.kind == Kind.REFERENCE) {
                argument.type = ObjectType.declared(method.owner(), descriptor);
            }
            arguments[slot] = argument;
            slot += argument.kind.slots();
        }
        unit.invocations.returnUnlessDeclined(method, arguments);
        new MethodParser(unit, method, BlockMap.of(method), null).parseCall(arguments);
    }

    /** Starts at a loop's header, with the values of a neutral frame. */
    static void parseLoop(Unit unit, int bci) {
        FrameStates states = FrameStates.of(unit.root);
        int maxLocals = unit.root.body().maxLocals();
        @Nullable Node[] values = new Node[maxLocals + states.stackDepth(bci)];
        for (int slot = 0; slot < values.length; slot++) {
            Kind kind = slot < maxLocals ? states.liveKind(bci, slot) : states.stackKind(bci, slot - maxLocals);
            values[slot] = kind == Kind.VOID ? null : parameter(unit, kind, slot);
        }
        MethodParser parser = new MethodParser(unit, unit.root, new BlockMap(unit.root, bci), null);
        parser.at.flow.jump(parser.at, bci, values);
        parser.parseBlocks();
    }

    /** Returns the result, or null if there is none or the method never returns. */
    static @Nullable Node inline(Unit unit, GuestMethod method, @Nullable Node[] arguments) {
        Activation caller = unit.builder.at();
        MethodParser parser = new MethodParser(unit, method, BlockMap.of(method), caller);
        parser.parseCall(arguments);
        Node result = parser.returns.mergeValue();
        unit.builder.setActivation(caller);
        return result;
    }

    private static Node parameter(Unit unit, Kind kind, int slot) {
        Node parameter = unit.builder.add(Op.PARAMETER, kind);
        parameter.bits = slot;
        return parameter;
    }

    private void parseCall(@Nullable Node[] arguments) {
        at.restore(arguments);
        at.startInstruction(0);
        if (at.method.isSynchronized()) {
            Node lock =
                    at.method.isStatic() ? unit.values.object(at.method.owner().mirror()) : at.local(0);
            builder.attempt(Stub.LOCK, unit.vm.monitors(), null, lock, builder.integer(1));
        }
        at.flow.jump(at, 0, at.valuesFor(0));
        parseBlocks();
    }

    private void parseBlocks() {
        while (at.flow.startNextBlock(at)) {
            unit.thread.safepoint();
            parseInstruction();
            while (!builder.isDead()) {
                int next = Instructions.next(at.code, at.bci);
                if (at.flow.startsBlock(next)) {
                    branches.jump(next);
                } else {
                    at.startInstruction(next);
                    parseInstruction();
                }
            }
        }
    }

    private void parseInstruction() {
        int opcode = Instructions.generalOpcode(at.code, at.bci);
        if (Instructions.isLoad(opcode)) {
            at.push(at.local(Instructions.localIndex(at.code, at.bci)));
        } else if (Instructions.isStore(opcode)) {
            at.setLocal(Instructions.localIndex(at.code, at.bci), at.pop());
        } else if (Instructions.isInvoke(opcode)) {
            unit.invocations.invoke();
        } else if (Instructions.isConditionalBranch(opcode)) {
            branches.conditional(opcode);
        } else if (Instructions.isReturn(opcode)) {
            parseReturn();
        } else if (Instructions.isArrayLoad(opcode)) {
            unit.heap.loadElement(Instructions.elementKind(opcode));
        } else if (Instructions.isArrayStore(opcode)) {
            unit.heap.storeElement(Instructions.elementKind(opcode));
        } else if (opcode >= ACONST_NULL && opcode <= SIPUSH) {
            at.push(literal(opcode));
        } else if (opcode >= IADD && opcode <= DCMPG && opcode != IINC) {
            parseArithmetic(opcode);
        } else if (StackEffects.isShuffle(opcode)) {
            @Nullable Node[] popped = at.popSlots(StackEffects.popped(at.pool.symbols(), at.code, at.bci));
            for (int index : StackEffects.shuffle(opcode)) {
                at.pushSlot(popped[index]);
            }
        } else {
            parseOther(opcode);
        }
    }

    private void parseOther(int opcode) {
        switch (opcode) {
            case NOP -> {}
            case LDC -> parseLdc();
            case POP -> at.popSlots(1);
            case POP2 -> at.popSlots(2);
            case IINC -> {
                int local = Instructions.localIndex(at.code, at.bci);
                Node step = builder.integer(Instructions.increment(at.code, at.bci));
                at.setLocal(local, unit.values.arithmetic(IADD, Kind.INT, at.local(local), step));
            }
            case GOTO -> branches.jump(Instructions.branchTarget(at.code, at.bci));
            case TABLESWITCH, LOOKUPSWITCH -> branches.multiway();
            case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> unit.heap.accessField(opcode);
            case NEWARRAY -> {
                GuestClass type = unit.vm.classes().primitiveArray(Instructions.newArrayKind(at.code, at.bci));
                at.push(unit.heap.newArray(type, at.pop()));
            }
            case ARRAYLENGTH -> at.push(unit.heap.length(unit.throwing.nonNull(at.pop())));
            case ATHROW -> unit.throwing.dispatch(unit.throwing.nonNull(at.pop()));
            case MONITORENTER -> {
                Node object = unit.throwing.nonNull(at.pop());
                builder.attempt(Stub.LOCK, unit.vm.monitors(), null, object, builder.integer(0));
            }
            case MONITOREXIT -> {
                Node object = unit.throwing.nonNull(at.pop());
                builder.attempt(Stub.UNLOCK, unit.vm.monitors(), builder.replayState(), object);
            }
            default -> parseWithClass(opcode, at.pool.peekClass(at.poolIndex()));
        }
    }

    private void parseWithClass(int opcode, @Nullable GuestClass type) {
        if (type == null && (opcode == CHECKCAST || opcode == INSTANCEOF)) {
            // These resolve nothing for as long as they meet only null.
            Node object = at.pop();
            builder.guard(builder.isNonZero(object).opposite(), Trap.Reason.UNREACHED);
            at.push(builder.zero(opcode == CHECKCAST ? Kind.REFERENCE : Kind.INT));
            return;
        }
        GuestClass needed = type != null && opcode == ANEWARRAY ? type.peekArrayClass() : type;
        if (needed == null) {
            builder.exitUnreached();
            return;
        }
        Node result = switch (opcode) {
            case NEW -> unit.heap.newInstance(needed);
            case ANEWARRAY -> unit.heap.newArray(needed, at.pop());
            case MULTIANEWARRAY -> unit.heap.newMultiArray(needed, Instructions.dimensions(at.code, at.bci));
            case CHECKCAST -> unit.types.checkCast(at.pop(), needed);
            case INSTANCEOF -> unit.types.isInstance(at.pop(), needed);
            default -> throw new IllegalStateException("unknown opcode " + opcode);
        };
        if (result != null) {
            at.push(result);
        }
    }

    private Node literal(int opcode) {
        return switch (opcode) {
            case ACONST_NULL -> builder.zero(Kind.REFERENCE);
            case LCONST_0, LCONST_1 -> unit.graph.constant(Kind.LONG, opcode - LCONST_0);
            case FCONST_0, FCONST_1, FCONST_2 ->
                unit.graph.constant(Kind.FLOAT, Float.floatToRawIntBits((float) (opcode - FCONST_0)));
            case DCONST_0, DCONST_1 -> unit.graph.constant(Kind.DOUBLE, Double.doubleToRawLongBits(opcode - DCONST_0));
            case BIPUSH -> builder.integer(at.code[at.bci + 1]);
            case SIPUSH -> builder.integer(Instructions.s2(at.code, at.bci + 1));
            default -> builder.integer(opcode - ICONST_0);
        };
    }

    private void parseLdc() {
        Constant constant = at.pool.peekConstant(at.poolIndex());
        if (constant == null) {
            builder.exitUnreached();
        } else if (constant.root() != null) {
            at.push(unit.values.object(constant.root()));
        } else {
            at.push(unit.graph.constant(constant.kind().onStack(), constant.bits()));
        }
    }

    private void parseArithmetic(int opcode) {
        Kind kind = StackEffects.pushed(at.pool.symbols(), at.code, at.bci);
        Node right = at.pop();
        if ((opcode >= INEG && opcode <= DNEG) || (opcode >= I2L && opcode <= I2S)) {
            at.push(unit.values.arithmetic(opcode, kind, right));
            return;
        }
        Node left = at.pop();
        if (opcode == IDIV || opcode == IREM || opcode == LDIV || opcode == LREM) {
            unit.throwing.check(builder.isNonZero(right), VmCode.DIVISION_BY_ZERO);
        }
        at.push(unit.values.arithmetic(opcode, kind, left, right));
    }

    private void parseReturn() {
        Kind kind = at.method.resultKind();
        Node result = kind == Kind.VOID ? null : unit.values.narrow(kind, at.pop());
        if (at.method.isSynchronized()) {
            builder.fence(Stub.UNLOCK_METHOD, unit.vm.monitors());
        }
        if (at.caller != null) {
            returns.add(result);
        } else {
            builder.end(Op.RESULT, result == null ? builder.zero(Kind.LONG) : result);
        }
    }
}
