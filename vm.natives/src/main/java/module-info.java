import org.jspecify.annotations.NullMarked;

/** The class library's native methods and intrinsics. */
@NullMarked
module vm.natives {
    requires vm.api;
    requires vm.bytecode;
    // The bridge calls these modules' natives.
    requires java.prefs;
    requires jdk.management;
    requires jdk.net;

    provides vm.api.natives.NativesProvider with
            vm.natives.HostNativesProvider;
}
