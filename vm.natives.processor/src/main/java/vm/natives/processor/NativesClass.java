package vm.natives.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** A class marked {@code @NativesOf}, beside the library class that it serves. */
final class NativesClass {
    private final TypeElement type;
    private final String libraryName;
    private final List<LibraryMethod> library;

    NativesClass(TypeElement type) {
        this.type = type;
        this.libraryName = (String) annotation(type, "NativesOf")
                .flatMap(mirror -> attribute(mirror, "value"))
                .orElseThrow();
        this.library = LibraryMethod.declaredBy(libraryName);
        if (library.isEmpty()) {
            throw new BindingException(type, "the JDK has no class " + libraryName);
        }
    }

    TypeElement type() {
        return type;
    }

    String libraryName() {
        return libraryName;
    }

    /** The arguments of its constructor, in terms of the variables {@code context} and {@code owner}. */
    String constructorArguments() {
        List<String> arguments = new ArrayList<>();
        for (VariableElement parameter : ElementFilter.constructorsIn(type.getEnclosedElements())
                .getFirst()
                .getParameters()) {
            String name = Values.nameOf(parameter.asType());
            arguments.add(
                    switch (name) {
                        case NativesProcessor.BINDING_PACKAGE + ".NativeContext" -> "context";
                        case "vm.api.Vm" -> "context.vm()";
                        case Values.GUEST_CLASS -> "owner";
                        default -> "context.service(" + name + ".class)";
                    });
        }
        return String.join(", ", arguments);
    }

    /** Pairs each method that has an annotation with the library methods that it stands for. */
    List<Pairing> pairings(String annotationName, boolean asIntrinsics) {
        List<Pairing> pairings = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            annotation(method, annotationName).ifPresent(mirror -> {
                boolean declines = attribute(mirror, "declines").equals(Optional.of(true));
                for (String selector : selectors(method, mirror)) {
                    pairings.add(pair(method, selector, asIntrinsics, declines));
                }
            });
        }
        return pairings;
    }

    private Pairing pair(ExecutableElement method, String selector, boolean asIntrinsic, boolean declines) {
        List<LibraryMethod> candidates = library.stream()
                .filter(candidate -> candidate.isSelectedBy(selector) && (asIntrinsic || candidate.isNative()))
                .toList();
        List<Pairing> fitting = candidates.stream()
                .map(candidate -> new Pairing(method, candidate, declines))
                .filter(pairing -> pairing.fits(asIntrinsic))
                .toList();
        if (fitting.size() == 1) {
            return fitting.getFirst();
        }
        String problem = fitting.isEmpty() ? "fits none" : "fits several";
        throw new BindingException(
                method,
                candidates.isEmpty()
                        ? libraryName + " has no " + (asIntrinsic ? "" : "native ") + "method " + selector
                        : "this signature " + problem + " of "
                                + candidates.stream().map(LibraryMethod::key).toList());
    }

    private static List<String> selectors(ExecutableElement method, AnnotationMirror mirror) {
        return attribute(mirror, "value")
                .map(values -> ((List<?>) values)
                        .stream()
                                .map(value -> (String) ((AnnotationValue) value).getValue())
                                .toList())
                .orElse(List.of(method.getSimpleName().toString()));
    }

    private static Optional<? extends AnnotationMirror> annotation(Element element, String name) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror ->
                        Values.nameOf(mirror.getAnnotationType()).equals(NativesProcessor.BINDING_PACKAGE + "." + name))
                .findAny();
    }

    private static Optional<Object> attribute(AnnotationMirror mirror, String name) {
        return mirror.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue())
                .findAny();
    }
}
