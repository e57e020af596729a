package vm.api.gc;

import java.util.function.IntFunction;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** What a collector needs to know of a class: how large its objects are and where their references lie. */
public final class Shape {
    /** How firmly an object holds its referent; {@link #STRONG} for anything but a {@code Reference}. */
    public enum Strength {
        STRONG,
        SOFT,
        WEAK,
        FINAL,
        PHANTOM
    }

    public final String name;

    /** In bytes; 0 for an array. */
    public final int instanceSize;

    /** The log of an element's size, for an array. */
    public final int elementShift;

    public final boolean isReferenceArray;

    /** Ascending offsets of an instance's reference fields, less a {@code Reference}'s referent. Not to be changed. */
    public final int[] referenceOffsets;

    public final Strength strength;

    /** A trace of the whole heap sets this for each live object's shape, which keeps its class loaded. */
    public boolean reached;

    private final IntFunction<String> fieldNames;

    private Shape(
            String name,
            int instanceSize,
            int elementShift,
            boolean isReferenceArray,
            int[] referenceOffsets,
            Strength strength,
            IntFunction<String> fieldNames) {
        this.name = name;
        this.instanceSize = instanceSize;
        this.elementShift = elementShift;
        this.isReferenceArray = isReferenceArray;
        this.referenceOffsets = referenceOffsets;
        this.strength = strength;
        this.fieldNames = fieldNames;
    }

    public static Shape instance(
            String name, int size, int[] referenceOffsets, Strength strength, IntFunction<String> fieldNames) {
        return new Shape(name, size, 0, false, referenceOffsets, strength, fieldNames);
    }

    public static Shape array(String name, int elementShift, boolean ofReferences) {
        IntFunction<String> elementNames = offset -> "[" + (offset - ObjectLayout.ELEMENTS >> elementShift) + "]";
        return new Shape(name, 0, elementShift, ofReferences, new int[0], Strength.STRONG, elementNames);
    }

    public boolean isArray() {
        return instanceSize == 0;
    }

    /** The size in bytes of the object of this shape at an address. */
    public long sizeAt(long address) {
        return instanceSize != 0
                ? instanceSize
                : ObjectLayout.arraySize(Memory.getInt(address + ObjectLayout.LENGTH_OFFSET), elementShift);
    }

    /** Names the reference at an offset, for messages. */
    public String slotName(int offset) {
        return fieldNames.apply(offset);
    }
}
