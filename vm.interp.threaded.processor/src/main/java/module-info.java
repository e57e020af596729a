import org.jspecify.annotations.NullMarked;

/** Expands the threaded interpreter's handler templates, at build time, into one class for each form of operands. */
@NullMarked
module vm.interp.threaded.processor {
    requires static org.jspecify;
    requires java.compiler;

    provides javax.annotation.processing.Processor with
            vm.interp.threaded.processor.HandlerProcessor;
}
