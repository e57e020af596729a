package vm.api.event;

import vm.api.model.GuestClass;

/** A class was defined from a class file that came from {@code source}. */
public record ClassLoaded(GuestClass type, String source) implements Event {}
