package vm.api.gc;

/** Why a pause happens. */
public enum Cause {
    ALLOCATION("Allocation Failure", false),
    /** The next step is {@code OutOfMemoryError}: clear all soft references and free all that can be freed. */
    LAST_RESORT("Last ditch collection", true),
    EXPLICIT("System.gc()", true),
    /** Class metadata has grown, so classes should be unloaded. */
    METADATA("Metadata GC Threshold", true),
    /** {@code --gc-stress}: move as many objects as is cheap. */
    STRESS("Stress", false),
    /** The collector asked through {@link World#pause}. */
    COLLECTOR("Collector Request", false);

    private final String label;
    private final boolean needsWholeHeap;

    Cause(String label, boolean needsWholeHeap) {
        this.label = label;
        this.needsWholeHeap = needsWholeHeap;
    }

    /** The words for logs, which are HotSpot's where it has any. */
    public String label() {
        return label;
    }

    /** Whether all that is unreachable now must be found, references cleared and classes unloaded, in this pause. */
    public boolean needsWholeHeap() {
        return needsWholeHeap;
    }
}
