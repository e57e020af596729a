import org.jspecify.annotations.NullMarked;

/** Compiles hot guest methods to host bytecode. */
@NullMarked
module vm.jit {
    requires org.objectweb.asm;
    requires vm.bytecode;

    provides vm.api.engine.CompilerProvider with
            vm.jit.JitProvider;
}
