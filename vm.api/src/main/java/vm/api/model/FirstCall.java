package vm.api.model;

import vm.api.engine.Code;
import vm.api.runtime.GuestThread;

/** Stands in for a method's code until it is first called, so that methods that never run are never prepared. */
final class FirstCall extends Code {
    private final GuestMethod method;

    FirstCall(GuestMethod method) {
        this.method = method;
    }

    @Override
    public long invoke(GuestThread thread, long fp) {
        Code prepared = method.baseCode();
        if (method.code == this) {
            method.code = prepared;
        }
        return prepared.invoke(thread, fp);
    }
}
