package vm.natives.binding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vm.api.Vm;

/** What one VM's natives share. */
public final class NativeContext implements AutoCloseable {
    private final Vm vm;
    private final Map<Class<?>, Object> services = new LinkedHashMap<>();

    public NativeContext(Vm vm) {
        this.vm = vm;
    }

    public Vm vm() {
        return vm;
    }

    /** This VM's instance of a {@link Shared} class. */
    public synchronized <T> T service(Class<T> type) {
        Object service = services.get(type);
        if (service == null) {
            service = Index.newService(this, type.getName());
            services.put(type, service);
        }
        return type.cast(service);
    }

    /** Closes each service before those that it was made from. One that fails does not stop the rest. */
    @Override
    public void close() {
        IllegalStateException failure = null;
        for (Object service : made().reversed()) {
            try {
                if (service instanceof AutoCloseable closeable) {
                    closeable.close();
                }
            } catch (Exception e) {
                failure = new IllegalStateException("cannot close " + service, e);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private synchronized List<Object> made() {
        return new ArrayList<>(services.values());
    }
}
