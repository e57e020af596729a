package vm.interp.threaded.processor;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * One {@code @Handler} method.
 *
 * @param base the class that its variants extend
 * @param baseParameters those of that class's constructor
 * @param callee how a variant names the method
 * @param hasDetour whether the base class has a {@code detour} method, to be asked before any operand is read
 */
record Template(
        String name,
        String base,
        List<Parameter> baseParameters,
        String callee,
        boolean hasDetour,
        List<Parameter> parameters,
        String result) {
    static final String HANDLER = "vm.interp.threaded.Handler";
    static final String IN = "vm.interp.threaded.In";

    /** A parameter, which is an operand if it has forms. */
    record Parameter(String type, String name, List<Form> forms) {
        boolean isOperand() {
            return !forms.isEmpty();
        }

        /** Whether a running node passes it on, rather than holding it in a field. */
        boolean isContext() {
            return name.equals("thread") || name.equals("fp");
        }
    }

    static boolean isTemplate(ExecutableElement method) {
        return annotation(method, HANDLER).isPresent();
    }

    static Template of(TypeElement owner, ExecutableElement method) {
        String name = method.getSimpleName().toString();
        String ownerName = owner.getSimpleName().toString();
        String result = method.getReturnType().toString();
        if (method.getModifiers().contains(Modifier.STATIC)) {
            return new Template(name, "Node", List.of(), ownerName + "." + name, false, parameters(method), result);
        }
        ExecutableElement constructor =
                ElementFilter.constructorsIn(owner.getEnclosedElements()).getFirst();
        boolean hasDetour = ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .anyMatch(member -> member.getSimpleName().contentEquals("detour"));
        return new Template(
                name, ownerName, parameters(constructor), "super." + name, hasDetour, parameters(method), result);
    }

    List<Parameter> operands() {
        return parameters.stream().filter(Parameter::isOperand).toList();
    }

    private static List<Parameter> parameters(ExecutableElement method) {
        return method.getParameters().stream().map(Template::parameter).toList();
    }

    private static Parameter parameter(VariableElement element) {
        String letters = annotation(element, IN)
                .map(in -> in.getElementValues()
                        .values()
                        .iterator()
                        .next()
                        .getValue()
                        .toString())
                .orElse("");
        return new Parameter(
                element.asType().toString(),
                element.getSimpleName().toString(),
                letters.chars().mapToObj(letter -> Form.of((char) letter)).toList());
    }

    private static Optional<? extends AnnotationMirror> annotation(Element element, String type) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> mirror.getAnnotationType().toString().equals(type))
                .findAny();
    }
}
