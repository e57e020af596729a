package vm.natives.management;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Samples of all live threads at one moment, with who waits for whom. */
final class ThreadCensus {
    final ThreadFields fields;
    private final List<ThreadSample> samples = new ArrayList<>();

    ThreadCensus(GuestThread thread) {
        fields = new ThreadFields(thread);
        GuestClass ownable =
                thread.vm().classes().boot(thread, "java/util/concurrent/locks/AbstractOwnableSynchronizer");
        thread.vm().threads().stopTheWorld(thread, () -> {
            for (GuestThread subject : thread.vm().threads().all()) {
                if (fields.isConstructed(thread.handle(subject.threadObject()))) {
                    samples.add(new ThreadSample(thread, subject, fields));
                }
            }
            samples.forEach(sample -> findBlockerOwner(sample, ownable));
        });
    }

    /** The management interface leaves virtual threads out. */
    List<ThreadSample> platformThreads() {
        return samples.stream()
                .filter(sample -> fields.isPlatformThread(sample.object))
                .toList();
    }

    @Nullable
    ThreadSample of(Handle threadObject) {
        return samples.stream()
                .filter(sample -> sample.object.isSame(threadObject))
                .findFirst()
                .orElse(null);
    }

    /** Each cycle of threads that wait for one another's monitors or, if asked, {@code java.util.concurrent} locks. */
    List<List<ThreadSample>> deadlocks(boolean withSynchronizers) {
        List<List<ThreadSample>> cycles = new ArrayList<>();
        Set<ThreadSample> seen = new HashSet<>();
        for (ThreadSample start : platformThreads()) {
            List<ThreadSample> path = new ArrayList<>();
            ThreadSample next = start;
            while (next != null && seen.add(next)) {
                path.add(next);
                boolean isStuck = next.wait == ThreadSample.Wait.ENTERING
                        || (withSynchronizers && next.wait == ThreadSample.Wait.PARKED);
                next = isStuck ? next.blockerOwner : null;
            }
            if (path.contains(next)) {
                cycles.add(path.subList(path.indexOf(next), path.size()));
            }
        }
        return cycles;
    }

    private void findBlockerOwner(ThreadSample waiter, GuestClass ownable) {
        Handle blocker = waiter.blocker;
        if (waiter.wait != ThreadSample.Wait.PARKED) {
            waiter.blockerOwner = samples.stream()
                    .filter(other -> other.owns(blocker))
                    .findFirst()
                    .orElse(null);
        } else if (blocker.isInstanceOf(ownable)) {
            ThreadSample owner = of(blocker.get(ownable.field("exclusiveOwnerThread")));
            waiter.blockerOwner = owner;
            if (owner != null && owner.synchronizers.stream().noneMatch(blocker::isSame)) {
                owner.synchronizers.add(blocker);
            }
        }
    }
}
