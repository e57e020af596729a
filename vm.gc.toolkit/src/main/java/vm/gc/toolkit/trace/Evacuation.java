package vm.gc.toolkit.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import vm.api.gc.Cause;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.LargeSpace;

/**
 * A trace that empties some spaces by copying their live objects. Large objects stay where they are. So do any for which
 * there is no room, and their blocks stay in their space.
 */
public final class Evacuation {
    final HeapMemory memory;
    final Trace trace;

    /** A bit for the tag of each space that is being collected. */
    final int condemned;

    private final LargeSpace large;
    private final List<BumpSpace> sources;
    private final List<Evacuator> evacuators = new ArrayList<>();

    /** Makes each thread's {@link Evacuator}, which decides where the copies go. */
    @FunctionalInterface
    public interface Destination {
        Evacuator newEvacuator(Evacuation evacuation);
    }

    public Evacuation(
            Tracing tracing, Cause cause, List<BumpSpace> sources, LargeSpace large, Destination destination) {
        this.memory = tracing.memory;
        this.large = large;
        this.sources = sources;
        int tags = 1 << large.tag();
        for (BumpSpace source : sources) {
            tags |= 1 << source.tag();
        }
        condemned = tags;
        trace = new Trace(tracing, cause, _ -> {
            evacuators.add(destination.newEvacuator(this));
            return evacuators.getLast();
        });
    }

    /** Copies everything into one space. */
    public static Destination into(BumpSpace target) {
        return evacuation -> new Evacuator(evacuation, target);
    }

    public Trace trace() {
        return trace;
    }

    /** After the trace: frees the dead large objects and the emptied blocks, and returns the bytes copied. */
    public long finish() {
        large.sweep(trace::isLive);
        NavigableSet<Long> keptPages = new TreeSet<>();
        long copied = 0;
        for (Evacuator evacuator : evacuators) {
            evacuator.finish();
            copied += evacuator.bytesCopied;
            while (evacuator.kept.size() > 0) {
                long object = ObjectLayout.address((int) evacuator.kept.pop());
                Evacuator.unkeep(object);
                keptPages.add(object & -HeapMemory.PAGE_SIZE);
            }
        }
        for (BumpSpace source : sources) {
            source.releaseExcept(block -> {
                Long page = keptPages.ceiling(block);
                return page != null && page < block + BumpSpace.BLOCK_SIZE;
            });
        }
        return copied;
    }
}
