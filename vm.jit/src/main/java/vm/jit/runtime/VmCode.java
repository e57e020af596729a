package vm.jit.runtime;

import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.model.GuestClass;
import vm.api.natives.NativeMethod;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.HandleScope;
import vm.bytecode.Operations;

/** An operation of the VM that compiled code calls like a method. It has no frame, so its arguments are not roots. */
public final class VmCode extends Code {
    public static final VmCode NULL_POINTER = new VmCode((thread, _) -> {
        throw Faults.nullPointer(thread);
    });

    public static final VmCode DIVISION_BY_ZERO = new VmCode((thread, _) -> {
        throw Faults.divisionByZero(thread);
    });

    /** Takes the index and the length. */
    public static final VmCode INDEX_OUT_OF_BOUNDS = new VmCode((thread, fp) -> {
        throw Faults.indexOutOfBounds(thread, Frames.getInt(fp, 0), Frames.getInt(fp, 1));
    });

    /** Takes the value. */
    public static final VmCode ARRAY_STORE = new VmCode((thread, fp) -> {
        throw Faults.arrayStore(thread, classOfArgument(thread, fp));
    });

    private final NativeMethod operation;

    VmCode(NativeMethod operation) {
        this.operation = operation;
    }

    /** Takes the object. */
    public static VmCode classCast(GuestClass target) {
        return new VmCode((thread, fp) -> {
            throw Faults.classCast(thread, classOfArgument(thread, fp), target);
        });
    }

    /** Takes the lengths. */
    public static VmCode newMultiArray(GuestClass type, int dimensions) {
        return new VmCode((thread, fp) -> Operations.newMultiArray(thread, type, fp, dimensions));
    }

    @Override
    public long invoke(GuestThread thread, long fp) {
        thread.top = fp;
        try (HandleScope _ = thread.scope()) {
            return operation.call(thread, fp);
        } catch (GuestException e) {
            return 0;
        }
    }

    private static GuestClass classOfArgument(GuestThread thread, long fp) {
        return thread.vm().heap().classOf(Frames.getInt(fp, 0));
    }
}
