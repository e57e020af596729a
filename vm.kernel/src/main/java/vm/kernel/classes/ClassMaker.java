package vm.kernel.classes;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.classfile.MethodBody;
import vm.api.event.ClassUnloaded;
import vm.api.gc.Cause;
import vm.api.gc.Shape;
import vm.api.gc.Shapes;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.plugin.CoreOptions;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Classes.Statistics;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.kernel.boot.Kernel;
import vm.kernel.classes.RuntimeClass.Origin;

/** Gives a class its layout, ids, statics and mirror, and takes them away again. Keeps count of metadata. */
@Singleton
public final class ClassMaker {
    /** What a class costs the host beyond its file, roughly, so that many tiny classes count too. */
    private static final int CLASS_OVERHEAD = 1024;

    private static final long FIRST_UNLOADING_THRESHOLD = 4 << 20;

    private final Kernel kernel;
    private final Shapes shapes;
    private final ClassTable table;
    private final long maxBytes;
    private final AtomicInteger serials = new AtomicInteger();
    private final AtomicLong loaded = new AtomicLong();
    private final AtomicLong unloaded = new AtomicLong();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong unloadableBytes = new AtomicLong();
    private volatile long unloadingThreshold = FIRST_UNLOADING_THRESHOLD;

    @Inject
    ClassMaker(Kernel kernel, Shapes shapes, ClassTable table) {
        this.kernel = kernel;
        this.shapes = shapes;
        this.table = table;
        this.maxBytes = kernel.options().get(CoreOptions.METASPACE_MAX);
    }

    Statistics statistics() {
        return new Statistics(loaded.get(), unloaded.get(), bytes.get());
    }

    /** Unloads classes if metadata has grown a lot, and throws if a class file of this size does not fit. */
    void makeRoom(GuestThread thread, int fileSize) {
        long needed = (long) fileSize + CLASS_OVERHEAD;
        if (bytes.get() + needed > maxBytes || unloadableBytes.get() > unloadingThreshold) {
            kernel.heap().collect(thread, Cause.METADATA);
            unloadingThreshold = Math.max(FIRST_UNLOADING_THRESHOLD, 2 * unloadableBytes.get());
            if (bytes.get() + needed > maxBytes) {
                kernel.heap().collect(thread, Cause.LAST_RESORT);
            }
            if (bytes.get() + needed > maxBytes) {
                throw kernel.throwables().raiseOutOfMemory(thread, "Metaspace");
            }
        }
    }

    /** Builds the host's side of a class from a file. Nothing knows of it yet. */
    RuntimeClass layOut(Origin origin, ClassFile file) {
        RuntimeClass type = new RuntimeClass(kernel, serials.incrementAndGet(), origin);
        RuntimeClass superclass = origin.superclass();
        type.members = new Members(type, file);
        FieldLayout layout = FieldLayout.of(type, superclass == null ? null : superclass.layout, false);
        type.layout = layout;
        type.shape = layout.shape(type, false);
        FieldLayout statics = FieldLayout.of(type, null, true);
        if (!statics.isEmpty()) {
            type.staticsShape = statics.shape(type, true);
        }
        type.vtableSize = superclass == null ? 0 : superclass.vtableSize;
        for (GuestMethod method : type.isInterface() ? List.<GuestMethod>of() : type.methods()) {
            if (method.isOverridable()) {
                ((RuntimeMethod) method).vtableIndex = type.vtableSize++;
            }
        }
        return type;
    }

    /** Gives a class its ids and its objects. */
    void install(GuestThread thread, RuntimeClass type, @Nullable Handle protectionDomain, @Nullable Handle classData) {
        type.id = newId(thread, type.shape(), type);
        type.origin.domain().add(type);
        account(type, 1);
        loaded.addAndGet(type.file() == null ? 0 : 1);
        if (type.staticsShape instanceof Shape statics) {
            GuestClass object = kernel.classes().bootNamespace().find("java/lang/Object");
            type.staticsId = newId(thread, statics, object);
            type.statics = type.retain(kernel.heap().allocateInstance(thread, type.staticsId, statics));
        }
        kernel.mirrors().create(thread, type, protectionDomain, classData);
    }

