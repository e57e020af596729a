package vm.api.runtime;

/** A lasting reference to one object, which the collector keeps up to date. {@link vm.api.model.GuestClass#retain} makes one. */
public final class Root {
    /** Good until the reader's next safepoint. Only the kernel writes it. */
    public int ref;

    public Root(int ref) {
        this.ref = ref;
    }
}
