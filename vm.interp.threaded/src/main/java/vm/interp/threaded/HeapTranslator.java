package vm.interp.threaded;

import vm.api.gc.Barriers.Need;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestField;
import vm.api.model.Kind;

/** Translates accesses to fields and array elements. */
final class HeapTranslator {
    private HeapTranslator() {}

    static void getField(Scope at, GuestField field) {
        at.stack.push(read(at, at.stack.pop(), field.offset(), field.kind(), field.isVolatile()));
    }

    static void length(Scope at) {
        at.stack.push(read(at, at.stack.pop(), ObjectLayout.LENGTH_OFFSET, Kind.INT, false));
    }

    static void getStatic(Scope at, GuestField field) {
        Kind kind = field.kind();
        if (kind != Kind.REFERENCE && field.isTrustedFinal() && field.owner().isInitialized()) {
            long address = ObjectLayout.address(field.owner().statics().ref) + field.offset();
            at.stack.push(Operand.constant(Memory.get(address, kind), kind));
        } else if (isPlainInt(at, kind) && !field.isVolatile()) {
            at.stack.push(Operand.tree(FieldsNodes.getStaticInt(field.owner().statics(), field.offset()), kind));
        } else {
            at.stack.push(read(at, staticsOf(field), field.offset(), kind, field.isVolatile()));
        }
    }

    private static Operand staticsOf(GuestField field) {
        return StraightTranslator.object(field.owner().statics());
    }

    private static boolean isPlainInt(Scope at, Kind kind) {
        return kind == Kind.INT || kind == Kind.FLOAT || (kind == Kind.REFERENCE && !at.needs(Need.LOAD));
    }

    private static Operand read(Scope at, Operand object, int offset, Kind kind, boolean isVolatile) {
        Site site = at.faultSite();
        boolean isInt = isPlainInt(at, kind);
        if (isVolatile && isInt) {
            return Operand.tree(FieldsNodes.getVolatileInt(object, offset, site), kind, object);
        }
        Operand value = object.isSlot() && (isInt || kind.slots() == 2 || kind == Kind.BOOLEAN)
                ? Operand.field(object.slot, offset, kind, site)
                : Operand.tree(getter(at, object, offset, isInt ? Kind.INT : kind, site), kind, object);
        return isVolatile ? Operand.tree(MovesNodes.acquire(value), kind, value) : value;
    }

    private static Node getter(Scope at, Operand object, int offset, Kind kind, Site site) {
        return switch (kind) {
            case BOOLEAN, BYTE -> FieldsNodes.getByte(object, offset, site);
            case CHAR -> FieldsNodes.getChar(object, offset, site);
            case SHORT -> FieldsNodes.getShort(object, offset, site);
            case LONG, DOUBLE -> FieldsNodes.getLong(object, offset, site);
            case REFERENCE -> FieldsNodes.getReference(object, offset, site, at.barriers());
            default -> FieldsNodes.getInt(object, offset, site);
        };
    }

    /** For a static field too. */
    static void putField(Scope at, GuestField field) {
        OperandStack stack = at.stack;
        Kind kind = field.kind();
        if (field.isVolatile()) {
            stack.flush();
            stack.emit(MovesNodes.beforeVolatileStore());
        }
        stack.flushBeneath(kind.slots() + (field.isStatic() ? 0 : 1));
        Operand value = stack.pop(kind);
        Operand object = field.isStatic() ? staticsOf(field) : stack.pop();
        stack.emit(setter(at, object, value, field.offset(), kind));
        if (field.isVolatile()) {
            stack.emit(MovesNodes.afterVolatileStore());
        }
    }

    private static Node setter(Scope at, Operand object, Operand value, int offset, Kind kind) {
        Site site = at.faultSite();
        if (kind == Kind.REFERENCE && at.needs(Need.STORE)) {
            return FieldsNodes.putReference(object, value, offset, site, at.barriers());
        }
        return switch (kind) {
            case BOOLEAN -> FieldsNodes.putByte(object, NumberTranslator.narrowed(value, kind), offset, site);
            case BYTE -> FieldsNodes.putByte(object, value, offset, site);
            case CHAR, SHORT -> FieldsNodes.putShort(object, value, offset, site);
            case LONG, DOUBLE -> FieldsNodes.putLong(object, value, offset, site);
            default -> FieldsNodes.putInt(object, value, offset, site);
        };
    }

    static void getElement(Scope at, Kind kind) {
        Operand index = at.stack.pop();
        Operand array = at.stack.pop();
        Site site = at.faultSite();
        Node node = switch (isPlainInt(at, kind) ? Kind.INT : kind) {
            case BYTE -> ElementsNodes.getByte(array, index, site);
            case CHAR -> ElementsNodes.getChar(array, index, site);
            case SHORT -> ElementsNodes.getShort(array, index, site);
            case LONG, DOUBLE -> ElementsNodes.getLong(array, index, site);
            case REFERENCE -> ElementsNodes.getReference(array, index, site, at.barriers());
            default -> ElementsNodes.getInt(array, index, site);
        };
        at.stack.push(Operand.tree(node, kind, array, index));
    }

    static void putElement(Scope at, Kind kind) {
        OperandStack stack = at.stack;
        stack.flushBeneath(2 + kind.slots());
        Operand value = stack.pop(kind);
        Operand index = stack.pop();
        Operand array = stack.pop();
        Site site = at.faultSite();
        stack.emit(
                switch (kind) {
                    case BYTE -> ElementsNodes.putByte(array, index, value, site, booleanArrayId(at));
                    case CHAR, SHORT -> ElementsNodes.putShort(array, index, value, site);
                    case LONG, DOUBLE -> ElementsNodes.putLong(array, index, value, site);
                    case REFERENCE -> ReferenceStoreNodes.store(site, array, index, value);
                    default -> ElementsNodes.putInt(array, index, value, site);
                });
    }

    private static int booleanArrayId(Scope at) {
        return at.code.vm.classes().primitiveArray(Kind.BOOLEAN).id();
    }
}
