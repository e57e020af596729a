package vm.jit.parse;

import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.bytecode.ExceptionHandlers;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.ir.Trap;
import vm.jit.runtime.VmCode;

/** Parses all that ends abruptly: failed checks, calls that throw, and the search for a handler. */
final class Throws {
    private final Unit unit;
    private final Builder builder;

    Throws(Unit unit) {
        this.unit = unit;
        this.builder = unit.builder;
    }

    Node nonNull(Node object) {
        check(builder.isNonZero(object), VmCode.NULL_POINTER);
        return object;
    }

    /** Goes on where the test holds. Elsewhere the interpreter throws or, once that has happened, {@code fault} does. */
    void check(Comparison test, VmCode fault, Node... arguments) {
        if (builder.holds(test)) {
            return;
        }
        if (unit.mayPrune(Trap.Reason.CHECK)) {
            builder.guard(test, Trap.Reason.CHECK);
            return;
        }
        Path failed = builder.splitOffRare(test);
        Path passed = builder.suspend();
        builder.resume(failed);
        unit.invocations.addCall(fault, Kind.VOID, arguments);
        dispatchPending();
        builder.resume(passed);
    }

    /** Goes on where the call that was just added has returned normally. */
    void afterCall() {
        Comparison returned =
                builder.isNonZero(builder.add(Op.EXCEPTION, Kind.REFERENCE)).opposite();
        Activation at = builder.at();
        if (!mayBeNoticed()) {
            builder.guard(returned, null, null);
        } else if (unit.mayPrune(Trap.Reason.EXCEPTION)) {
            builder.guard(returned, at.stateWithoutStack(), at.trap(Trap.Reason.EXCEPTION));
        } else {
            Path thrown = builder.splitOffRare(returned);
            Path normal = builder.suspend();
            builder.resume(thrown);
            dispatchPending();
            builder.resume(normal);
        }
    }

    /** Leads the current path to the handlers of an exception that the current instruction throws, and ends it. */
    void dispatch(Node exception) {
        for (Activation at = builder.at(); at != null; at = at.caller) {
            for (ExceptionHandler handler : at.method.body().handlers()) {
                if (ExceptionHandlers.covers(handler, at.bci)) {
                    tryHandler(at, handler, exception);
                    if (builder.isDead()) {
                        return;
                    }
                }
            }
            if (at.method.isSynchronized()) {
                builder.fence(Stub.UNLOCK_METHOD, unit.vm.monitors());
            }
        }
        builder.effect(Op.SET_EXCEPTION, Kind.VOID, exception);
        builder.end(Op.UNWIND);
    }

    private void dispatchPending() {
        if (!mayBeNoticed()) {
            builder.end(Op.UNWIND);
            return;
        }
        Node exception = builder.add(Op.EXCEPTION, Kind.REFERENCE);
        exception.isNonNull = true;
        builder.effect(Op.SET_EXCEPTION, Kind.VOID, builder.zero(Kind.REFERENCE));
        dispatch(exception);
    }

    private void tryHandler(Activation at, ExceptionHandler handler, Node exception) {
        Path missed = null;
        if (handler.catchTypeIndex() != 0) {
            GuestClass type = at.pool.peekClass(handler.catchTypeIndex());
            if (type == null) {
                builder.effect(Op.SET_EXCEPTION, Kind.VOID, exception);
                builder.exit(at.stateWithoutStack(), at.trap(Trap.Reason.UNREACHED));
                return;
            }
            Comparison matches = builder.isNonZero(unit.types.isInstance(exception, type));
            if (builder.holds(matches.opposite())) {
                return;
            }
            if (!builder.holds(matches)) {
                missed = builder.split(matches, builder.frequency() / 2, builder.frequency() / 2);
            }
        }
        builder.path().replayState = null;
        at.flow.jump(at, handler.target(), at.valuesForHandler(handler.target(), exception));
        if (missed != null) {
            builder.resume(missed);
        }
    }

    /** Whether an exception here does more than leave the compiled method. */
    private boolean mayBeNoticed() {
        for (Activation at = builder.at(); at != null; at = at.caller) {
            if (at.method.isSynchronized() || ExceptionHandlers.anyCovers(at.method.body(), at.bci)) {
                return true;
            }
        }
        return false;
    }
}
