package vm.api.classfile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code of a method. Subroutines have been expanded in place, so it holds no {@code jsr} or {@code ret}: a shared
 * subroutine has no one map of which locals are references. All else is as in the class file.
 */
public interface MethodBody {
    int maxLocals();

    int maxStack();

    /** Not to be changed. */
    byte[] code();

    /** In the order in which they are searched. */
    List<ExceptionHandler> handlers();

    /** The source line of an instruction, or -1. */
    int line(int bci);

    /** The source name of a local variable at an instruction, if the class file has it. */
    @Nullable
    String localName(int slot, int bci);

    /** Covers {@code start} up to but excluding {@code end}. A {@code catchTypeIndex} of 0 catches everything. */
    record ExceptionHandler(int start, int end, int target, int catchTypeIndex) {}
}
