package vm.api.gc;

/** Is shown a reference, never null, and answers where that object is now. */
@FunctionalInterface
public interface ReferenceUpdater {
    int update(int ref);
}
