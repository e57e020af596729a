import org.jspecify.annotations.NullMarked;

/** What engines share: decoding, frame states, the neutral frame, handler search and the semantics of instructions. */
@NullMarked
module vm.bytecode {
    requires transitive vm.api;

    exports vm.bytecode;
}
