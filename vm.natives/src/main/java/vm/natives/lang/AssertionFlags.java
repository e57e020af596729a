package vm.natives.lang;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.NativeContext;
import vm.natives.binding.Shared;

/** What the {@code -ea} family of flags asks for. Later flags win over earlier ones. */
@Shared
public final class AssertionFlags {
    private final Map<String, Boolean> classes = new HashMap<>();
    private final Map<String, Boolean> packages = new HashMap<>();
    private boolean userDefault;
    private boolean systemDefault;

    public AssertionFlags(NativeContext context) {
        this(context.vm().environment().assertions());
    }

    AssertionFlags(List<String> flags) {
        for (String flag : flags) {
            boolean enables = flag.startsWith("-e");
            String subject = flag.indexOf(':') < 0 ? "" : flag.substring(flag.indexOf(':') + 1);
            if (subject.endsWith("...")) {
                packages.put(subject.substring(0, subject.length() - "...".length()), enables);
            } else if (!subject.isEmpty()) {
                classes.put(subject, enables);
            } else if (flag.endsWith("sa")) {
                systemDefault = enables;
            } else {
                userDefault = enables;
            }
        }
    }

    boolean areEnabledIn(String className, boolean isSystemClass) {
        Boolean choice = classes.get(className);
        int end = className.lastIndexOf('.');
        if (choice == null && end < 0) {
            choice = packages.get("");
        }
        for (; choice == null && end > 0 && !packages.isEmpty(); end = className.lastIndexOf('.', end - 1)) {
            choice = packages.get(className.substring(0, end));
        }
        return choice != null ? choice : isSystemClass ? systemDefault : userDefault;
    }

    /** The same as an {@code AssertionStatusDirectives}. */
    Handle toDirectives(GuestThread thread) {
        GuestClass type = thread.vm().classes().boot(thread, "java/lang/AssertionStatusDirectives");
        Handle directives = thread.construct(type.method("<init>", "()V"));
        fill(thread, directives, "classes", "classEnabled", classes);
        fill(thread, directives, "packages", "packageEnabled", packages);
        directives.set(type.field("deflt"), userDefault);
        return directives;
    }

    private static void fill(
            GuestThread thread,
            Handle directives,
            String namesField,
            String choicesField,
            Map<String, Boolean> choices) {
        List<String> names = new ArrayList<>();
        boolean[] enabled = new boolean[choices.size()];
        for (Map.Entry<String, Boolean> choice : choices.entrySet()) {
            enabled[names.size()] = choice.getValue();
            names.add(choice.getKey());
        }
        directives.set(directives.type().field(namesField), GuestArrays.ofStrings(thread, names));
        directives.set(directives.type().field(choicesField), thread.vm().heap().newArrayOf(thread, enabled));
    }
}
