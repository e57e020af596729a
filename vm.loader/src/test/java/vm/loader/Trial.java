package vm.loader;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.classfile.MethodInfo;
import vm.api.loading.BadClassException;
import vm.loader.format.FormatCheck;
import vm.loader.verify.Verifier;

/**
 * What the host and this module each make of one class file. The host defines and links it, and never runs it.
 *
 * @param host the host's error, or null if it accepts the class
 * @param ours likewise
 */
record Trial(@Nullable Throwable host, @Nullable Throwable ours) {
    /** Defines one class, and leaves all others to the tests' loader. */
    static final class OneClassLoader extends ClassLoader {
        /** The names that it has been asked for. */
        final List<String> requests = new ArrayList<>();

        OneClassLoader() {
            super(Trial.class.getClassLoader());
        }

        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            requests.add(name);
            return super.loadClass(name);
        }
    }

    /** Empty if the host stops at something that is the kernel's to check, such as a missing superclass. */
    static Optional<Trial> of(byte[] bytes) {
        ClassFile file = null;
        Throwable ours = null;
        try {
            file = FormatCheck.parse(bytes, "Mutant", false);
        } catch (BadClassException e) {
            ours = e;
        }
        Class<?> type;
        try {
            type = new OneClassLoader().define(bytes);
        } catch (ClassFormatError e) {
            return Optional.of(new Trial(e, ours));
        } catch (LinkageError | SecurityException | IllegalArgumentException e) {
            return Optional.empty();
        }
        if (file == null) {
            return Optional.of(new Trial(null, ours));
        }
        Throwable host = link(type);
        if (host != null && host.getClass() == LinkageError.class) {
            return Optional.empty();
        }
        return Optional.of(new Trial(host, verify(type, file)));
    }

    static @Nullable Throwable verify(Class<?> type, ClassFile file) {
        try {
            Verifier.verify(new HostClass(type, file));
        } catch (BadClassException | NoClassDefFoundError e) {
            return e;
        }
        file.methods().forEach(MethodInfo::body);
        return null;
    }

    /** Looking for a member links a class without initialising it. */
    static @Nullable Throwable link(Class<?> type) {
        try {
            MethodHandles.privateLookupIn(type, MethodHandles.lookup()).findStaticGetter(type, "no field", int.class);
            throw new AssertionError("found a field that cannot exist");
        } catch (NoSuchFieldException e) {
            return null;
        } catch (IllegalAccessException e) {
            return e.getCause();
        }
    }

    boolean agrees() {
        return (host == null) == (ours == null);
    }

    boolean agreesOnErrorClass() {
        return Objects.equals(errorClass(host), errorClass(ours));
    }

    private static @Nullable Class<?> errorClass(@Nullable Throwable error) {
        return error instanceof BadClassException bad ? bad.guestError() : error == null ? null : error.getClass();
    }

    @Override
    public String toString() {
        return "host: " + summary(host) + " | ours: " + summary(ours);
    }

    private static String summary(@Nullable Throwable error) {
        String text = error == null
                ? "accepts"
                : errorClass(error) + " " + String.valueOf(error.getMessage()).replaceAll("\\s+", " ");
        return text.substring(0, Math.min(text.length(), 450));
    }
}
