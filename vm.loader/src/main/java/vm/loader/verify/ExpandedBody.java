package vm.loader.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;

/**
 * Code whose subroutines have been expanded.
 *
 * @param origins for each bytecode index, the one in the original that it was copied from
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ExpandedBody(MethodBody original, byte[] code, char[] origins, List<ExceptionHandler> handlers)
        implements MethodBody {
    @Override
    public int maxLocals() {
        return original.maxLocals();
    }

    @Override
    public int maxStack() {
        return original.maxStack();
    }

    @Override
    public int line(int bci) {
        return bci >= 0 && bci < origins.length ? original.line(origins[bci]) : -1;
    }

    @Override
    public @Nullable String localName(int slot, int bci) {
        return original.localName(slot, origins[bci]);
    }
}
