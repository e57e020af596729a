package vm.natives.management;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.plugin.CoreOptions;
import vm.api.plugin.Option;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The VM's options, read-only and by their keys, and the HotSpot flags from which libraries work out object sizes. */
@NativesOf("com.sun.management.internal.Flag")
final class FlagNatives {
    private final Vm vm;
    private final GuestClass type;
    private final Map<String, Flag> flags = new LinkedHashMap<>();

    /** @param origin the name of a constant of {@code VMOption.Origin} */
    private record Flag(Object value, String origin) {}

    FlagNatives(Vm vm, GuestClass type) {
        this.vm = vm;
        this.type = type;
        flags.put("MaxHeapSize", new Flag(vm.heap().maxBytes(), originOf(CoreOptions.HEAP_MAX)));
        flags.put("ObjectAlignmentInBytes", new Flag(ObjectLayout.ALIGNMENT, "DEFAULT"));
        flags.put("UseCompressedOops", new Flag(ObjectLayout.REFERENCE_SIZE == Integer.BYTES, "DEFAULT"));
        List<Option<?>> options = new ArrayList<>(CoreOptions.ALL);
        vm.plugins().forEach(plugin -> options.addAll(plugin.options()));
        options.forEach(option -> flags.put(option.key(), new Flag(vm.options().get(option), originOf(option))));
    }

    @Native
    void initialize() {}

    @Native
    List<String> getAllFlagNames() {
        return List.copyOf(flags.keySet());
    }

    @Native
    int getInternalFlagCount() {
        return flags.size();
    }

    @Native
    int getFlags(GuestThread thread, @Nullable List<String> names, Handle results, int count) {
        GuestClass origins = vm.classes().boot(thread, "com/sun/management/VMOption$Origin");
        origins.initialize(thread);
        GuestMethod constructor =
                type.method("<init>", "(Ljava/lang/String;Ljava/lang/Object;ZZ" + origins.descriptor() + ")V");
        int found = 0;
        for (String name : names == null ? getAllFlagNames() : names) {
            Flag flag = flags.get(name);
            if (flag != null && found < count) {
                Handle origin = thread.handle(origins.statics()).get(origins.field(flag.origin));
                results.setElement(
                        found++, thread.construct(constructor, name, flag.value.toString(), false, true, origin));
            }
        }
        return found;
    }

    private String originOf(Option<?> option) {
        return vm.options().isSet(option) ? "VM_CREATION" : "DEFAULT";
    }
}
