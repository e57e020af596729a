package vm.kernel.classes;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.engine.RuntimePool;
import vm.api.gc.Shape;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.GuestModule;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Root;
import vm.kernel.boot.Kernel;
import vm.kernel.link.KernelPool;

/** A class in the method area. {@link ClassMaker} makes it, and {@link Initialization} moves it through its states. */
public final class RuntimeClass extends GuestClass {
    /** What a class is made from. A class with a file has no component, and a primitive has neither. */
    record Origin(
            String name,
            int accessFlags,
            Kind kind,
            @Nullable RuntimeClass superclass,
            List<GuestClass> interfaces,
            @Nullable RuntimeClass component,
            @Nullable ClassFile file,
            KernelNamespace namespace,
            Domain domain,
            boolean trusted,
            boolean privileged,
            boolean hidden) {}

    final Kernel kernel;
    final Origin origin;
    final int serial;

    /** All superinterfaces, direct or not. */
    final RuntimeClass[] allInterfaces;

    // Set once by ClassMaker, before any other thread can see the class.
    int id;
    int staticsId;
    int vtableSize;
    boolean hasFinalizer;

    @Nullable
    FieldLayout layout;

    @Nullable
    Shape shape;

    @Nullable
    Shape staticsShape;

    @Nullable
    Root mirror;

    @Nullable
    Root statics;

    Members members = Members.NONE;

    volatile @Nullable RuntimeClass arrayClass;
    volatile @Nullable GuestClass nestHost;
    volatile State state = State.LOADED;

    @Nullable
    GuestThread initializer;

    @Nullable
    String initializationFailure;

    boolean fastAllocation;

    private final String javaName;
    private final String packageName;
    private final @Nullable RuntimeClass component;

    /** The chain of superclasses from {@code Object} down to this class, which a class test indexes by depth. */
    private final RuntimeClass[] display;

    /** Its index in subclasses' displays; past any display for an interface or array. */
    private final int depth;

    /** A bit for each superinterface, which answers most failing interface tests at once. */
    private final long interfaceBits;

    private final DispatchTables dispatch = new DispatchTables();
    private volatile @Nullable RuntimePool pool;
    private @Nullable GuestModule module;

    RuntimeClass(Kernel kernel, int serial, Origin origin) {
        this.kernel = kernel;
        this.serial = serial;
        this.origin = origin;
        this.component = origin.component();
        String dotted = origin.name().replace('/', '.');
        int suffix = origin.hidden() ? dotted.lastIndexOf('+') : -1;
        this.javaName = suffix < 0 ? dotted : dotted.substring(0, suffix) + "/" + dotted.substring(suffix + 1);
        this.packageName = component != null
                ? component.packageName
                : origin.name().substring(0, Math.max(0, origin.name().lastIndexOf('/')));
        RuntimeClass superclass = origin.superclass();
        int above = superclass == null ? 0 : superclass.display.length;
        this.display = superclass == null ? new RuntimeClass[1] : Arrays.copyOf(superclass.display, above + 1);
        this.display[above] = this;
        this.depth = component != null || Modifier.isInterface(origin.accessFlags()) ? Integer.MAX_VALUE : above;
        this.allInterfaces = collectInterfaces(origin);
        long bits = 0;
        for (RuntimeClass each : allInterfaces) {
            bits |= 1L << each.serial;
        }
        this.interfaceBits = bits;
    }

