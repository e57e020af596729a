package vm.jit.parse;

import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.jit.ir.Condition;
import vm.jit.ir.Location;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.ir.Trap;
import vm.jit.runtime.Allocation;
import vm.jit.runtime.VmCode;

/** Parses allocation and the accesses of fields and arrays. */
final class HeapAccess {
    private final Unit unit;
    private final Builder builder;
    private final ConstantFields constants;

    HeapAccess(Unit unit) {
        this.unit = unit;
        this.builder = unit.builder;
        this.constants = new ConstantFields(unit);
    }

    /** Returns false, having ended the path, if the class's initialisation has not even begun. */
    boolean requireInitialized(GuestClass type) {
        if (type.isInitialized()) {
            return true;
        }
        if (type.state() != GuestClass.State.INITIALIZING) {
            builder.exitUnreached();
            return false;
        }
        // In the class's own static code, its initialisation has begun on this thread, or ended.
        GuestMethod current = builder.at().method;
        if (!(current.isStatic() && current.owner().equals(type))) {
            builder.attempt(Stub.AWAIT_CLASS, type, builder.replayState());
        }
        return true;
    }

    void accessField(int opcode) {
        Activation at = builder.at();
        GuestField field = at.pool.peekField(at.method, at.bci);
        if (field == null) {
            builder.exitUnreached();
            return;
        }
        if (field.isStatic() && !requireInitialized(field.owner())) {
            return;
        }
        Node value = opcode == PUTFIELD || opcode == PUTSTATIC ? at.pop() : null;
        Node holder = field.isStatic() ? unit.values.object(field.owner().statics()) : unit.throwing.nonNull(at.pop());
        if (value == null) {
            at.push(loadField(field, holder));
        } else {
            storeField(field, holder, value);
        }
    }

    Node loadField(GuestField field, Node holder) {
        Node constant = constants.field(field, holder);
        if (constant != null) {
            return constant;
        }
        Node value = load(Location.of(field), field.isVolatile(), holder);
        if (value.kind == Kind.REFERENCE && value.data instanceof Location from && field.equals(from.field())) {
            value.type = ObjectType.declared(field.owner(), field.descriptor());
        }
        if (field.isVolatile()) {
            builder.fence(Stub.AFTER_VOLATILE_LOAD, null);
        }
        return value;
    }

    private void storeField(GuestField field, Node holder, Node value) {
        if (field.isVolatile()) {
            builder.fence(Stub.BEFORE_VOLATILE_STORE, null);
        }
        store(Location.of(field), unit.values.narrow(field.kind(), value), holder);
        if (field.isVolatile()) {
            builder.fence(Stub.AFTER_VOLATILE_STORE, null);
        }
    }

    /** Of an array that is not null. */
    Node length(Node array) {
        if (array.data == Stub.NEW_ARRAY) {
            return array.inputs[0];
        }
        GuestClass type = array.type.exact();
        if (array.op == Op.OBJECT && type != null && type.isArray()) {
            return builder.integer(ObjectLayout.length(Values.refOf(array)));
        }
        return builder.pure(Op.LENGTH, Kind.INT, 0, null, null, array);
    }

    void loadElement(Kind kind) {
        Activation at = builder.at();
        Node index = at.pop();
        Node array = at.pop();
        checkElement(array, index);
        at.push(element(kind, array, index));
    }

    /** The index has been checked. */
    Node element(Kind kind, Node array, Node index) {
        Node value = constants.element(kind, array, index);
        if (value == null) {
            value = load(Location.elements(kind), false, array, index);
            // The array's type may be known on this path only, and so must the element's be.
            GuestClass type = builder.typeOf(array).bound();
            if (kind == Kind.REFERENCE && type != null) {
                builder.facts.addType(builder.path(), value, ObjectType.declared(type.componentType()));
            }
        }
        return value;
    }

    void storeElement(Kind kind) {
        Activation at = builder.at();
        Node value = at.pop();
        Node index = at.pop();
        Node array = at.pop();
        checkElement(array, index);
        if (kind == Kind.REFERENCE) {
            unit.types.checkStore(array, value);
        }
        Node stored = kind == Kind.BYTE ? byteElement(array, value) : unit.values.narrow(kind, value);
        store(Location.elements(kind), stored, array, index);
    }

    /** {@code bastore} keeps only the lowest bit in an array of booleans. */
    private Node byteElement(Node array, Node value) {
        GuestClass booleans = unit.vm.classes().primitiveArray(Kind.BOOLEAN);
        Comparison isBooleans = value.isBoolean ? null : unit.types.hasClass(array, booleans);
        if (isBooleans == null || builder.holds(isBooleans)) {
            return unit.values.narrow(Kind.BOOLEAN, value);
        }
        if (builder.holds(isBooleans.opposite())) {
            return unit.values.narrow(Kind.BYTE, value);
        }
        if (unit.mayPrune(Trap.Reason.RECEIVER)) {
            builder.guard(isBooleans.opposite(), Trap.Reason.RECEIVER);
            return unit.values.narrow(Kind.BYTE, value);
        }
        Join join = new Join(builder);
        Path bytes = builder.split(isBooleans, builder.frequency() / 2, builder.frequency() / 2);
        join.add(unit.values.narrow(Kind.BOOLEAN, value));
        builder.resume(bytes);
        join.add(unit.values.narrow(Kind.BYTE, value));
        return Objects.requireNonNull(join.mergeValue());
    }

    private void checkElement(Node array, Node index) {
        Node length = length(unit.throwing.nonNull(array));
        unit.throwing.check(
                Comparison.of(Condition.IN_BOUNDS, index, length), VmCode.INDEX_OUT_OF_BOUNDS, index, length);
    }

    private Node load(Location location, boolean isVolatile, Node... place) {
        Facts.Key key = new Facts.Key(location.identity(), Op.LOAD, 0, place);
        Node value = isVolatile ? null : builder.recall(key);
        if (value == null) {
            value = builder.add(Op.LOAD, location.kind().onStack(), place);
            value.data = location;
            builder.facts.addContents(builder.path(), location, key, value);
        }
        return value;
    }

    /** The value has been narrowed, so that it is what a load would give. */
    private void store(Location location, Node value, Node... place) {
        Node store = builder.effect(Op.STORE, Kind.VOID, place);
        store.addInput(value);
        store.data = location;
        builder.facts.forgetContents(builder.path(), location);
        builder.facts.addContents(
                builder.path(), location, new Facts.Key(location.identity(), Op.LOAD, 0, place), value);
    }

    /** Gives null if the path has ended. */
    @Nullable
    Node newInstance(GuestClass type) {
        if (type.allowsFastAllocation()) {
            return fresh(builder.attempt(Stub.NEW_INSTANCE, Allocation.of(type), builder.replayState()), type);
        }
        if (!requireInitialized(type)) {
            return null;
        }
        return fresh(builder.attempt(Stub.NEW_SPECIAL_INSTANCE, type, builder.replayState()), type);
    }

    Node newArray(GuestClass type, Node length) {
        return fresh(builder.attempt(Stub.NEW_ARRAY, Allocation.of(type), builder.replayState(), length), type);
    }

    Node newMultiArray(GuestClass type, int dimensions) {
        Node[] lengths = unit.invocations.withoutGaps(builder.at().popSlots(dimensions));
        Node array = unit.invocations.addCall(VmCode.newMultiArray(type, dimensions), Kind.REFERENCE, lengths);
        unit.throwing.afterCall();
        return fresh(array, type);
    }

    private static Node fresh(Node object, GuestClass type) {
        object.type = ObjectType.exactly(type);
        object.isNonNull = true;
        return object;
    }
}
