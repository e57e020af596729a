package vm.api.event;

/** Something that happened in a VM. Events are records with typed fields; only listeners turn them into text. */
public interface Event {}