    private static RuntimeClass[] collectInterfaces(Origin origin) {
        RuntimeClass[] inherited =
                origin.superclass() == null ? new RuntimeClass[0] : origin.superclass().allInterfaces;
        if (origin.interfaces().isEmpty()) {
            return inherited;
        }
        Set<RuntimeClass> all = new LinkedHashSet<>();
        for (GuestClass direct : origin.interfaces()) {
            all.add((RuntimeClass) direct);
            all.addAll(Arrays.asList(((RuntimeClass) direct).allInterfaces));
        }
        all.addAll(Arrays.asList(inherited));
        return all.toArray(new RuntimeClass[0]);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean isSubtypeOf(GuestClass other) {
        RuntimeClass target = (RuntimeClass) other;
        if (target.depth < display.length) {
            return display[target.depth] == target;
        }
        return target == this || (target.depth == Integer.MAX_VALUE && isSecondarySubtypeOf(target));
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isSecondarySubtypeOf(RuntimeClass target) {
        if (target.component != null) {
            return component != null && component.isSubtypeOf(target.component);
        }
        if ((interfaceBits >>> target.serial & 1) != 0) {
            for (RuntimeClass each : allInterfaces) {
                if (each == target) {
                    return true;
                }
            }
        }
        return false;
    }

    /** All its supertypes, itself excepted. */
    List<RuntimeClass> supertypes() {
        List<RuntimeClass> all = new ArrayList<>(Arrays.asList(display).subList(0, display.length - 1));
        all.addAll(Arrays.asList(allInterfaces));
        return all;
    }

    @Override
    public @Nullable GuestMethod select(GuestMethod resolved) {
        return dispatch.select(this, (RuntimeMethod) resolved);
    }

    /** Whether its bytes are the JDK's own. */
    public boolean isTrusted() {
        return origin.trusted();
    }

    /** Whether its annotations may speak to the VM. */
    boolean isPrivileged() {
        return origin.privileged();
    }

    public boolean hasFinalizer() {
        return hasFinalizer;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public String name() {
        return origin.name();
    }

    @Override
    public String javaName() {
        return javaName;
    }

    @Override
    public String packageName() {
        return packageName;
    }

    @Override
    public int accessFlags() {
        return origin.accessFlags();
    }

    @Override
    public Kind kind() {
        return origin.kind();
    }

    @Override
    public @Nullable RuntimeClass superclass() {
        return origin.superclass();
    }

    @Override
    public List<GuestClass> interfaces() {
        return origin.interfaces();
    }

    @Override
    public @Nullable RuntimeClass componentType() {
        return component;
    }

    @Override
    public GuestClass arrayClass(GuestThread thread) {
        RuntimeClass known = arrayClass;
        return known != null ? known : kernel.classMaker().makeArray(thread, this);
    }

    @Override
    public @Nullable GuestClass peekArrayClass() {
        return arrayClass;
    }

    @Override
    public KernelNamespace namespace() {
        return origin.namespace();
    }

    @Override
    public GuestModule module() {
        if (module == null) {
            module = component != null ? component.module() : kernel.modules().moduleOf(this);
        }
        return module;
    }

    @Override
    public @Nullable ClassFile file() {
        return origin.file();
    }

    @Override
    public RuntimePool pool() {
        RuntimePool known = pool;
        return known != null ? known : makePool();
    }

    private synchronized RuntimePool makePool() {
        RuntimePool known = pool;
        if (known == null) {
            known = new KernelPool(kernel, this);
            pool = known;
        }
        return known;
    }

    @Override
    public boolean isHidden() {
        return origin.hidden() && component == null;
    }

    @Override
    public boolean isUnloadable() {
        return !origin.domain().permanent;
    }

    @Override
    public GuestClass nestHost(GuestThread thread) {
        GuestClass host = peekNestHost();
        if (host == null) {
            host = Nests.validatedHost(thread, this);
            nestHost = host;
        }
        return host;
    }

    /** Its nest host, if that is known with no class loading. */
    public @Nullable GuestClass peekNestHost() {
        GuestClass host = nestHost;
        boolean claimsHost = !isHidden() && file() instanceof ClassFile file && file.nestHostIndex() != 0;
        return host != null || claimsHost ? host : this;
    }

    @Override
    public Shape shape() {
        return Objects.requireNonNull(shape);
    }

    @Override
    public Root mirror() {
        return Objects.requireNonNull(mirror);
    }

    @Override
    public Root statics() {
        return Objects.requireNonNull(statics, "the class declares no static field");
    }

    @Override
    public Root retain(int ref) {
        return origin.domain().retain(ref);
    }

    @Override
    public List<GuestField> fields() {
        return members.fields;
    }

    @Override
    public List<GuestMethod> methods() {
        return members.methods;
    }

    @Override
    public @Nullable GuestMethod declaredMethod(String name, String descriptor) {
        return members.method(name, descriptor);
    }

    @Override
    public GuestField field(String name) {
        for (RuntimeClass type = this; type != null; type = type.superclass()) {
            for (GuestField field : type.fields()) {
                if (field.name().equals(name)) {
                    return field;
                }
            }
        }
        throw new IllegalStateException(this + " has no field " + name);
    }

    @Override
    public GuestMethod method(String name, String descriptor) {
        for (RuntimeClass type = this; type != null; type = type.superclass()) {
            if (type.declaredMethod(name, descriptor) instanceof GuestMethod method) {
                return method;
            }
        }
        throw new IllegalStateException(this + " has no method " + name + descriptor);
    }

    @Override
    public State state() {
        return state;
    }

    @Override
    public boolean isInitialized() {
        return state == State.INITIALIZED;
    }

    @Override
    public void link(GuestThread thread) {
        if (state == State.LOADED) {
            ClassLinking.link(thread, this);
        }
    }

    @Override
    public void initialize(GuestThread thread) {
        if (!isInitialized()) {
            Initialization.initialize(thread, this);
        }
    }

    @Override
    public boolean allowsFastAllocation() {
        return fastAllocation;
    }
}
