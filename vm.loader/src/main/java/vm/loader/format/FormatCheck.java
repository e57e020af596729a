package vm.loader.format;

import static vm.loader.classfile.Bytes.s4;
import static vm.loader.classfile.Bytes.u2;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.FieldInfo;
import vm.api.classfile.MethodInfo;
import vm.api.loading.BadClassException;
import vm.loader.classfile.Flags;
import vm.loader.classfile.ParsedClass;
import vm.loader.classfile.ParsedPool;
import vm.loader.classfile.Versions;

/** Format checking (JVMS 4.8). Where HotSpot is more lenient or more strict than the specification, so is this. */
public final class FormatCheck {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int HEADER_SIZE = 8;
    private static final int PREVIEW_MINOR = 0xFFFF;
    private static final String OBJECT = "java/lang/Object";

    private final Input in;
    private final Names names;

    private FormatCheck(Input in) {
        this.in = in;
        this.names = new Names(in);
    }

    /**
     * Parses a class file from an unknown source.
     *
     * @param expectedName for messages, until the file's own name has been read
     * @throws BadClassException if it is malformed, or of a version that is not supported
     */
    public static ParsedClass parse(byte[] bytes, String expectedName, boolean previewEnabled) {
        if (bytes.length < HEADER_SIZE) {
            throw ParsedPool.truncated();
        }
        if (s4(bytes, 0) != MAGIC) {
            throw Input.error("Incompatible magic value " + Integer.toUnsignedString(s4(bytes, 0)) + " in class file "
                    + expectedName);
        }
        checkVersion(expectedName, u2(bytes, 6), u2(bytes, 4), previewEnabled);
        ParsedPool pool = new ParsedPool(bytes, expectedName);
        return new FormatCheck(new Input(pool, expectedName)).run();
    }

    private static void checkVersion(String name, int major, int minor, boolean previewEnabled) {
        boolean anyMinor = major < Versions.JAVA_12;
        boolean preview = minor == PREVIEW_MINOR;
        boolean goodMinor = anyMinor || minor == 0 || (preview && previewEnabled && major == Versions.LATEST);
        if (major >= Versions.JAVA_1 && major <= Versions.LATEST && goodMinor) {
            return;
        }
        String version = " (class file version " + major + "." + minor + ")";
        String message;
        if (major < Versions.JAVA_1) {
            message = name + version + " was compiled with an invalid major version";
        } else if (major > Versions.LATEST) {
            message = name + " has been compiled by a more recent version of the Java Runtime" + version
                    + ", this version of the Java Runtime only recognizes class file versions up to " + Versions.LATEST
                    + ".0";
        } else if (!preview) {
            message = name + version + " was compiled with an invalid non-zero minor version";
        } else if (major < Versions.LATEST) {
            message = name + version + " was compiled with preview features that are unsupported. This version of the"
                    + " Java Runtime only recognizes preview features for class file version " + Versions.LATEST + "."
                    + PREVIEW_MINOR;
        } else {
            message =
                    "Preview features are not enabled for " + name + version + ". Try running with '--enable-preview'";
        }
        throw new BadClassException(UnsupportedClassVersionError.class, message);
    }

    private ParsedClass run() {
        int bootstrapMethodsUsed = new PoolCheck(in, names).run();
        int flags = Flags.ofClass(in.u2(), in.version);
        FlagRules.checkClass(in, flags);
        in.className = readClassName("this class", "Bad class name");
        boolean isInterface = Modifier.isInterface(flags);
        checkSupertypes(isInterface);
        for (int left = in.u2(); left > 0; left--) {
            FieldCheck.check(in, names, isInterface);
        }
        for (int left = in.u2(); left > 0; left--) {
            MethodCheck.check(in, names, isInterface);
        }
        ClassAttributesCheck.check(in, names, flags, bootstrapMethodsUsed);
        if (in.at != in.pool.bytes().length) {
            throw Input.error("Extra bytes at the end of class file " + in.className);
        }
        ParsedClass file = ParsedClass.of(in.pool);
        checkMembersDiffer(file);
        return file;
    }

    private void checkSupertypes(boolean isInterface) {
        int superclass = in.optionalIndex(ConstantPool.CLASS, "superclass");
        in.require(superclass != 0 || in.className.equals(OBJECT), "Invalid superclass index 0");
        String superName = superclass == 0 ? OBJECT : in.pool.text(superclass);
        in.require(!superName.startsWith("["), "Bad superclass name");
        in.require(!isInterface || superName.equals(OBJECT), "Interfaces must have java.lang.Object as superclass");
        Set<String> interfaces = new HashSet<>();
        for (int left = in.u2(); left > 0; left--) {
            String name = readClassName("interface name", "Bad interface name");
            in.require(!in.className.equals(OBJECT), "java.lang.Object cannot implement an interface");
            if (!interfaces.add(name)) {
                throw in.fault("Duplicate interface name \"" + name + "\"");
            }
        }
    }

    private String readClassName(String role, String ifArray) {
        String name = in.pool.text(in.index(ConstantPool.CLASS, role));
        in.require(!name.startsWith("["), ifArray);
        return name;
    }

    private void checkMembersDiffer(ParsedClass file) {
        Set<List<String>> seen = new HashSet<>();
        for (FieldInfo field : file.fields()) {
            checkIsNew(seen, "field", field.name(), field.descriptor());
        }
        for (MethodInfo method : file.methods()) {
            checkIsNew(seen, "method", method.name(), method.descriptor());
        }
    }

    private void checkIsNew(Set<List<String>> seen, String sort, String name, String descriptor) {
        if (!seen.add(List.of(name, descriptor))) {
            throw in.fault("Duplicate " + sort + " name \"" + name + "\" with signature \"" + descriptor + "\"");
        }
    }
}
