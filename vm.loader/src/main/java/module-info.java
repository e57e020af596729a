import org.jspecify.annotations.NullMarked;
import vm.api.loading.ClassLoadingProvider;
import vm.loader.DelegatingProvider;
import vm.loader.FlatProvider;

/** Finds class files, parses them, checks their format and verifies them. */
@NullMarked
module vm.loader {
    requires vm.api;
    requires vm.bytecode;

    provides ClassLoadingProvider with
            DelegatingProvider,
            FlatProvider;
}
