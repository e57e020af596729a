import org.jspecify.annotations.NullMarked;

/** The reference interpreter: bytecode by bytecode, as the specification reads. */
@NullMarked
module vm.interp.switched {
    requires vm.bytecode;

    provides vm.api.engine.EngineProvider with
            vm.interp.switched.SwitchProvider;
}
