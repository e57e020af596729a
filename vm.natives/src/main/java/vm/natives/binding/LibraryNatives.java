package vm.natives.binding;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.natives.Intrinsic;
import vm.api.natives.NativeMethod;
import vm.api.natives.Natives;
import vm.api.runtime.GuestThread;

/** Finds one VM's natives and intrinsics in the generated index. */
public final class LibraryNatives implements Natives {
    private final NativeContext context;
    private final Map<GuestClass, NativeBinding[]> natives = new HashMap<>();
    private final Map<GuestClass, IntrinsicBinding[]> intrinsics = new HashMap<>();

    public LibraryNatives(Vm vm) {
        this.context = new NativeContext(vm);
    }

    @Override
    public @Nullable NativeMethod bind(GuestThread thread, GuestMethod method) {
        if (!belongsToJdk(method.owner())) {
            return null;
        }
        for (NativeBinding binding : nativesOf(method.owner())) {
            NativeMethod found = binding.find(method.name() + method.descriptor());
            if (found != null) {
                return found;
            }
        }
        if (method.name().equals("registerNatives") || method.name().equals("initIDs")) {
            return new NothingToPrepare();
        }
        Intrinsic intrinsic = intrinsic(method);
        if (intrinsic != null && !intrinsic.mayDecline()) {
            return new ByIntrinsic(intrinsic, method.argumentSlots());
        }
        for (FallbackBinder fallback : Index.fallbacks(context)) {
            NativeMethod found = fallback.bind(thread, method);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    @Override
    public @Nullable Intrinsic intrinsic(GuestMethod method) {
        if (method.owner().namespace().isBoot()) {
            for (IntrinsicBinding binding : intrinsicsOf(method.owner())) {
                if (binding.create(method.name() + method.descriptor()) instanceof Intrinsic found) {
                    return found;
                }
            }
        }
        return null;
    }

    @Override
    public void close() {
        context.close();
    }

    private static boolean belongsToJdk(GuestClass type) {
        if (type.namespace().isBoot()) {
            return true;
        }
        String location = type.module().location();
        return location != null && location.startsWith("jrt:/");
    }

    private synchronized NativeBinding[] nativesOf(GuestClass owner) {
        NativeBinding[] bindings = natives.get(owner);
        if (bindings == null) {
            bindings = Index.newNativeBindings(context, owner);
            if (bindings.length > 0) {
                natives.put(owner, bindings);
            }
        }
        return bindings;
    }

    private synchronized IntrinsicBinding[] intrinsicsOf(GuestClass owner) {
        IntrinsicBinding[] bindings = intrinsics.get(owner);
        if (bindings == null) {
            bindings = Index.newIntrinsicBindings(context, owner);
            if (bindings.length > 0) {
                intrinsics.put(owner, bindings);
            }
        }
        return bindings;
    }

    /** For the natives by which the JDK's C code registers functions and looks up fields. */
    private record NothingToPrepare() implements NativeMethod {
        @Override
        public long call(GuestThread thread, long fp) {
            return 0;
        }
    }

    private record ByIntrinsic(Intrinsic intrinsic, int slots) implements NativeMethod {
        @Override
        public long call(GuestThread thread, long fp) {
            return intrinsic.invoke(thread, fp, slots);
        }
    }
}
