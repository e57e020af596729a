package vm.natives.management;

import java.util.List;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Reads {@code java.lang.Thread} objects without running guest code. */
final class ThreadFields {
    static final int INDEFINITELY = 0x10;
    static final int SLEEPING = 0x40;
    static final int IN_OBJECT_WAIT = 0x100;
    static final int PARKED = 0x200;
    static final int BLOCKED = 0x400;

    private final GuestField id;
    private final GuestField name;
    private final GuestField parkBlocker;
    private final GuestField holder;
    private final GuestField status;
    private final GuestField daemon;
    private final GuestField priority;

    ThreadFields(GuestThread thread) {
        GuestClass type = thread.vm().classes().boot(thread, "java/lang/Thread");
        id = type.field("tid");
        name = type.field("name");
        parkBlocker = type.field("parkBlocker");
        holder = type.field("holder");
        GuestClass holderType = thread.vm().classes().boot(thread, "java/lang/Thread$FieldHolder");
        status = holderType.field("threadStatus");
        daemon = holderType.field("daemon");
        priority = holderType.field("priority");
    }

    List<Handle> platformThreads(GuestThread caller) {
        return caller.vm().threads().all().stream()
                .map(thread -> caller.handle(thread.threadObject()))
                .filter(this::isPlatformThread)
                .toList();
    }

    boolean isPlatformThread(Handle thread) {
        return isConstructed(thread) && !thread.type().name().equals("java/lang/ThreadBuilders$BoundVirtualThread");
    }

    boolean isConstructed(Handle thread) {
        return !thread.isNull() && !thread.get(holder).isNull() && !name(thread).isNull();
    }

    long id(Handle thread) {
        return thread.getLong(id);
    }

    Handle name(Handle thread) {
        return thread.get(name);
    }

    Handle parkBlocker(Handle thread) {
        return thread.get(parkBlocker);
    }

    int status(Handle thread) {
        return thread.get(holder).getInt(status);
    }

    boolean isDaemon(Handle thread) {
        return thread.get(holder).getBoolean(daemon);
    }

    int priority(Handle thread) {
        return thread.get(holder).getInt(priority);
    }
}
