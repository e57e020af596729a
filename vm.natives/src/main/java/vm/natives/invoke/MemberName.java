package vm.natives.invoke;

import java.lang.reflect.Modifier;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Strings;

/** A view of one of the guest's {@code MemberName} objects. */
record MemberName(GuestThread thread, Handle object, MemberName.Fields fields) {
    static final int GET_FIELD = 1;
    static final int GET_STATIC = 2;
    static final int PUT_FIELD = 3;
    static final int PUT_STATIC = 4;
    static final int INVOKE_VIRTUAL = 5;
    static final int INVOKE_STATIC = 6;
    static final int INVOKE_SPECIAL = 7;
    static final int INVOKE_INTERFACE = 9;

    private static final int KIND_SHIFT = 24;
    private static final int KIND_MASK = 0xF;

    /** {@code vmtarget} holds a method's id, or a field's slot. */
    record Fields(GuestField clazz, GuestField name, GuestField type, GuestField flags, GuestField vmtarget) {
        Fields(GuestClass type) {
            this(
                    type.field("clazz"),
                    type.field("name"),
                    type.field("type"),
                    type.field("flags"),
                    type.field("vmtarget"));
        }
    }

    GuestClass owner() {
        return thread.vm().classes().ofMirror(object.get(fields.clazz));
    }

    String name() {
        return thread.vm().strings().toHost(object.get(fields.name));
    }

    int referenceKind() {
        return object.getInt(fields.flags) >>> KIND_SHIFT & KIND_MASK;
    }

    boolean isField() {
        return (object.getInt(fields.flags) & MemberFlags.FIELD) != 0;
    }

    /** The library gives a type as a {@code MethodType}, a {@code Class} or a descriptor. */
    String descriptor() {
        Classes classes = thread.vm().classes();
        Handle type = object.get(fields.type);
        GuestClass form = type.type();
        if (!form.name().equals("java/lang/invoke/MethodType")) {
            return form.name().equals("java/lang/Class")
                    ? classes.ofMirror(type).descriptor()
                    : thread.vm().strings().toHost(type);
        }
        StringBuilder descriptor = new StringBuilder("(");
        Handle parameters = type.get(form.field("ptypes"));
        for (int i = 0; i < parameters.length(); i++) {
            descriptor.append(classes.ofMirror(parameters.element(i)).descriptor());
        }
        GuestClass result = classes.ofMirror(type.get(form.field("rtype")));
        return descriptor.append(')').append(result.descriptor()).toString();
    }

    /** The field that it has been bound to. */
    GuestField field() {
        return owner().fields().get(object.getInt(fields.vmtarget));
    }

    void bind(GuestField field, boolean isSetter) {
        int kind = field.isStatic() ? (isSetter ? PUT_STATIC : GET_STATIC) : (isSetter ? PUT_FIELD : GET_FIELD);
        bind(field.owner(), MemberFlags.of(field), kind, field.slot());
    }

    /**
     * Binds it to a method, with the kind of call that is really needed.
     *
     * @param named the class through which the method was found
     * @param exact whether the call is to skip virtual dispatch
     */
    void bind(GuestMethod method, GuestClass named, boolean exact) {
        GuestClass owner = method.owner();
        int kind = INVOKE_VIRTUAL;
        if (method.isStatic()) {
            kind = INVOKE_STATIC;
        } else if (exact || !method.isOverridable()) {
            kind = INVOKE_SPECIAL;
        } else if (owner.isInterface() && redeclaresMethodOfObject(method)) {
            owner = objectClass();
        } else if (owner.isInterface() && named.isInterface()) {
            kind = INVOKE_INTERFACE;
        } else if (owner.isInterface()) {
            owner = named;
        }
        bind(owner, MemberFlags.of(method), kind, method.id());
    }

    private boolean redeclaresMethodOfObject(GuestMethod method) {
        GuestMethod ofObject = objectClass().declaredMethod(method.name(), method.descriptor());
        return ofObject != null && Modifier.isPublic(ofObject.accessFlags());
    }

    private GuestClass objectClass() {
        return thread.vm().classes().boot(thread, "java/lang/Object");
    }

    private void bind(GuestClass owner, int flags, int kind, int target) {
        object.set(fields.clazz, thread.handle(owner.mirror()));
        object.set(fields.flags, flags | kind << KIND_SHIFT);
        object.set(fields.vmtarget, target);
    }

    /** Fills in the name and the type of a bound member, if they are missing. */
    void expand() {
        Strings strings = thread.vm().strings();
        GuestMethod method = isField() ? null : thread.vm().linker().targetOf(object.ref());
        if (object.get(fields.name).isNull()) {
            object.set(fields.name, strings.intern(thread, method == null ? field().name() : method.name()));
        }
        if (object.get(fields.type).isNull()) {
            object.set(
                    fields.type, strings.toGuest(thread, method == null ? field().descriptor() : method.descriptor()));
        }
    }
}
