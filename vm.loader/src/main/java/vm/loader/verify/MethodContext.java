package vm.loader.verify;

import static vm.bytecode.Opcodes.JSR;
import static vm.bytecode.Opcodes.JSR_W;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.classfile.MethodInfo;
import vm.bytecode.Instructions;
import vm.loader.classfile.Bytes;
import vm.loader.classfile.CodeAttribute;
import vm.loader.classfile.ParsedPool;

/** The method being verified, and how far verification has got. */
final class MethodContext {
    final Types types;
    final ParsedPool pool;
    final CodeAttribute body;
    final byte[] code;
    final ExceptionHandler[] handlers;
    final boolean isConstructor;
    final int resultType;
    /** The types of its arguments, slot by slot. */
    final int[] arguments;
    /** Whether an instruction starts at each index. The end of the code counts as a start. */
    final boolean[] starts;

    /** The instruction being checked. */
    int bci;

    MethodContext(Types types, MethodInfo method, CodeAttribute body) {
        this.types = types;
        this.pool = types.pool;
        this.body = body;
        this.code = body.code();
        this.handlers = body.handlers().toArray(new ExceptionHandler[0]);
        this.isConstructor = method.name().equals("<init>");
        this.starts = new boolean[code.length + 1];

        int[] signature = types.ofMethod(method.descriptor());
        Frame slots = new Frame(types, 0, 2 * signature.length);
        if (!Modifier.isStatic(method.accessFlags())) {
            slots.push(startsUninitialized() ? Types.UNINITIALIZED_THIS : types.current);
        }
        for (int i = 0; i < signature.length - 1; i++) {
            slots.push(signature[i]);
        }
        this.arguments = Arrays.copyOf(slots.stack, slots.depth);
        this.resultType = signature[signature.length - 1];
    }

    Frame entryFrame() {
        Frame frame = new Frame(types, body.maxLocals(), body.maxStack());
        frame.setTo(arguments, arguments, 0, startsUninitialized());
        return frame;
    }

    private boolean startsUninitialized() {
        return isConstructor && types.current != Types.OBJECT;
    }

    boolean isInstruction(int index) {
        return index >= 0 && index < code.length && starts[index];
    }

    int throwable() {
        return types.named("java/lang/Throwable");
    }

    int caughtBy(ExceptionHandler handler) {
        return handler.catchTypeIndex() == 0 ? throwable() : types.ofClass(handler.catchTypeIndex());
    }

    static boolean isSubroutineCall(int opcode) {
        return opcode == JSR || opcode == JSR_W;
    }

    /** Where the {@code jsr} or {@code jsr_w} at an index leads. */
    int subroutineCalledAt(int index) {
        return index
                + (Instructions.opcode(code, index) == JSR ? Bytes.s2(code, index + 1) : Bytes.s4(code, index + 1));
    }
}
