package vm.interp.switched;

import static vm.interp.switched.Slots.ONE;

import org.jspecify.annotations.Nullable;
import vm.api.engine.LinkedCall;
import vm.api.engine.LinkedCall.Dispatch;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Root;
import vm.bytecode.Operations;
import vm.bytecode.StackEffects;

/** The five invoke instructions, which linking has reduced to one {@link LinkedCall}. */
final class Calls {
    private Calls() {}

    /** Leaves the callee's exception pending, for the caller to check. */
    static long invoke(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        Call call = m.resolved[pc] instanceof Call known ? known : link(m, m.publish(thread, fp, pc, sp), pc);
        long arguments = sp - call.argumentBytes;
        GuestMethod target = call.method;
        if (call.checksReceiver) {
            int receiver = m.nonNull(thread, fp, pc, sp, arguments);
            if (call.dependsOnClass) {
                target = select(m, thread, fp, pc, sp, call, receiver);
            }
        }

        long calleeFp = m.end(fp);
        for (long offset = 0; offset != call.argumentBytes; offset += ONE) {
            Memory.putLong(calleeFp + offset, Memory.getLong(arguments + offset));
        }
        if (call.appendix != null) {
            Memory.putLong(calleeFp + call.argumentBytes, call.appendix.ref);
        }
        m.mark(fp, pc, arguments);
        long result = target.code.invoke(thread, calleeFp);
        if (call.resultBytes != 0) {
            Memory.putLong(arguments, result);
        }
        return arguments + call.resultBytes;
    }

    private static GuestMethod select(
            InterpretedMethod m, GuestThread thread, long fp, int pc, long sp, Call call, int receiver) {
        if (m.profiler != null) {
            m.profiler.countType(pc, receiver);
        }
        int classId = ObjectLayout.classId(receiver);
        Selection first = call.first;
        if (first != null && first.classId == classId) {
            return first.target;
        }
        GuestMethod target = Operations.select(m.publish(thread, fp, pc, sp), call.linked, m.classes.get(classId));
        if (first == null) {
            call.first = new Selection(classId, target);
        }
        return target;
    }

    /** A static call is not remembered until its class is initialised, since other threads must wait for that. */
    private static Call link(InterpretedMethod m, GuestThread thread, int pc) {
        LinkedCall linked = m.pool.resolveCall(thread, m.method, pc);
        GuestClass owner = linked.method().owner();
        boolean isStatic = linked.dispatch() == Dispatch.STATIC;
        if (isStatic) {
            owner.initialize(thread);
        }
        Call call = new Call(linked, StackEffects.pushed(m.pool.symbols(), m.code, pc));
        if (!isStatic || owner.isInitialized()) {
            m.resolved[pc] = call;
        }
        return call;
    }

    /** What one invoke instruction needs to know. */
    private static final class Call {
        private final LinkedCall linked;
        private final GuestMethod method;
        private final long argumentBytes;
        private final long resultBytes;
        private final boolean checksReceiver;
        private final boolean dependsOnClass;
        private final @Nullable Root appendix;

        /** An inline cache: most calls only ever meet one class. */
        private @Nullable Selection first;

        Call(LinkedCall linked, Kind result) {
            this.linked = linked;
            method = linked.method();
            argumentBytes = linked.stackSlots() * ONE;
            resultBytes = result.slots() * ONE;
            checksReceiver = linked.checksReceiver();
            dependsOnClass = linked.dispatch() == Dispatch.VIRTUAL || linked.requiredInterface() != null;
            appendix = linked.appendix();
        }
    }

    private record Selection(int classId, GuestMethod target) {}
}
