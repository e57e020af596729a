import org.jspecify.annotations.NullMarked;

/** The default collector. */
@NullMarked
module vm.gc.generational {
    requires vm.gc.toolkit;

    provides vm.api.gc.CollectorProvider with
            vm.gc.generational.GenerationalProvider;
}
