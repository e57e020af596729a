package vm.api.runtime;

/** Closing it releases the handles made since it was opened, which must not be used again. */
public final class HandleScope implements AutoCloseable {
    private final GuestThread thread;
    private final int mark;

    HandleScope(GuestThread thread, int mark) {
        this.thread = thread;
        this.mark = mark;
    }

    @Override
    public void close() {
        thread.releaseHandles(mark);
    }
}
