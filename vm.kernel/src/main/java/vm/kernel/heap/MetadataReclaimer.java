package vm.kernel.heap;

import vm.api.runtime.Classes.Statistics;

/**
 * Has the host free the metadata of unloaded classes. That metadata is old by the time that it dies, and left alone the
 * host would grow its heap by gigabytes before it looked for old garbage.
 */
final class MetadataReclaimer {
    private static final long FEWEST_CLASSES = 2000;

    private final Runnable hostCollection;
    private long unloadedAtLastTime;

    MetadataReclaimer(Runnable hostCollection) {
        this.hostCollection = hostCollection;
    }

    /** Waits until as many classes have died as are alive, so that the cost for each stays constant. */
    void afterUnloading(Statistics classes) {
        long dead = classes.unloaded() - unloadedAtLastTime;
        if (dead >= Math.max(FEWEST_CLASSES, classes.loaded() - classes.unloaded())) {
            unloadedAtLastTime = classes.unloaded();
            hostCollection.run();
        }
    }
}
