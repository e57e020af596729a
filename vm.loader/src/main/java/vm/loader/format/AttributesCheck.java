package vm.loader.format;

import java.util.ArrayList;
import java.util.List;
import vm.api.classfile.ConstantPool;
import vm.loader.classfile.Versions;

/** Checks one table of attributes (JVMS 4.7). By itself it knows the attributes of a record component. */
class AttributesCheck {
    final Input in;

    private final List<String> seen = new ArrayList<>();

    AttributesCheck(Input in) {
        this.in = in;
    }

    final void run() {
        for (int left = in.u2(); left > 0; left--) {
            String name = in.text("attribute name");
            int length = in.length();
            int end = in.at + length;
            if (in.version >= Versions.introducing(name) && readBody(name, end) && in.at != end) {
                throw in.fault("Wrong " + name + " attribute length " + length);
            }
            in.at = end;
        }
    }

    /** Checks an attribute's body. Returns true if it has read all there should be, and false to skip what is left. */
    boolean readBody(String name, int end) {
        switch (name) {
            case "Signature" -> {
                once(name);
                in.index(ConstantPool.UTF8, "Signature attribute");
                return true;
            }
            case "RuntimeVisibleAnnotations",
                    "RuntimeInvisibleAnnotations",
                    "RuntimeVisibleTypeAnnotations",
                    "RuntimeInvisibleTypeAnnotations" -> once(name);
            default -> {}
        }
        return false;
    }

    /** Whether it is one of the empty attributes that classes, fields and methods may have. */
    static boolean isMarker(String name) {
        return name.equals("Synthetic") || name.equals("Deprecated");
    }

    final void once(String name) {
        if (has(name)) {
            throw in.fault("Multiple '" + name + "' attributes");
        }
        seen.add(name);
    }

    /** Whether an attribute that may appear {@link #once} has done so. */
    final boolean has(String name) {
        return seen.contains(name);
    }
}
