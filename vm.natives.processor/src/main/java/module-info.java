import org.jspecify.annotations.NullMarked;

/** Generates the code that binds the class library's methods to Tenon's natives and intrinsics. */
@NullMarked
module vm.natives.processor {
    requires static org.jspecify;
    requires java.compiler;

    provides javax.annotation.processing.Processor with
            vm.natives.processor.NativesProcessor;
}
