package vm.natives.platform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.GuestEnvironment;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;

@NativesOf("jdk.internal.util.SystemProps$Raw")
final class SystemPropertiesNatives {
    private static final String INDEX_SUFFIX = "_NDX";
    private static final List<String> SHARED_WITH_HOST = List.of(
            "java.library.path",
            "java.vm.specification.name",
            "java.vm.specification.vendor",
            "java.vm.specification.version",
            "jdk.debug");

    private final Vm vm;
    private final Host host;
    private final GuestClass type;

    SystemPropertiesNatives(Vm vm, Host host, GuestClass type) {
        this.vm = vm;
        this.host = host;
        this.type = type;
    }

    /** Keys and values in turn. */
    @Native
    List<String> vmProperties() {
        GuestEnvironment environment = vm.environment();
        Map<String, String> properties = new LinkedHashMap<>();
        for (String key : SHARED_WITH_HOST) {
            properties.put(key, System.getProperty(key, ""));
        }
        properties.put("java.home", environment.javaHome().toString());
        properties.put("java.class.path", "");
        properties.put(
                "sun.boot.library.path", environment.javaHome().resolve("lib").toString());
        properties.put("java.vm.name", VmIdentity.NAME);
        properties.put("java.vm.vendor", VmIdentity.VENDOR);
        properties.put("java.vm.version", VmIdentity.version());
        properties.put("java.vm.info", VmIdentity.mode(vm));
        if (vm.compiler().isPresent()) {
            properties.put("sun.management.compiler", VmIdentity.NAME + " JIT");
        }
        properties.putAll(environment.properties());
        List<String> flat = new ArrayList<>();
        for (Map.Entry<String, String> property : properties.entrySet()) {
            flat.add(property.getKey());
            flat.add(property.getValue());
        }
        return flat;
    }

    /** The class has a constant such as {@code _user_dir_NDX} for the place of each property. */
    @Native
    List<@Nullable String> platformProperties(GuestThread thread) {
        Handle statics = thread.handle(type.statics());
        @Nullable String[] values = new String[statics.getInt(type.field("FIXED_LENGTH"))];
        for (GuestField field : type.fields()) {
            String name = field.name();
            if (name.endsWith(INDEX_SUFFIX)) {
                String key = name.substring(1, name.length() - INDEX_SUFFIX.length());
                values[statics.getInt(field)] = platformProperty(key.replace('_', '.'));
            }
        }
        return Arrays.asList(values);
    }

    private @Nullable String platformProperty(String key) {
        if (key.startsWith("display.") || key.startsWith("format.")) {
            int dot = key.indexOf('.');
            String base = "user" + key.substring(dot);
            return System.getProperty(base + "." + key.substring(0, dot), System.getProperty(base));
        }
        int stream =
                List.of("stdin.encoding", "stdout.encoding", "stderr.encoding").indexOf(key);
        if (stream >= 0 && !host.descriptors().isInherited(stream)) {
            return null;
        }
        // Linux has no system-wide proxy settings, so any that the host has were meant for the host.
        return key.contains("roxy") ? null : System.getProperty(key);
    }
}
