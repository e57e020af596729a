package vm.api.gc;

/** The bytes that one part of the heap holds in objects, and has taken from the heap's budget. */
public record SpaceUsage(String name, long used, long committed) {}
