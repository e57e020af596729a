import org.jspecify.annotations.NullMarked;

/** The tutorial's copying collector. */
@NullMarked
module vm.gc.semispace {
    requires vm.gc.toolkit;

    provides vm.api.gc.CollectorProvider with
            vm.gc.semispace.SemiSpaceProvider;
}
