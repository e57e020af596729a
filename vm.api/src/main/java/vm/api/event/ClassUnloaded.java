package vm.api.event;

import vm.api.model.GuestClass;

/** A class is gone. Emitted while the world is stopped; its mirror and statics must not be touched. */
public record ClassUnloaded(GuestClass type) implements Event {}
