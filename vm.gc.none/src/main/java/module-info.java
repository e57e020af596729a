import org.jspecify.annotations.NullMarked;

/** The baseline that never collects. */
@NullMarked
module vm.gc.none {
    requires vm.gc.toolkit;

    provides vm.api.gc.CollectorProvider with
            vm.gc.none.NoCollectorProvider;
}
