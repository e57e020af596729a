package vm.testkit.gc;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import vm.api.gc.ReferenceObjects;
import vm.api.gc.Roots;
import vm.api.gc.Shape;
import vm.api.gc.Shapes;
import vm.api.gc.World;
import vm.api.plugin.CoreOptions;
import vm.api.plugin.Options;

/** A VM as a collector sees it, with a class for each {@link Type}. */
public final class SimulatedWorld implements World {
    final SimulatedRoots roots;

    private final Options options;
    private final Runnable pause;
    private final Shapes shapes = new Shapes();
    private final Map<Type, Integer> classIds = new EnumMap<>(Type.class);

    /** The options must include {@code heap.max}. */
    public SimulatedWorld(Options options, Runnable pause) {
        this.options = options;
        this.pause = pause;
        Shape unloadable = Type.UNLOADABLE.newShape();
        for (Type type : Type.values()) {
            classIds.put(type, shapes.add(type == Type.UNLOADABLE ? unloadable : type.newShape()));
        }
        roots = new SimulatedRoots(unloadable);
    }

    public int classId(Type type) {
        return Objects.requireNonNull(classIds.get(type));
    }

    @Override
    public Options options() {
        return options;
    }

    @Override
    public long maxHeap() {
        return options.get(CoreOptions.HEAP_MAX);
    }

    @Override
    public long minHeap() {
        return options.get(CoreOptions.HEAP_MIN);
    }

    @Override
    public Shapes shapes() {
        return shapes;
    }

    @Override
    public Roots roots() {
        return roots;
    }

    @Override
    public ReferenceObjects referenceObjects() {
        return roots;
    }

    @Override
    public void pause() {
        pause.run();
    }
}
