package vm.natives.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** Writes the class {@code Index}, which makes bindings and shared services by name and so loads none too early. */
final class IndexWriter {
    private static final String FALLBACK = NativesProcessor.BINDING_PACKAGE + ".FallbackBinder";

    private final Set<TypeElement> services;
    private final List<BindingWriter> bindings = new ArrayList<>();

    IndexWriter(Set<TypeElement> services) {
        this.services = services;
    }

    void add(BindingWriter binding) {
        bindings.add(binding);
    }

    String source() {
        return """
                package vm.natives.binding;

                import vm.api.model.GuestClass;

                /** Generated from every class marked {@link NativesOf} or {@link Shared}. */
                @SuppressWarnings({"all", "NullAway"})
                final class Index {
                    private Index() {}

                %s
                %s
                    static Object newService(NativeContext context, String name) {
                        return switch (name) {
                %s            default -> throw new IllegalArgumentException(name + " is not marked @Shared");
                        };
                    }

                    static FallbackBinder[] fallbacks(NativeContext context) {
                        return new FallbackBinder[] {%s};
                    }
                }
                """.formatted(
                        factory("NativeBinding").indent(4),
                        factory("IntrinsicBinding").indent(4),
                        serviceCases().indent(12),
                        fallbacks());
    }

    private String factory(String kind) {
        Map<String, String> byOwner = bindings.stream()
                .filter(binding -> binding.kind().equals(kind))
                .collect(Collectors.groupingBy(
                        binding -> binding.libraryName().replace('.', '/'),
                        TreeMap::new,
                        Collectors.mapping(
                                binding -> "new " + binding.qualifiedName() + "(context, owner)",
                                Collectors.joining(", "))));
        StringBuilder cases = new StringBuilder();
        byOwner.forEach((owner, made) -> cases.append("case \"%s\" -> new %s[] {%s};\n".formatted(owner, kind, made)));
        return """
                static %1$s[] new%1$ss(NativeContext context, GuestClass owner) {
                    return switch (owner.name()) {
                %2$s        default -> new %1$s[0];
                    };
                }
                """.formatted(kind, cases.toString().indent(8));
    }

    private String serviceCases() {
        return services.stream()
                .map(service -> "case \"%1$s\" -> new %1$s(context);\n".formatted(service.getQualifiedName()))
                .collect(Collectors.joining());
    }

    private String fallbacks() {
        return services.stream()
                .filter(service -> service.getInterfaces().stream()
                        .anyMatch(type -> Values.nameOf(type).equals(FALLBACK)))
                .map(service -> "context.service(" + service.getQualifiedName() + ".class)")
                .collect(Collectors.joining(", "));
    }
}
