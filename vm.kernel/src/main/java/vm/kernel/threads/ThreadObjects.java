package vm.kernel.threads;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.runtime.Heap;

/** The fields of {@code java.lang.Thread} that the VM keeps true, by bare reference. */
final class ThreadObjects {
    // The library's values of threadStatus.
    static final int TERMINATED = 2;
    static final int RUNNABLE = 5;
    static final int SLEEPING = 0xE1;
    static final int WAITING = 0x191;
    static final int TIMED_WAITING = 0x1A1;
    static final int PARKED = 0x291;
    static final int TIMED_PARKED = 0x2A1;
    static final int BLOCKED = 0x401;

    final GuestClass type;
    private final Heap heap;
    private final int eetop;
    private final int interrupted;
    private final int holder;
    private final int status;
    private final int daemon;
    private final int stackSize;

    ThreadObjects(Heap heap, GuestClass threadClass, GuestClass holderClass) {
        this.heap = heap;
        this.type = threadClass;
        this.eetop = threadClass.field("eetop").offset();
        this.interrupted = threadClass.field("interrupted").offset();
        this.holder = threadClass.field("holder").offset();
        this.status = holderClass.field("threadStatus").offset();
        this.daemon = holderClass.field("daemon").offset();
        this.stackSize = holderClass.field("stackSize").offset();
    }

    long id(int thread) {
        return Memory.getLongVolatile(ObjectLayout.address(thread) + eetop);
    }

    void setId(int thread, long id) {
        Memory.putLongVolatile(ObjectLayout.address(thread) + eetop, id);
    }

    boolean isInterrupted(int thread) {
        return thread != 0 && Memory.getByte(ObjectLayout.address(thread) + interrupted) != 0;
    }

    /** Clears the interrupt, and says whether there was one. */
    boolean takeInterrupt(int thread) {
        boolean was = isInterrupted(thread);
        if (was) {
            Memory.putByte(ObjectLayout.address(thread) + interrupted, (byte) 0);
        }
        return was;
    }

    void setStatus(int thread, int value) {
        int fields = thread == 0 ? 0 : heap.load(thread, holder);
        if (fields != 0) {
            Memory.putIntVolatile(ObjectLayout.address(fields) + status, value);
        }
    }

    boolean isDaemon(int thread) {
        return Memory.getByte(ObjectLayout.address(heap.load(thread, holder)) + daemon) != 0;
    }

    long requestedStackSize(int thread) {
        return Memory.getLong(ObjectLayout.address(heap.load(thread, holder)) + stackSize);
    }
}
