package vm.loader.format;

import static java.lang.reflect.Modifier.ABSTRACT;
import static java.lang.reflect.Modifier.FINAL;
import static java.lang.reflect.Modifier.NATIVE;
import static java.lang.reflect.Modifier.PRIVATE;
import static java.lang.reflect.Modifier.PROTECTED;
import static java.lang.reflect.Modifier.PUBLIC;
import static java.lang.reflect.Modifier.STATIC;
import static java.lang.reflect.Modifier.STRICT;
import static java.lang.reflect.Modifier.SYNCHRONIZED;
import static java.lang.reflect.Modifier.TRANSIENT;
import static java.lang.reflect.Modifier.VOLATILE;

import java.lang.reflect.Modifier;
import java.util.Locale;
import vm.api.loading.BadClassException;
import vm.loader.classfile.Flags;
import vm.loader.classfile.Versions;

/** Which access flags go together (JVMS 4.1, 4.5 and 4.6), with the leniency that old versions get. */
final class FlagRules {
    private FlagRules() {}

    static void checkClass(Input in, int flags) {
        if ((flags & Flags.MODULE) != 0) {
            throw notAClass(in);
        }
        boolean legal = Modifier.isInterface(flags)
                ? has(flags, ABSTRACT, FINAL | sinceJava5(in, Flags.SUPER | Flags.ENUM))
                : has(flags, 0, sinceJava5(in, Flags.ANNOTATION)) && !has(flags, ABSTRACT | FINAL, 0);
        if (!legal) {
            throw Input.error("Illegal class modifiers in class " + in.className + hex(flags));
        }
    }

    static BadClassException notAClass(Input in) {
        return new BadClassException(
                NoClassDefFoundError.class, in.className + " is not a class because access_flag ACC_MODULE is set");
    }

    static void checkField(Input in, int flags, boolean inInterface) {
        boolean legal = inInterface
                ? has(flags, PUBLIC | STATIC | FINAL, VOLATILE | TRANSIENT | sinceJava5(in, Flags.ENUM))
                : !has(flags, FINAL | VOLATILE, 0);
        if (!legal || !hasOneVisibility(flags)) {
            throw Input.error("Illegal field modifiers in class " + in.className + hex(flags));
        }
    }

    static void checkMethod(Input in, int flags, String name, boolean inInterface) {
        if (!(inInterface ? suitsInterfaceMethod(in, flags) : suitsClassMethod(in, flags, name))) {
            throw Input.error("Method " + name + " in class " + in.className + " has illegal modifiers" + hex(flags));
        }
    }

    private static boolean suitsInterfaceMethod(Input in, int flags) {
        if (in.version < Versions.JAVA_8) {
            int forbidden = STATIC | FINAL | NATIVE | sinceJava5(in, PRIVATE | PROTECTED | SYNCHRONIZED | STRICT);
            return has(flags, PUBLIC | ABSTRACT, forbidden);
        }
        return Modifier.isPublic(flags) != Modifier.isPrivate(flags)
                && has(flags, 0, PROTECTED | FINAL | NATIVE | SYNCHRONIZED)
                && suitsAbstractMethod(in, flags);
    }

    private static boolean suitsClassMethod(Input in, int flags, String name) {
        int notForConstructors = STATIC | FINAL | SYNCHRONIZED | NATIVE | ABSTRACT | sinceJava5(in, Flags.BRIDGE);
        return hasOneVisibility(flags)
                && (name.equals("<init>") ? has(flags, 0, notForConstructors) : suitsAbstractMethod(in, flags));
    }

    private static boolean suitsAbstractMethod(Input in, int flags) {
        int strict = in.version < Versions.JAVA_17 ? STRICT : 0;
        return !Modifier.isAbstract(flags)
                || has(flags, 0, FINAL | NATIVE | PRIVATE | STATIC | sinceJava5(in, SYNCHRONIZED | strict));
    }

    private static boolean hasOneVisibility(int flags) {
        return Integer.bitCount(flags & Flags.VISIBILITY) <= 1;
    }

    private static boolean has(int flags, int required, int forbidden) {
        return (flags & (required | forbidden)) == required;
    }

    private static int sinceJava5(Input in, int flags) {
        return in.version >= Versions.JAVA_5 ? flags : 0;
    }

    private static String hex(int flags) {
        return ": 0x" + Integer.toHexString(flags).toUpperCase(Locale.ROOT);
    }
}
