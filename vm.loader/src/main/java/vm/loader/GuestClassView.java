package vm.loader;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;
import vm.loader.verify.LoadedClass;

/** A guest class as the verifier sees it. Loading may run guest code on the thread. */
record GuestClassView(GuestThread thread, GuestClass type) implements LoadedClass {
    @Override
    public String name() {
        return type.name();
    }

    @Override
    public ClassFile file() {
        return Objects.requireNonNull(type.file());
    }

    @Override
    public @Nullable LoadedClass superclass() {
        GuestClass superclass = type.superclass();
        return superclass == null ? null : new GuestClassView(thread, superclass);
    }

    @Override
    public boolean sharesPackageWith(LoadedClass other) {
        GuestClass that = ((GuestClassView) other).type;
        return type.namespace().equals(that.namespace()) && type.packageName().equals(that.packageName());
    }

    @Override
    public LoadedClass load(String name) {
        return new GuestClassView(thread, thread.vm().classes().load(thread, type.namespace(), name));
    }

    @Override
    public boolean seesNamesakeOf(LoadedClass other) {
        GuestClass that = ((GuestClassView) other).type;
        if (that.namespace().equals(type.namespace()) || that.name().startsWith("java/")) {
            return false;
        }
        try (HandleScope _ = thread.scope()) {
            try {
                GuestClass seen = thread.vm().classes().tryLoad(thread, type.namespace(), that.name());
                return seen != null && !seen.equals(that);
            } catch (GuestException e) {
                Handle thrown = thread.takeException();
                if (thrown.type().name().equals("java/lang/ClassNotFoundException")) {
                    return false;
                }
                throw thread.raise(thrown);
            }
        }
    }

    // Written out because a record's own would start the host's method handles.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GuestClassView view && view.type.equals(type);
    }

    @Override
    public int hashCode() {
        return type.hashCode();
    }
}