    private int newId(GuestThread thread, Shape shape, @Nullable GuestClass type) {
        int id = shapes.add(shape);
        if (id == 0) {
            throw kernel.throwables().raiseOutOfMemory(thread, "Compressed class space");
        }
        table.put(id, type);
        return id;
    }

    private void account(RuntimeClass type, int sign) {
        if (type.file() instanceof ClassFile file) {
            long size = (long) sign * (file.bytes().length + CLASS_OVERHEAD);
            bytes.addAndGet(size);
            unloadableBytes.addAndGet(type.isUnloadable() ? size : 0);
        }
    }

    /** Whether objects of a verified class need finalizing: its {@code finalize} does more than return. */
    static boolean needsFinalizer(RuntimeClass type) {
        GuestMethod finalize = type.declaredMethod("finalize", "()V");
        if (finalize == null || finalize.isStatic()) {
            return type.superclass() instanceof RuntimeClass superclass && superclass.hasFinalizer;
        }
        return !(finalize.info().body() instanceof MethodBody body && body.code().length == 1);
    }

    RuntimeClass makePrimitive(GuestThread thread, Kind kind, KernelNamespace boot) {
        int flags = Modifier.PUBLIC | Mirrors.ABSTRACT_FINAL;
        Origin origin = new Origin(
                kind.keyword(), flags, kind, null, List.of(), null, null, boot, boot.domain, true, false, false);
        return makeBare(thread, origin, Shape.array(kind.keyword(), 0, false));
    }

    RuntimeClass makeArray(GuestThread thread, RuntimeClass component) {
        try (var _ = thread.scope()) {
            thread.handle(component.mirror()); // Keeps it loaded.
            KernelClasses classes = kernel.classes();
            Origin origin = new Origin(
                    "[" + component.descriptor(),
                    Mirrors.ABSTRACT_FINAL | (component.accessFlags() & Modifier.PUBLIC),
                    Kind.REFERENCE,
                    (RuntimeClass) classes.boot(thread, "java/lang/Object"),
                    List.of(classes.boot(thread, "java/lang/Cloneable"), classes.boot(thread, "java/io/Serializable")),
                    component,
                    null,
                    component.namespace(),
                    component.origin.domain(),
                    true,
                    false,
                    component.origin.hidden());
            Shape shape = Shape.array(
                    origin.name().replace('/', '.'), component.kind().shift(), !component.isPrimitive());
            RuntimeClass array = makeBare(thread, origin, shape);
            synchronized (component) {
                RuntimeClass rival = component.arrayClass;
                if (rival != null) {
                    return rival;
                }
                component.arrayClass = array;
                return array;
            }
        }
    }

    private RuntimeClass makeBare(GuestThread thread, Origin origin, Shape shape) {
        RuntimeClass type = new RuntimeClass(kernel, serials.incrementAndGet(), origin);
        type.shape = shape;
        type.vtableSize = origin.superclass() == null ? 0 : origin.superclass().vtableSize;
        type.state = GuestClass.State.INITIALIZED;
        install(thread, type, null, null);
        return type;
    }

    void unload(RuntimeClass type) {
        type.state = GuestClass.State.UNLOADED;
        for (int id : new int[] {type.id, type.staticsId}) {
            shapes.remove(id);
            table.put(id, null);
        }
        for (GuestMethod method : type.methods()) {
            kernel.classes().methodIds().release((RuntimeMethod) method);
        }
        kernel.frameLayouts().forget(type);
        kernel.hierarchy().remove(type);
        account(type, -1);
        if (type.file() != null) {
            unloaded.incrementAndGet();
            kernel.events().emit(new ClassUnloaded(type));
        }
    }
}
