package vm.api.event;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * One VM's event bus. Listeners run on the thread that emits, perhaps while the world is stopped, so they must be quick
 * and must not call the guest. A source asks {@link #isWanted} before it builds an event.
 */
public final class Events {
    private final Map<Class<?>, List<Consumer<Event>>> listeners = new ConcurrentHashMap<>();

    public <E extends Event> void listen(Class<E> type, Consumer<? super E> listener) {
        listeners.computeIfAbsent(type, _ -> new CopyOnWriteArrayList<>()).add(e -> listener.accept(type.cast(e)));
    }

    public boolean isWanted(Class<? extends Event> type) {
        return listeners.containsKey(type);
    }

    public void emit(Event event) {
        for (Consumer<Event> listener : listeners.getOrDefault(event.getClass(), List.of())) {
            listener.accept(event);
        }
    }
}
