package vm.jit.parse;

import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.jit.ir.Condition;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.runtime.VmCode;

/** Parses tests of an object's class. */
final class Types {
    private final Unit unit;
    private final Builder builder;

    Types(Unit unit) {
        this.unit = unit;
        this.builder = unit.builder;
    }

    /** 0 for null. */
    Node classId(Node object) {
        GuestClass exact = builder.typeOf(object).exact();
        if (object.isConstant() || (exact != null && builder.isNonNull(object))) {
            return builder.integer(exact == null || object.isConstant() ? 0 : exact.id());
        }
        return builder.pure(Op.CLASS_ID, Kind.INT, 0, null, null, object);
    }

    Comparison hasClass(Node object, GuestClass type) {
        return Comparison.of(Condition.EQUAL, classId(object), builder.integer(type.id()));
    }

    /** Gives 0 or 1. */
    Node isInstance(Node object, GuestClass type) {
        ObjectType known = builder.typeOf(object);
        if (object.isConstant() || (known.isExact() && !known.isSubtypeOf(type))) {
            return builder.integer(0);
        }
        if (known.isSubtypeOf(type) && builder.isNonNull(object)) {
            return builder.integer(1);
        }
        return builder.ask(Stub.IS_INSTANCE, unit.linkage.typeTest(type), classId(object));
    }

    Comparison canCast(Node object, GuestClass type) {
        if (object.isConstant() || isTop(type) || builder.typeOf(object).isSubtypeOf(type)) {
            return builder.isNonZero(builder.integer(1));
        }
        if (!builder.isNonNull(object)) {
            return builder.isNonZero(builder.ask(Stub.CAN_CAST, unit.linkage.typeTest(type), classId(object)));
        }
        return ObjectType.subtypeOf(type).isExact()
                ? hasClass(object, type)
                : builder.isNonZero(isInstance(object, type));
    }

    Node checkCast(Node object, GuestClass type) {
        unit.throwing.check(canCast(object, type), VmCode.classCast(type), object);
        return object;
    }

    /** The check of {@code aastore}, for an array that is not null. */
    void checkStore(Node array, Node value) {
        if (value.isConstant() || (value.op == Op.LOAD && value.inputs.length == 2 && value.inputs[0].equals(array))) {
            return;
        }
        GuestClass exact = builder.typeOf(array).exact();
        GuestClass component = exact == null ? null : exact.componentType();
        Comparison fits = component != null
                ? canCast(value, component)
                : builder.isNonZero(
                        builder.ask(Stub.CAN_STORE, unit.linkage.storeTest, classId(array), classId(value)));
        unit.throwing.check(fits, VmCode.ARRAY_STORE, value);
    }

    private static boolean isTop(GuestClass type) {
        return type.superclass() == null && !type.isPrimitive();
    }
}
