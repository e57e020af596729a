package vm.api.engine;

import vm.api.model.GuestClass;

/** The table through which a frame's {@linkplain Frames#site site} names its layout. Usable from any host thread. */
public interface FrameLayouts {
    /** Returns the layout's id, which is never 0 and is good until {@code owner} is unloaded. */
    int register(GuestClass owner, FrameLayout layout);

    /** Forgets a layout early. No frame may use it any more. */
    void unregister(GuestClass owner, int id);
}
