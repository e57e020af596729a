import org.jspecify.annotations.NullMarked;

/** The {@code tenon} command. */
@NullMarked
module vm.launcher {
    requires vm.api;
    requires vm.kernel;
}
