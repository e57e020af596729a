package vm.api.engine;

import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/**
 * A class's run-time constant pool (JVMS 5.4.3). Each {@code resolve} method makes all the checks of the instruction that
 * asks, may run guest code, and always gives the same answer or the same error. None initialises a class. Each
 * {@code peek} method gives that answer if it is to be had with no guest code and no error, and else null; any host thread
 * may peek.
 */
public interface RuntimePool {
    ConstantPool symbols();

    GuestClass resolveClass(GuestThread thread, int index);

    @Nullable
    GuestClass peekClass(int index);

    /** For the {@code getfield}, {@code putfield}, {@code getstatic} or {@code putstatic} at {@code bci}. */
    GuestField resolveField(GuestThread thread, GuestMethod method, int bci);

    @Nullable
    GuestField peekField(GuestMethod method, int bci);

    /** For the invoke instruction, of any of the five sorts, at {@code bci}. */
    LinkedCall resolveCall(GuestThread thread, GuestMethod method, int bci);

    @Nullable
    LinkedCall peekCall(GuestMethod method, int bci);

    /** For {@code ldc} and its wide forms. */
    Constant resolveConstant(GuestThread thread, int index);

    @Nullable
    Constant peekConstant(int index);
}
