package vm.loader;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.classfile.ClassFile;
import vm.api.loading.ClassLoading;
import vm.api.loading.Definition;
import vm.api.model.GuestClass;
import vm.api.model.Namespace;
import vm.api.runtime.GuestThread;
import vm.loader.classfile.ParsedClass;
import vm.loader.classfile.ParsedPool;
import vm.loader.format.FormatCheck;
import vm.loader.source.BootSources;
import vm.loader.source.FoundClass;
import vm.loader.verify.Verifier;

/** The policy of JVMS 5.3: the VM reads the boot classes, and asks the guest's loaders for all others. */
class DelegatingLoading implements ClassLoading {
    final Vm vm;
    final BootSources sources;
    private final GuestLoaders guestLoaders;

    DelegatingLoading(Vm vm) {
        this.vm = vm;
        this.sources = new BootSources(vm.environment(), vm.modules());
        this.guestLoaders = new GuestLoaders(vm);
    }

    @Override
    public @Nullable GuestClass load(GuestThread thread, Namespace namespace, String name) {
        return namespace.isBoot()
                ? defineFound(thread, name, sources.find(name, null))
                : guestLoaders.load(thread, namespace, name);
    }

    /** Defines a class of the boot namespace, if it was found. */
    final @Nullable GuestClass defineFound(GuestThread thread, String name, @Nullable FoundClass found) {
        if (found == null) {
            return null;
        }
        Definition definition = new Definition(name, found.bytes(), found.location(), found.trusted(), null, null);
        return vm.classes().define(thread, vm.classes().bootNamespace(), definition);
    }

    @Override
    public ClassFile parse(byte[] bytes, @Nullable String expectedName, boolean trusted) {
        String name = expectedName == null ? "<Unknown>" : expectedName;
        return trusted
                ? ParsedClass.of(new ParsedPool(bytes, name))
                : FormatCheck.parse(bytes, name, vm.environment().previewEnabled());
    }

    @Override
    public void verify(GuestThread thread, GuestClass type) {
        Verifier.verify(new GuestClassView(thread, type));
    }

    @Override
    public @Nullable String bootPackageLocation(String packageName) {
        return sources.packageLocation(packageName);
    }

    @Override
    public List<String> bootPackages() {
        return sources.packages();
    }

    @Override
    public void close() {
        sources.close();
    }
}
