package vm.natives.bridge;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import jdk.internal.access.SharedSecrets;
import org.jspecify.annotations.Nullable;

/** A native method of the host's own class library, linked on its first call. */
public final class HostMethod {
    /** Reflection is cheap to set up and a method handle is cheap to call, so only a busy native gets a handle. */
    private static final int REFLECTIVE_CALLS = 2000;

    private final String className;
    private final String name;
    private volatile @Nullable Method method;
    private volatile @Nullable MethodHandle spreader;
    private int calls;

    /** @param className with slashes */
    public HostMethod(String className, String name) {
        this.className = className;
        this.name = name;
    }

    /** Calls it with boxed arguments. The receiver of a static method is null. */
    public @Nullable Object call(@Nullable Object receiver, @Nullable Object... arguments)
            throws InvocationTargetException {
        MethodHandle handle = spreader;
        if (handle != null) {
            try {
                return (Object) handle.invokeExact(receiver, arguments);
            } catch (Throwable thrown) {
                throw new InvocationTargetException(thrown);
            }
        }
        try {
            if (++calls >= REFLECTIVE_CALLS) {
                spreader = spreaderOf(method());
            }
            return method().invoke(receiver, arguments);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot call the host's " + this, e);
        }
    }

    public int callInt(@Nullable Object receiver, @Nullable Object... arguments) throws InvocationTargetException {
        return (int) callLong(receiver, arguments);
    }

    public long callLong(@Nullable Object receiver, @Nullable Object... arguments) throws InvocationTargetException {
        return ((Number) Objects.requireNonNull(call(receiver, arguments))).longValue();
    }

    @Override
    public String toString() {
        return className + "." + name;
    }

    /** Initialises a class of the host's library, named with slashes. */
    static Class<?> hostClass(String className) {
        try {
            return Class.forName(className.replace('/', '.'), true, ClassLoader.getPlatformClassLoader());
        } catch (ClassNotFoundException e) {
            throw new LinkageError("the host JDK has no " + className, e);
        }
    }

    private Method method() {
        Method known = method;
        if (known == null) {
            known = link();
            method = known;
        }
        return known;
    }

    private Method link() {
        loadLibrary();
        Class<?> owner = hostClass(className);
        SharedSecrets.getJavaLangAccess()
                .addOpens(owner.getModule(), owner.getPackageName(), HostMethod.class.getModule());
        for (Method candidate : owner.getDeclaredMethods()) {
            if (Modifier.isNative(candidate.getModifiers())
                    && candidate.getName().equals(name)) {
                candidate.setAccessible(true);
                return candidate;
            }
        }
        throw new LinkageError("the host JDK has no native " + this);
    }

    /** Most classes load their own C library. Those of these packages count on another class having done it. */
    private void loadLibrary() {
        switch (className.substring(0, className.lastIndexOf('/'))) {
            case "sun/nio/ch" -> hostClass("sun/nio/ch/IOUtil");
            case "java/net" -> hostClass("java/net/InetAddress");
            case "com/sun/management/internal" -> hostClass("com/sun/management/internal/PlatformMBeanProviderImpl");
            default -> {}
        }
    }

    private static MethodHandle spreaderOf(Method method) throws IllegalAccessException {
        MethodHandle handle = MethodHandles.lookup().unreflect(method);
        if (Modifier.isStatic(method.getModifiers())) {
            handle = MethodHandles.dropArguments(handle, 0, Object.class);
        }
        return handle.asSpreader(Object[].class, method.getParameterCount())
                .asType(MethodType.methodType(Object.class, Object.class, Object[].class));
    }
}
