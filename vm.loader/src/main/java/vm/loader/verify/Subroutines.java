package vm.loader.verify;

import static vm.bytecode.Opcodes.RET;

import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodInfo;
import vm.bytecode.Instructions;
import vm.loader.classfile.CodeAttribute;
import vm.loader.classfile.ParsedPool;
import vm.loader.classfile.Versions;

/** Rids verified code of {@code jsr} and {@code ret}, so that engines never meet them. */
public final class Subroutines {
    private Subroutines() {}

    /** Returns the code itself if it has no subroutines. */
    public static MethodBody expand(ParsedPool pool, MethodInfo info, CodeAttribute body) {
        if (pool.version() >= Versions.JAVA_7 || !occurIn(body.code())) {
            return body;
        }
        Types types = new Types(pool, new TrustingHierarchy(pool.text(pool.thisIndex())), true);
        MethodContext method = new MethodContext(types, info, body);
        Inference flow = new Inference(method);
        flow.run();
        return new Expansion(method, flow).run();
    }

    static boolean occurIn(byte[] code) {
        for (int bci = 0; bci < code.length; bci = Instructions.next(code, bci)) {
            int opcode = Instructions.generalOpcode(code, bci);
            if (MethodContext.isSubroutineCall(opcode) || opcode == RET) {
                return true;
            }
        }
        return false;
    }
}
