package vm.api.gc;

/** The class library's side of {@code java.lang.ref}: where its fields lie, and the queue that it drains. */
public interface ReferenceObjects {
    /** The one reference field that {@link Shape#referenceOffsets} leaves out. */
    int referentOffset();

    /** {@code Reference.next}. A final reference is active while this is null; deactivating makes it refer to itself. */
    int nextOffset();

    /** {@code SoftReference.timestamp}, a long: the value of {@link #softClock} when the referent was last read. */
    int timestampOffset();

    /** Milliseconds at the end of the previous collection. */
    long softClock();

    /**
     * Notes a reference that the collector has cleared, or deactivated. From here on it is a strong root, so pass it at
     * its current address, and not from two threads at once. After the pause the kernel hands it to the library.
     */
    void enqueue(int reference);
}
