package vm.loader;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.loader.classfile.ParsedClass;
import vm.loader.classfile.ParsedPool;
import vm.loader.verify.LoadedClass;

/** A class of the host, which stands in for a guest class so that the verifier can be tested with no VM. */
final class HostClass implements LoadedClass {
    private static final ClassValue<ClassFile> FILES = new ClassValue<>() {
        @Override
        protected ClassFile computeValue(Class<?> type) {
            return ParsedClass.of(new ParsedPool(bytesOf(type), type.getName()));
        }
    };

    private final Class<?> type;
    private final String name;
    /** Null for a class of the class path or the JDK. */
    private final @Nullable ClassFile file;

    HostClass(Class<?> type, @Nullable ClassFile file) {
        this.type = type;
        this.name = type.getName().replace('.', '/');
        this.file = file;
    }

    static byte[] bytesOf(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public ClassFile file() {
        return file != null ? file : FILES.get(type);
    }

    @Override
    public @Nullable LoadedClass superclass() {
        Class<?> superclass = Modifier.isInterface(file().accessFlags()) ? Object.class : type.getSuperclass();
        return superclass == null ? null : new HostClass(superclass, null);
    }

    @Override
    public boolean sharesPackageWith(LoadedClass other) {
        Class<?> that = ((HostClass) other).type;
        return Objects.equals(type.getClassLoader(), that.getClassLoader())
                && type.getPackageName().equals(that.getPackageName());
    }

    @Override
    public LoadedClass load(String name) {
        try {
            return new HostClass(Class.forName(name.replace('/', '.'), false, type.getClassLoader()), null);
        } catch (ClassNotFoundException e) {
            throw new NoClassDefFoundError(name);
        }
    }

    @Override
    public boolean seesNamesakeOf(LoadedClass other) {
        return !load(other.name()).equals(other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HostClass that && that.type.equals(type);
    }

    @Override
    public int hashCode() {
        return type.hashCode();
    }
}
