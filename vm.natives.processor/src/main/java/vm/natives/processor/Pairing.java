package vm.natives.processor;

import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One of Tenon's methods, and a library method that it may stand for. */
record Pairing(ExecutableElement host, LibraryMethod guest, boolean declines) {
    /** @param bare whether references travel as ints */
    boolean fits(boolean bare) {
        int skipped = skippedArguments();
        if (skipped < 0 || skipped > (guest.isStatic() ? 0 : 1)) {
            return false;
        }
        for (int i = 0; i < parameters().size(); i++) {
            if (!fits(parameters().get(i).asType(), guest.arguments().get(skipped + i), bare)) {
                return false;
            }
        }
        return declines
                ? host.getReturnType().getKind() == TypeKind.LONG
                : fits(host.getReturnType(), guest.type().returnType(), bare);
    }

    /** The source of a call on the variable {@code target}, given the source of the argument of a type in a slot. */
    String call(BiFunction<TypeMirror, Integer, String> argument) {
        List<String> arguments = new ArrayList<>(takesThread() ? List.of("thread") : List.of());
        for (int i = 0; i < parameters().size(); i++) {
            arguments.add(argument.apply(parameters().get(i).asType(), guest.slotOf(skippedArguments() + i)));
        }
        Object receiver = host.getModifiers().contains(Modifier.STATIC)
                ? Objects.requireNonNull(host.getEnclosingElement()).getSimpleName()
                : "target";
        return receiver + "." + host.getSimpleName() + "(" + String.join(", ", arguments) + ")";
    }

    private static boolean fits(TypeMirror host, ClassDesc guest, boolean bare) {
        if (guest.isPrimitive()) {
            return Values.nameOf(host).equals(guest.displayName());
        }
        return bare ? host.getKind() == TypeKind.INT : Values.canCarry(host, guest);
    }

    private int skippedArguments() {
        return guest.arguments().size() - parameters().size();
    }

    private boolean takesThread() {
        return !host.getParameters().isEmpty()
                && Values.nameOf(host.getParameters().getFirst().asType()).equals(Values.THREAD);
    }

    private List<? extends VariableElement> parameters() {
        return host.getParameters()
                .subList(takesThread() ? 1 : 0, host.getParameters().size());
    }
}
