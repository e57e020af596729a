package vm.natives.platform;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The JDK's C libraries whose natives Tenon supplies count as built in. No other library can be loaded. */
@NativesOf("jdk.internal.loader.NativeLibraries")
final class NativeLibrariesNatives {
    private static final String PREFIX = "lib";
    private static final String SUFFIX = ".so";
    private static final Set<String> BUILT_IN =
            Set.of("extnet", "java", "jimage", "management", "management_ext", "net", "nio", "prefs", "zip");

    @Native
    @Nullable
    String findBuiltinLib(String file) {
        if (!file.startsWith(PREFIX) || !file.endsWith(SUFFIX)) {
            return null;
        }
        String name = file.substring(PREFIX.length(), file.length() - SUFFIX.length());
        return BUILT_IN.contains(name) ? name : null;
    }

    @Native
    boolean load(GuestThread thread, Handle library, String name, boolean isBuiltIn, boolean mustThrow) {
        if (isBuiltIn) {
            library.set(library.type().field("handle"), 1);
        } else if (mustThrow) {
            throw thread.raise(UnsatisfiedLinkError.class, "cannot load " + name + ": Tenon does not support JNI");
        }
        return isBuiltIn;
    }

    @Native
    void unload(String name, boolean isBuiltIn, long handle) {}
}
