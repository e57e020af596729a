package vm.interp.threaded;

import vm.api.gc.Barriers;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.GuestThread;
import vm.bytecode.Operations;

/** Handlers for array elements, by width as in {@link Fields}. */
final class Elements {
    private Elements() {}

    @Handler
    static int getByte(GuestThread thread, long fp, @In("SFT") int array, @In("AFT") int index, Site site) {
        return Memory.getByte(address(thread, fp, array, index, 0, site));
    }

    @Handler
    static int getChar(GuestThread thread, long fp, @In("SFT") int array, @In("AFT") int index, Site site) {
        return Memory.getChar(address(thread, fp, array, index, 1, site));
    }

    @Handler
    static int getShort(GuestThread thread, long fp, @In("ST") int array, @In("AT") int index, Site site) {
        return Memory.getShort(address(thread, fp, array, index, 1, site));
    }

    @Handler
    static int getInt(GuestThread thread, long fp, @In("SFT") int array, @In("AFT") int index, Site site) {
        return Memory.getInt(address(thread, fp, array, index, 2, site));
    }

    @Handler
    static long getLong(GuestThread thread, long fp, @In("SFT") int array, @In("AT") int index, Site site) {
        return Memory.getLong(address(thread, fp, array, index, 3, site));
    }

    @Handler
    static int getReference(
            GuestThread thread, long fp, @In("T") int array, @In("T") int index, Site site, Barriers barriers) {
        return barriers.load(array, address(thread, fp, array, index, 2, site));
    }

    @Handler
    static void putByte(
            GuestThread thread,
            long fp,
            @In("SFT") int array,
            @In("AT") int index,
            @In("AT") int value,
            Site site,
            int booleanArrayId) {
        Memory.putByte(
                address(thread, fp, array, index, 0, site), Operations.byteElement(array, booleanArrayId, value));
    }

    @Handler
    static void putShort(
            GuestThread thread, long fp, @In("SFT") int array, @In("AT") int index, @In("AT") int value, Site site) {
        Memory.putShort(address(thread, fp, array, index, 1, site), (short) value);
    }

    @Handler
    static void putInt(
            GuestThread thread, long fp, @In("SFT") int array, @In("AT") int index, @In("AT") int value, Site site) {
        Memory.putInt(address(thread, fp, array, index, 2, site), value);
    }

    @Handler
    static void putLong(
            GuestThread thread, long fp, @In("ST") int array, @In("AT") int index, @In("AT") long value, Site site) {
        Memory.putLong(address(thread, fp, array, index, 3, site), value);
    }

    /** The address of an element of {@code 1 << shift} bytes, after the null and bounds checks. */
    static long address(GuestThread thread, long fp, int array, int index, int shift, Site site) {
        if (!Operations.hasElement(array, index)) {
            throw Operations.missingElement(site.publish(thread, fp), array, index);
        }
        return ObjectLayout.element(array, index, shift);
    }
}
