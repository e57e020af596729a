package vm.loader.verify;

import static vm.bytecode.Opcodes.JSR_W;

import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodInfo;
import vm.api.loading.BadClassException;
import vm.bytecode.Instructions;
import vm.bytecode.Opcodes;
import vm.loader.classfile.CodeAttribute;
import vm.loader.classfile.ParsedClass;
import vm.loader.classfile.ParsedMethod;
import vm.loader.classfile.Versions;

/** Verifies the methods of a class (JVMS 4.10), loading other classes only where a check depends on them. */
public final class Verifier {
    private final ParsedClass file;
    private final Types types;

    private Verifier(ParsedClass file, Hierarchy hierarchy, boolean inferring) {
        this.file = file;
        this.types = new Types(file.pool(), hierarchy, inferring);
    }

    /**
     * Verifies a class whose file has passed the format checks.
     *
     * @throws BadClassException if it fails
     */
    public static void verify(LoadedClass type) {
        ParsedClass file = (ParsedClass) type.file();
        Hierarchy hierarchy = new LoadedHierarchy(type);
        BadClassException fault = new Verifier(file, hierarchy, file.majorVersion() < Versions.JAVA_6).firstFault();
        // In the version that introduced stack maps they may be missing or wrong, though not malformed.
        if (fault != null && file.majorVersion() == Versions.JAVA_6) {
            fault = new Verifier(file, hierarchy, true).firstFault();
        }
        if (fault != null) {
            throw fault;
        }
    }

    private @Nullable BadClassException firstFault() {
        for (MethodInfo info : file.methods()) {
            CodeAttribute body = ((ParsedMethod) info).code();
            if (body != null) {
                MethodContext method = new MethodContext(types, info, body);
                try {
                    check(method);
                } catch (Rejection rejection) {
                    return new BadClassException(rejection.guestError, explain(rejection, info, method));
                }
            }
        }
        return null;
    }

    private void check(MethodContext method) {
        if (!types.inferring) {
            new TypeChecking(method).run();
            return;
        }
        Inference flow = new Inference(method);
        flow.run();
        if (Subroutines.occurIn(method.code)) {
            // The result is dropped: this is where a method that would grow too large can still be rejected.
            new Expansion(method, flow).run();
        }
    }

    /** In the form that HotSpot's verifier of the same kind uses. */
    private String explain(Rejection rejection, MethodInfo info, MethodContext method) {
        if (types.inferring) {
            return "(class: " + file.name() + ", method: " + info.name() + " signature: " + info.descriptor() + ") "
                    + rejection.getMessage() + (rejection.reason.isEmpty() ? "" : ": " + rejection.reason);
        }
        int opcode = Instructions.opcode(method.code, method.bci);
        return rejection.getMessage()
                + "\nException Details:\n  Location:\n    " + file.name() + "." + info.name() + info.descriptor()
                + " @" + method.bci + ": " + (opcode <= JSR_W ? Opcodes.name(opcode) : "<illegal>") + "\n"
                + (rejection.reason.isEmpty() ? "" : "  Reason:\n    " + rejection.reason + "\n");
    }
}
