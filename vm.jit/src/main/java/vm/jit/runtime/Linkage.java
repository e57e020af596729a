package vm.jit.runtime;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.jit.options.JitOptions;

/** What all compiled code of one VM shares. */
public final class Linkage {
    public final Vm vm;
    public final JitOptions options;
    public final StoreTest storeTest;
    public final Resumption resumption;
    private final Map<GuestClass, TypeTest> typeTests = new ConcurrentHashMap<>();

    public Linkage(Vm vm, JitOptions options) {
        this.vm = vm;
        this.options = options;
        this.storeTest = StoreTest.of(vm.classTable());
        this.resumption = new Resumption(vm.engine());
    }

    public TypeTest typeTest(GuestClass target) {
        return typeTests.computeIfAbsent(target, _ -> TypeTest.of(target, vm.classTable()));
    }

    public void forget(GuestClass unloaded) {
        typeTests.remove(unloaded);
    }
}
