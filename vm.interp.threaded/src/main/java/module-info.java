import org.jspecify.annotations.NullMarked;

/** The fast interpreter, which translates bytecode into linked handler objects over small expression trees. */
@NullMarked
module vm.interp.threaded {
    requires vm.api;
    requires vm.bytecode;

    provides vm.api.engine.EngineProvider with
            vm.interp.threaded.ThreadedProvider;
}
