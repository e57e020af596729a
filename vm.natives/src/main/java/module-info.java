import org.jspecify.annotations.NullMarked;

/** The class library's native methods and intrinsics. */
@NullMarked
module vm.natives {
    requires vm.api;

    provides vm.api.natives.NativesProvider with
            vm.natives.HostNativesProvider;
}
