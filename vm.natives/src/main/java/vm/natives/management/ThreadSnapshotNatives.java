package vm.natives.management;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** What {@code HotSpotDiagnosticMXBean.dumpThreads} writes to a file. */
@NativesOf("jdk.internal.vm.ThreadSnapshot")
final class ThreadSnapshotNatives {
    private static final String LOCK = "jdk/internal/vm/ThreadSnapshot$ThreadLock";

    private final Vm vm;
    private final GuestClass type;

    ThreadSnapshotNatives(Vm vm, GuestClass type) {
        this.vm = vm;
        this.type = type;
    }

    @Native
    @Nullable
    Handle create(GuestThread thread, Handle subject) {
        ThreadCensus census = new ThreadCensus(thread);
        ThreadSample sample = census.of(subject);
        if (sample == null) {
            return null;
        }
        Handle snapshot = thread.handle(vm.heap().newInstance(thread, type));
        snapshot.set(type.field("name"), census.fields.name(subject));
        snapshot.set(type.field("threadStatus"), sample.status);
        snapshot.set(type.field("stackTrace"), ThreadInfos.stackTrace(thread, sample.frames));
        snapshot.set(type.field("locks"), locks(thread, sample));
        snapshot.set(type.field("blockerObject"), sample.blocker);
        snapshot.set(type.field("blockerTypeOrdinal"), sample.wait.libraryOrdinal);
        return snapshot;
    }

    private Handle locks(GuestThread thread, ThreadSample sample) {
        GuestClass lockType = vm.classes().boot(thread, LOCK);
        List<Handle> locks = new ArrayList<>();
        for (ThreadSample.HeldMonitor held : sample.monitors) {
            Handle lock = thread.handle(vm.heap().newInstance(thread, lockType));
            lock.set(lockType.field("depth"), held.depth());
            lock.set(lockType.field("obj"), held.object());
            locks.add(lock);
        }
        return GuestArrays.of(thread, LOCK, locks);
    }
}
