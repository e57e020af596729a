package vm.api.classfile;

import java.util.ArrayList;
import java.util.List;
import vm.api.model.Kind;

/** Takes well-formed descriptors apart. */
public final class Descriptors {
    private Descriptors() {}

    /** The field descriptor of each parameter of a method descriptor. */
    public static List<String> parameters(String descriptor) {
        List<String> parameters = new ArrayList<>();
        for (int at = 1, end; descriptor.charAt(at) != ')'; at = end) {
            end = skipType(descriptor, at);
            parameters.add(descriptor.substring(at, end));
        }
        return parameters;
    }

    public static String result(String descriptor) {
        int at = 1;
        while (descriptor.charAt(at) != ')') {
            at = skipType(descriptor, at);
        }
        return descriptor.substring(at + 1);
    }

    /** The slots that a method's parameters take, without its receiver. */
    public static int parameterSlots(String descriptor) {
        int slots = 0;
        for (int at = 1; descriptor.charAt(at) != ')'; at = skipType(descriptor, at)) {
            slots += descriptor.charAt(at) == 'J' || descriptor.charAt(at) == 'D' ? 2 : 1;
        }
        return slots;
    }

    /** The name under which the class of a reference type's descriptor is loaded. */
    public static String className(String descriptor) {
        return descriptor.charAt(0) == 'L' ? descriptor.substring(1, descriptor.length() - 1) : descriptor;
    }

    /** A field descriptor as source code spells it, such as {@code java.lang.String[]}. */
    public static String sourceName(String descriptor) {
        return switch (descriptor.charAt(0)) {
            case '[' -> sourceName(descriptor.substring(1)) + "[]";
            case 'L' -> className(descriptor).replace('/', '.');
            default -> Kind.of(descriptor).keyword();
        };
    }

    /** A method as HotSpot's messages spell it, such as {@code int a.B.f(long, java.lang.String)}. */
    public static String sourceSignature(String qualifiedName, String descriptor) {
        List<String> parameters = parameters(descriptor);
        parameters.replaceAll(Descriptors::sourceName);
        return sourceName(result(descriptor)) + " " + qualifiedName + "(" + String.join(", ", parameters) + ")";
    }

    private static int skipType(String descriptor, int start) {
        int at = start;
        while (descriptor.charAt(at) == '[') {
            at++;
        }
        return (descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) : at) + 1;
    }
}
