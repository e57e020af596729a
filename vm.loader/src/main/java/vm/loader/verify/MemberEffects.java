package vm.loader.verify;

import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESPECIAL;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;

import vm.bytecode.Instructions;
import vm.bytecode.Opcodes;
import vm.loader.classfile.ParsedPool;

/** The {@link Effects} of the instructions that use fields and call methods, with the protected check (JVMS 4.10.1.8). */
final class MemberEffects {
    private final MethodContext method;
    private final Types types;
    private final ParsedPool pool;
    private final Frame frame;

    MemberEffects(MethodContext method, Frame frame) {
        this.method = method;
        this.types = method.types;
        this.pool = method.pool;
        this.frame = frame;
    }

    void access(int opcode, int field) {
        int value = types.ofValue(field);
        if (opcode == PUTSTATIC || opcode == PUTFIELD) {
            frame.pop(value);
        }
        if (opcode == PUTFIELD && isOwnFieldBeforeSuper(field)) {
            frame.popSlot();
        } else if (opcode == GETFIELD || opcode == PUTFIELD) {
            Rejection.unless(types.inferring || !types.isArray(ownerOf(field)), "Expecting reference to class");
            checkProtected(field, frame.pop(ownerOf(field)));
        }
        if (opcode == GETSTATIC || opcode == GETFIELD) {
            frame.push(value);
        }
    }

    private boolean isOwnFieldBeforeSuper(int field) {
        return frame.depth > 0
                && frame.stack[frame.depth - 1] == Types.UNINITIALIZED_THIS
                && ownerOf(field) == types.current
                && types.hierarchy.declaresField(pool.name(field), pool.descriptor(field));
    }

    void call(int opcode, int callee) {
        int[] signature = types.ofCall(callee);
        for (int i = signature.length - 2; i >= 0; i--) {
            frame.pop(signature[i]);
        }
        if (opcode == INVOKEVIRTUAL) {
            checkProtected(callee, frame.pop(ownerOf(callee)));
        } else if (opcode == INVOKEINTERFACE) {
            frame.pop(ownerOf(callee));
        } else if (opcode == INVOKESPECIAL && pool.name(callee).equals("<init>")) {
            construct(callee);
        } else if (opcode == INVOKESPECIAL) {
            frame.pop(types.current);
        }
        frame.push(signature[signature.length - 1]);
    }

    private void construct(int constructor) {
        int owner = ownerOf(constructor);
        int object = frame.popReference();
        if (object == Types.UNINITIALIZED_THIS) {
            Rejection.unless(
                    owner == types.current || types.nameOf(owner).equals(pool.superName()), "Bad <init> method call");
            frame.replace(object, types.current);
            frame.thisUninitialized = false;
        } else {
            Rejection.unless(Types.isNew(object), "Bad operand type when invoking <init>");
            int made = types.ofClass(Instructions.poolIndex(method.code, Types.bciOf(object)));
            Rejection.unless(made == owner, "Call to wrong <init> method");
            checkProtected(constructor, made);
            frame.replace(object, made);
        }
    }

    /** A protected member from another package may be used only on objects of the current class. */
    private void checkProtected(int member, int receiver) {
        if (receiver == types.current || receiver == Types.NULL) {
            return;
        }
        String name = pool.name(member);
        int owner = ownerOf(member);
        if (!types.hierarchy.isProtectedElsewhere(types.nameOf(owner), name, pool.descriptor(member))
                || (owner == Types.OBJECT && types.isArray(receiver) && name.equals("clone"))) {
            return;
        }
        // Otherwise an interface, which every class passes for, could reach the protected methods of any object.
        if ((receiver == Types.OBJECT && !types.inferring) || !types.isAssignable(receiver, types.current)) {
            String instruction = Opcodes.name(Instructions.opcode(method.code, method.bci));
            throw Rejection.of(
                    name.equals("<init>")
                            ? "Bad access to protected <init> method"
                            : "Bad access to protected data in " + instruction,
                    types.mismatch(receiver, "stack[" + frame.depth + "]", types.describe(types.current)));
        }
    }

    private int ownerOf(int member) {
        return types.ofClass(pool.ownerIndex(member));
    }
}
