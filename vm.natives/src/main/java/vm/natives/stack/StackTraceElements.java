package vm.natives.stack;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;
import vm.api.runtime.Strings;
import vm.natives.binding.GuestArrays;

/** Fills in the guest's {@code StackTraceElement} objects. */
public final class StackTraceElements {
    static final String CLASS_NAME = "java/lang/StackTraceElement";
    private static final int NATIVE_LINE = -2;

    private final GuestThread thread;
    private final Strings strings;
    private final GuestClass type;
    private final GuestField declaringClassObject;
    private final GuestField declaringClass;
    private final GuestField methodName;
    private final GuestField fileName;
    private final GuestField lineNumber;
    private final GuestField classLoaderName;
    private final GuestField moduleName;
    private final GuestField moduleVersion;
    private final GuestField nameOfLoader;

    public StackTraceElements(GuestThread thread) {
        this.thread = thread;
        this.strings = thread.vm().strings();
        this.type = thread.vm().classes().boot(thread, CLASS_NAME);
        this.declaringClassObject = type.field("declaringClassObject");
        this.declaringClass = type.field("declaringClass");
        this.methodName = type.field("methodName");
        this.fileName = type.field("fileName");
        this.lineNumber = type.field("lineNumber");
        this.classLoaderName = type.field("classLoaderName");
        this.moduleName = type.field("moduleName");
        this.moduleVersion = type.field("moduleVersion");
        this.nameOfLoader =
                thread.vm().classes().boot(thread, "java/lang/ClassLoader").field("name");
    }

    /** Makes a {@code StackTraceElement[]}. */
    public Handle of(Backtrace backtrace) {
        Handle elements = GuestArrays.allocate(thread, type, backtrace.depth());
        for (int i = 0; i < backtrace.depth(); i++) {
            elements.setElement(i, thread.handle(thread.vm().heap().newInstance(thread, type)));
        }
        fill(elements, backtrace.frames());
        return elements;
    }

    void fill(Handle elements, long[] frames) {
        for (int i = 0; i < Math.min(frames.length, elements.length()); i++) {
            try (HandleScope _ = thread.scope()) {
                fill(
                        elements.element(i),
                        Backtrace.methodOf(thread.vm().classes(), frames[i]),
                        Backtrace.bciOf(frames[i]));
            }
        }
    }

    void fill(Handle element, GuestMethod method, int bci) {
        GuestClass owner = method.owner();
        element.set(declaringClassObject, thread.handle(owner.mirror()));
        setText(element, declaringClass, owner.javaName());
        setText(element, methodName, method.name());
        setText(element, fileName, Objects.requireNonNull(owner.file()).sourceFile());
        setText(element, moduleName, owner.module().name());
        setText(element, moduleVersion, owner.module().version());
        element.set(lineNumber, method.isNative() ? NATIVE_LINE : method.body().line(bci));
        if (!owner.namespace().isBoot()) {
            element.set(classLoaderName, owner.namespace().loader(thread).get(nameOfLoader));
        }
    }

    private void setText(Handle element, GuestField field, @Nullable String text) {
        if (text != null) {
            element.set(field, strings.intern(thread, text));
        }
    }
}
