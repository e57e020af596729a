package vm.jit.runtime;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Heap;
import vm.bytecode.Operations;
import vm.jit.ir.Location;
import vm.jit.ir.VirtualShape;

/** Makes, at an exit, the objects whose allocation the compiler removed. */
final class VirtualObjects {
    private final Map<Integer, Handle> made = new HashMap<>();
    private final GuestThread thread;
    private final long fp;

    private VirtualObjects(GuestThread thread, long fp) {
        this.thread = thread;
        this.fp = fp;
    }

    /**
     * Returns the objects by identity. If memory runs out it returns none, and leaves the error pending: the compiler
     * removes no object that could be needed after that. The compiled frame must be published.
     */
    static Map<Integer, Handle> make(GuestThread thread, long fp, ExitFrame innermost) {
        Handle pending = thread.takeException();
        VirtualObjects objects = new VirtualObjects(thread, fp);
        try {
            for (ExitFrame frame = innermost; frame != null; frame = frame.outer) {
                for (Source source : frame.sources) {
                    objects.make(source);
                }
            }
        } catch (GuestException e) {
            return Map.of();
        }
        thread.exception = pending.ref();
        return objects.made;
    }

    private void make(@Nullable Source source) {
        if (!(source instanceof Source.Virtual(VirtualShape shape, List<Source> values))
                || made.containsKey(shape.identity())) {
            return;
        }
        values.forEach(this::make);
        Heap heap = thread.vm().heap();
        Handle object = thread.handle(heap.newInstance(thread, shape.type()));
        made.put(shape.identity(), object);
        for (int i = 0; i < values.size(); i++) {
            Location field = shape.fields().get(i);
            Operations.putField(
                    heap.barriers(),
                    object.ref(),
                    field.offset(),
                    field.kind(),
                    values.get(i).read(fp, made));
        }
    }
}
