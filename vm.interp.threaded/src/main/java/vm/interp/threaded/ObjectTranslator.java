package vm.interp.threaded;

import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.runtime.Monitors;
import vm.bytecode.Instructions;

/** Translates allocations, type tests and monitor instructions. */
final class ObjectTranslator {
    private ObjectTranslator() {}

    static void newInstance(Scope at, GuestClass type) {
        at.stack.flush();
        Site site = at.safepointSite();
        Node node = type.allowsFastAllocation()
                ? AllocationNodes.newInstance(type.id(), type.shape().instanceSize, type, site)
                : AllocationNodes.newAnyInstance(type, site);
        at.stack.emitValue(node, Kind.REFERENCE, true);
    }

    static void newArray(Scope at, GuestClass type) {
        at.stack.flushBeneath(1);
        Operand length = at.stack.pop();
        Node node = AllocationNodes.newArray(length, type.id(), type.shape().elementShift, type, at.safepointSite());
        at.stack.emitValue(node, Kind.REFERENCE, true);
    }

    static void newMultiArray(Scope at, GuestClass type) {
        OperandStack stack = at.stack;
        int dimensions = Instructions.dimensions(at.bytes, at.bci);
        stack.settleBeneath(0);
        stack.drop(dimensions);
        Node node = AllocationNodes.newMultiArray(stack.home(stack.depth()), dimensions, type, at.safepointSite());
        stack.emitValue(node, Kind.REFERENCE, true);
    }

    static void cast(Scope at, GuestClass type) {
        Operand object = at.stack.pop();
        Node node = TypeTestNodes.cast(type, at.code.vm.classTable(), at.typeProfile(), object, at.faultSite());
        at.stack.push(Operand.tree(node, Kind.REFERENCE, object));
    }

    static void isInstance(Scope at, GuestClass type) {
        Operand object = at.stack.pop();
        Node node = TypeTestNodes.isInstance(type, at.code.vm.classTable(), at.typeProfile(), object);
        at.stack.push(Operand.tree(node, Kind.BOOLEAN, object));
    }

    static void monitor(Scope at, boolean enters) {
        at.stack.flushBeneath(1);
        Operand object = at.stack.pop();
        Monitors monitors = at.code.vm.monitors();
        Site site = at.safepointSite();
        at.stack.emit(
                enters ? LockingNodes.enter(object, false, monitors, site) : LockingNodes.exit(object, monitors, site));
    }
}
