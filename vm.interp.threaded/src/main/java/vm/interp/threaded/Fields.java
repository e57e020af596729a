package vm.interp.threaded;

import vm.api.gc.Barriers;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Root;
import vm.bytecode.Operations;

/** Handlers for fields, by width. A reference that needs no barrier counts as an int, and floats go as their bits. */
final class Fields {
    private Fields() {}

    @Handler
    static void nullCheck(GuestThread thread, long fp, @In("ST") int object, Site site) {
        Node.address(thread, fp, object, site);
    }

    @Handler
    static int getByte(GuestThread thread, long fp, @In("SFT") int object, int offset, Site site) {
        return Memory.getByte(Node.address(thread, fp, object, site) + offset);
    }

    @Handler
    static int getChar(GuestThread thread, long fp, @In("ST") int object, int offset, Site site) {
        return Memory.getChar(Node.address(thread, fp, object, site) + offset);
    }

    @Handler
    static int getShort(GuestThread thread, long fp, @In("ST") int object, int offset, Site site) {
        return Memory.getShort(Node.address(thread, fp, object, site) + offset);
    }

    @Handler
    static int getInt(GuestThread thread, long fp, @In("SFT") int object, int offset, Site site) {
        return Memory.getInt(Node.address(thread, fp, object, site) + offset);
    }

    @Handler
    static int getVolatileInt(GuestThread thread, long fp, @In("ST") int object, int offset, Site site) {
        int value = getInt(thread, fp, object, offset, site);
        Operations.afterVolatileLoad();
        return value;
    }

    @Handler
    static long getLong(GuestThread thread, long fp, @In("SFT") int object, int offset, Site site) {
        return Memory.getLong(Node.address(thread, fp, object, site) + offset);
    }

    @Handler
    static int getReference(
            GuestThread thread, long fp, @In("T") int object, int offset, Site site, Barriers barriers) {
        return barriers.load(object, Node.address(thread, fp, object, site) + offset);
    }

    @Handler
    static int getStaticInt(Root statics, int offset) {
        return Memory.getInt(ObjectLayout.address(statics.ref) + offset);
    }

    @Handler
    static void putByte(GuestThread thread, long fp, @In("ST") int object, @In("AT") int value, int offset, Site site) {
        Memory.putByte(Node.address(thread, fp, object, site) + offset, (byte) value);
    }

    @Handler
    static void putShort(
            GuestThread thread, long fp, @In("ST") int object, @In("AT") int value, int offset, Site site) {
        Memory.putShort(Node.address(thread, fp, object, site) + offset, (short) value);
    }

    @Handler
    static void putInt(GuestThread thread, long fp, @In("ST") int object, @In("AFT") int value, int offset, Site site) {
        Memory.putInt(Node.address(thread, fp, object, site) + offset, value);
    }

    @Handler
    static void putLong(
            GuestThread thread, long fp, @In("ST") int object, @In("AT") long value, int offset, Site site) {
        Memory.putLong(Node.address(thread, fp, object, site) + offset, value);
    }

    @Handler
    static void putReference(
            GuestThread thread,
            long fp,
            @In("SFT") int object,
            @In("AFT") int value,
            int offset,
            Site site,
            Barriers barriers) {
        barriers.store(object, Node.address(thread, fp, object, site) + offset, value);
    }
}
