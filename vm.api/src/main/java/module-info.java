import org.jspecify.annotations.NullMarked;

/** Tenon's five SPIs, and the kernel services that plugins may call. */
@NullMarked
module vm.api {
    requires static transitive org.jspecify;

    exports vm.api;
    exports vm.api.classfile;
    exports vm.api.engine;
    exports vm.api.event;
    exports vm.api.gc;
    exports vm.api.loading;
    exports vm.api.memory;
    exports vm.api.model;
    exports vm.api.natives;
    exports vm.api.plugin;
    exports vm.api.runtime;
}
