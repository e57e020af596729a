import org.jspecify.annotations.NullMarked;

/** A collector that never moves an object. */
@NullMarked
module vm.gc.marksweep {
    requires vm.gc.toolkit;

    provides vm.api.gc.CollectorProvider with
            vm.gc.marksweep.MarkSweepProvider;
}
