package vm.gc.toolkit.space;

/** A part of the heap whose objects are treated alike. */
public abstract sealed class Space permits BumpSpace, LargeSpace, SizeClassSpace {
    final HeapMemory memory;
    final int tag;

    Space(HeapMemory memory) {
        this.memory = memory;
        this.tag = memory.newTag();
    }

    /** What {@link HeapMemory#tagOf} gives for this space's objects: a number from 1 to 31. */
    public final int tag() {
        return tag;
    }

    public final boolean holds(int ref) {
        return memory.tagOf(ref) == tag;
    }

    /** The bytes that have been handed out, as objects or as buffers. */
    public abstract long used();

    /** The bytes that this space holds of the heap. */
    public abstract long taken();

    /** Clears the bits that cover this space. */
    public abstract void clear(Bitmap bits);
}
