package vm.kernel.link;

import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;

/** Phrases of HotSpot's linkage errors. */
final class Messages {
    private Messages() {}

    static String quoted(GuestMethod method) {
        return quoted(method.owner(), method.name(), method.descriptor());
    }

    static String quoted(GuestClass owner, String name, String descriptor) {
        return "'" + Descriptors.sourceSignature(owner + "." + name, descriptor) + "'";
    }

    static String sortOf(GuestClass type) {
        return type.isInterface() ? "interface" : Modifier.isAbstract(type.accessFlags()) ? "abstract class" : "class";
    }

    static String conflict(List<GuestMethod> defaults) {
        StringBuilder text = new StringBuilder("Conflicting default methods:");
        for (GuestMethod method : defaults) {
            text.append(' ').append(method.owner().name()).append('.').append(method.name());
        }
        return text.toString();
    }

    static String missingImplementation(GuestClass receiver, GuestMethod resolved, @Nullable GuestMethod selected) {
        return "Receiver class " + receiver + " does not define or inherit an implementation of the resolved method '"
                + (resolved.isAbstract() ? "abstract " : "")
                + Descriptors.sourceSignature(resolved.name(), resolved.descriptor())
                + "' of " + sortOf(resolved.owner()) + " " + resolved.owner() + "."
                + (selected == null || selected == resolved
                        ? ""
                        : " Selected method is 'abstract " + quoted(selected).substring(1) + ".");
    }
}
