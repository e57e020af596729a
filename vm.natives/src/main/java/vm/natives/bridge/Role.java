package vm.natives.bridge;

/** What an argument or a result means to the bridge, beyond a value to copy. {@link BridgeList} spells these in lower case. */
enum Role {
    /** Nothing more. Spelt {@code _}, or left out. */
    VALUE,
    /** An int that is a descriptor's number. A {@code FileDescriptor} needs no role for this. */
    FD,
    /** A descriptor, as a number or a {@code FileDescriptor}, that the native closes. */
    CLOSED,
    /** A descriptor's number, which becomes part of the result if the native succeeds. */
    TAKEN,
    /** An array or object that the native fills in. */
    OUT,
    /** New descriptors: an int result, two in a long result, or those left in a {@code FileDescriptor} or int array. */
    OPENED,
    /** An int array of descriptors, which the native replaces with new ones. */
    SWAPPED,
    /** A directory stream: as a result a new one, and as an argument one that the native closes. */
    DIRECTORY;

    static Role of(String word) {
        return switch (word) {
            case "_", "" -> VALUE;
            case "fd" -> FD;
            case "closed" -> CLOSED;
            case "taken" -> TAKEN;
            case "out" -> OUT;
            case "opened" -> OPENED;
            case "swapped" -> SWAPPED;
            case "directory" -> DIRECTORY;
            default -> throw new IllegalArgumentException("unknown role " + word);
        };
    }
}
