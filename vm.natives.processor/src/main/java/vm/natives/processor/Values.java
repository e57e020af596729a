package vm.natives.processor;

import java.lang.constant.ClassDesc;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Which host types stand for which guest types, and the source that converts them from and to slot bits. */
final class Values {
    static final String THREAD = "vm.api.runtime.GuestThread";
    static final String GUEST_CLASS = "vm.api.model.GuestClass";
    private static final String HANDLE = "vm.api.runtime.Handle";
    private static final String STRING = "java.lang.String";
    private static final String STRINGS = "java.util.List<" + STRING + ">";
    private static final String CLASSES = "java.util.List<" + GUEST_CLASS + ">";

    private Values() {}

    /** A type as source spells it, without annotations. */
    static String nameOf(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> nameOf(((ArrayType) type).getComponentType()) + "[]";
            case DECLARED -> nameOfClass((DeclaredType) type);
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
    }

    private static String nameOfClass(DeclaredType type) {
        String arguments = type.getTypeArguments().stream().map(Values::nameOf).collect(Collectors.joining(", "));
        return ((TypeElement) type.asElement()).getQualifiedName() + (arguments.isEmpty() ? "" : "<" + arguments + ">");
    }

    /** Whether a native may use a host type for a guest's reference type. */
    static boolean canCarry(TypeMirror host, ClassDesc guest) {
        String descriptor = guest.descriptorString();
        return switch (nameOf(host)) {
            case HANDLE -> true;
            case STRING -> descriptor.equals("Ljava/lang/String;");
            case GUEST_CLASS -> descriptor.equals("Ljava/lang/Class;");
            case STRINGS -> descriptor.equals("[Ljava/lang/String;");
            case CLASSES -> descriptor.equals("[Ljava/lang/Class;");
            default ->
                host.getKind() == TypeKind.ARRAY
                        && descriptor.length() == 2
                        && nameOf(host).equals(guest.displayName());
        };
    }

    static String fromBits(TypeMirror type, String bits) {
        return switch (nameOf(type)) {
            case "long" -> bits;
            case "boolean" -> "(byte) " + bits + " != 0";
            case "float" -> "Float.intBitsToFloat((int) " + bits + ")";
            case "double" -> "Double.longBitsToDouble(" + bits + ")";
            case HANDLE -> "thread.handle((int) " + bits + ")";
            case STRING -> fromReference(type, "string", bits);
            case GUEST_CLASS -> fromReference(type, "type", bits);
            case STRINGS -> fromReference(type, "strings", bits);
            case "byte[]" -> fromReference(type, "bytes", bits);
            default -> "(" + nameOf(type) + ") " + bits;
        };
    }

    private static String fromReference(TypeMirror type, String converter, String bits) {
        boolean nullable = type.getAnnotationMirrors().stream()
                .anyMatch(mirror -> nameOf(mirror.getAnnotationType()).endsWith(".Nullable"));
        return (nullable ? "(int) " + bits + " == 0 ? null : " : "") + converter + "(thread, " + bits + ")";
    }

    /** Statements that evaluate an expression and return its bits. */
    static String returning(TypeMirror type, String value) {
        return type.getKind() == TypeKind.VOID ? value + "; return 0;" : "return " + toBits(type, value) + ";";
    }

    private static String toBits(TypeMirror type, String value) {
        return switch (nameOf(type)) {
            case "boolean" -> value + " ? 1 : 0";
            case "float" -> "Float.floatToRawIntBits(" + value + ")";
            case "double" -> "Double.doubleToRawLongBits(" + value + ")";
            case HANDLE -> "ofHandle(" + value + ")";
            case STRING -> "ofString(thread, " + value + ")";
            case GUEST_CLASS -> "ofType(" + value + ")";
            case STRINGS -> "ofStrings(thread, " + value + ")";
            case CLASSES -> "ofTypes(thread, " + value + ")";
            default -> type.getKind() == TypeKind.ARRAY ? "ofArray(thread, " + value + ")" : value;
        };
    }
}
