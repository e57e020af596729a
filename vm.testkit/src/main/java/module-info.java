import org.jspecify.annotations.NullMarked;

/** Contract tests for plugin authors, and collectors that put a VM to the test. The collectors need no JUnit. */
@NullMarked
module vm.testkit {
    requires transitive vm.api;
    requires vm.gc.toolkit;
    requires static transitive org.junit.jupiter.api;

    exports vm.testkit.collectors;
    exports vm.testkit.gc;

    provides vm.api.gc.CollectorProvider with
            vm.testkit.collectors.BrokenProvider,
            vm.testkit.collectors.IncrementalProvider,
            vm.testkit.collectors.ScramblingProvider;
}
