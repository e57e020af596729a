import org.jspecify.annotations.NullMarked;

/** What collectors share: spaces, allocators, sizing, tracing, worker threads and reference processing. */
@NullMarked
module vm.gc.toolkit {
    requires transitive vm.api;

    exports vm.gc.toolkit;
    exports vm.gc.toolkit.space;
    exports vm.gc.toolkit.trace;
}
