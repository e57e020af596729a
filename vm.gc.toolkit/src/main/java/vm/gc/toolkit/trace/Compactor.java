package vm.gc.toolkit.trace;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.LargeSpace;

/** Slides a space's marked objects together, in their order, with no copy reserve. Workers take a block at a time. */
public final class Compactor {
    /** A smaller space is done before the workers would wake. */
    private static final int LEAST_SHARED_BLOCKS = 16;

    private final Tracing tracing;
    private final Bitmap marks;
    private final Forwarding forwarding;

    public Compactor(Tracing tracing, Bitmap marks) {
        this.tracing = tracing;
        this.marks = marks;
        forwarding = new Forwarding(tracing.memory, marks);
    }

    /**
     * Compacts a heap that has just been marked and consists of these two spaces, and leaves no mark set.
     *
     * @param starts if not null, gets the bit of each small object's new place
     * @return the bytes moved
     */
    public long compact(BumpSpace small, LargeSpace large, @Nullable Bitmap starts) {
        large.sweep(marks::get);
        List<LargeSpace.Extent> extents = large.extents();
        Plan plan = new Plan(small.blocks());
        Slider[] sliders = new Slider[plan.blocks.length < LEAST_SHARED_BLOCKS ? 1 : tracing.workers.count()];
        for (int i = 0; i < sliders.length; i++) {
            sliders[i] = new Slider(tracing.world, forwarding, plan, starts);
        }

        share(sliders, plan.blocks.length, Slider::measure);
        plan.assignPlaces(forwarding);
        for (LargeSpace.Extent extent : extents) {
            forwarding.setGroupEntry(extent.object(), extent.object());
        }
        tracing.world.roots().visitAll(forwarding);
        share(
                sliders,
                extents.size(),
                (slider, index) -> slider.correctLarge(extents.get(index).address()));
        share(sliders, plan.blocks.length, Slider::slide);

        small.clear(marks);
        large.clear(marks);
        small.truncate(plan.blocksFilled, plan.top, plan.liveBytes);
        long moved = 0;
        for (Slider slider : sliders) {
            moved += slider.bytesMoved;
        }
        return moved;
    }

    /** Hands out the indices below {@code count} in ascending order. */
    private void share(Slider[] sliders, int count, ObjIntConsumer<Slider> task) {
        if (sliders.length == 1) {
            for (int index = 0; index < count; index++) {
                task.accept(sliders[0], index);
            }
            return;
        }
        AtomicInteger next = new AtomicInteger();
        tracing.workers.run(worker -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                task.accept(sliders[worker], index);
            }
        });
    }
}
