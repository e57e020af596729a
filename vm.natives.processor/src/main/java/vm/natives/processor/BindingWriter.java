package vm.natives.processor;

import java.util.List;

/** Writes the class that binds either the natives or the intrinsics of one annotated class. */
abstract class BindingWriter {
    private final NativesClass natives;
    private final String kind;
    private final List<Pairing> pairings;

    /** @param kind the simple name of the binding's superclass */
    BindingWriter(NativesClass natives, String kind, List<Pairing> pairings) {
        this.natives = natives;
        this.kind = kind;
        this.pairings = pairings;
    }

    /** The members of the binding, besides its constructor and its field {@code target}. */
    abstract String members(List<Pairing> pairings);

    final boolean isEmpty() {
        return pairings.isEmpty();
    }

    final String kind() {
        return kind;
    }

    final String libraryName() {
        return natives.libraryName();
    }

    final String qualifiedName() {
        return natives.type().getQualifiedName() + "_" + kind;
    }

    final String source() {
        return """
                package %1$s;

                import vm.api.engine.Frames;
                import vm.api.model.GuestClass;
                import vm.api.natives.Intrinsic;
                import vm.api.runtime.GuestThread;
                import vm.natives.binding.%3$s;
                import vm.natives.binding.NativeContext;

                /** Generated from {@link %2$s}. */
                @SuppressWarnings({"all", "NullAway", "cast"})
                public final class %2$s_%3$s extends %3$s {
                    private final %2$s target;

                    public %2$s_%3$s(NativeContext context, GuestClass owner) {
                        target = new %2$s(%4$s);
                    }

                %5$s}
                """.formatted(
                        natives.type().getEnclosingElement(),
                        natives.type().getSimpleName(),
                        kind,
                        natives.constructorArguments(),
                        members(pairings).indent(4));
    }
}
