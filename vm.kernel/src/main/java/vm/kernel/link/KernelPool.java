package vm.kernel.link;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.engine.Constant;
import vm.api.engine.LinkedCall;
import vm.api.engine.RuntimePool;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.kernel.boot.Kernel;

/** A class's run-time constant pool: it remembers the first outcome of each resolution, be it an answer or an error. */
public final class KernelPool implements RuntimePool {
    private final Kernel kernel;
    private final GuestClass owner;
    private final ConstantPool symbols;

    /** By pool index. Read with no lock, since outcomes are immutable or safely published already. */
    private final @Nullable Object[] entries;

    /** The outcome of each {@code invokedynamic} instruction, by method slot and bytecode index. */
    private final Map<Long, Object> callSites = new ConcurrentHashMap<>(0);

    public KernelPool(Kernel kernel, GuestClass owner) {
        this.kernel = kernel;
        this.owner = owner;
        this.symbols = Objects.requireNonNull(owner.file()).pool();
        this.entries = new Object[symbols.size()];
    }

    @Override
    public ConstantPool symbols() {
        return symbols;
    }

    @Override
    public GuestClass resolveClass(GuestThread thread, int index) {
        return (GuestClass) resolve(thread, index, 0);
    }

    @Override
    public @Nullable GuestClass peekClass(int index) {
        return (GuestClass) peek(index);
    }

    @Override
    public GuestField resolveField(GuestThread thread, GuestMethod method, int bci) {
        GuestField field = (GuestField) resolve(thread, operand(method, bci), 0);
        try {
            return Instructions.checkField(method, opcode(method, bci), field);
        } catch (Refusal refusal) {
            throw raise(thread, refusal);
        }
    }

    @Override
    public @Nullable GuestField peekField(GuestMethod method, int bci) {
        GuestField field = (GuestField) peek(operand(method, bci));
        try {
            return field == null ? null : Instructions.checkField(method, opcode(method, bci), field);
        } catch (Refusal _) {
            return null;
        }
    }

    @Override
    public LinkedCall resolveCall(GuestThread thread, GuestMethod method, int bci) {
        int opcode = opcode(method, bci);
        if (opcode == Instructions.INVOKEDYNAMIC) {
            return resolveCallSite(thread, siteKey(method, bci), operand(method, bci));
        }
        MethodReference reference = (MethodReference) resolve(thread, operand(method, bci), 0);
        try {
            return Instructions.linkCall(owner, opcode, reference);
        } catch (Refusal refusal) {
            throw raise(thread, refusal);
        }
    }

    @Override
    public @Nullable LinkedCall peekCall(GuestMethod method, int bci) {
        int opcode = opcode(method, bci);
        if (opcode == Instructions.INVOKEDYNAMIC) {
            return callSites.get(siteKey(method, bci)) instanceof LinkedCall call ? call : null;
        }
        MethodReference reference = (MethodReference) peek(operand(method, bci));
        try {
            return reference == null ? null : Instructions.linkCall(owner, opcode, reference);
        } catch (Refusal _) {
            return null;
        }
    }

    @Override
    public Constant resolveConstant(GuestThread thread, int index) {
        return resolveConstant(thread, index, 0);
    }

    /** The depth counts the dynamic constants that wait for this one as an argument. */
    Constant resolveConstant(GuestThread thread, int index, int depth) {
        return asConstant(resolve(thread, index, depth));
    }

    @Override
    public @Nullable Constant peekConstant(int index) {
        Object value = peek(index);
        return value == null ? null : asConstant(value);
    }

    private static Constant asConstant(Object value) {
        return value instanceof GuestClass type ? new Constant(Kind.REFERENCE, 0, type.mirror()) : (Constant) value;
    }

    private Object resolve(GuestThread thread, int index, int depth) {
        Object known = entries[index];
        if (known != null && !(known instanceof Failure)) {
            return known;
        }
        try (var _ = thread.scope()) {
            Object own = known == null ? attempt(thread, index, depth) : null;
            return deliver(thread, own == null ? Objects.requireNonNull(known) : settle(index, own), own);
        }
    }

    private Object attempt(GuestThread thread, int index, int depth) {
        try {
            try {
                return switch (symbols.tag(index)) {
                    case ConstantPool.STRING,
                            ConstantPool.METHOD_TYPE,
                            ConstantPool.METHOD_HANDLE,
                            ConstantPool.DYNAMIC -> invokeLinking(thread).constant(index, depth);
                    default -> Objects.requireNonNull(resolver(thread).resolve(index));
                };
            } catch (Refusal refusal) {
                throw refusal.raise(thread);
            }
        } catch (GuestException _) {
            return Failure.ofPending(kernel, thread, owner);
        }
    }

    private @Nullable Object peek(int index) {
        Object outcome = entries[index];
        if (outcome == null) {
            try {
                Object found = resolver(null).resolve(index);
                outcome = found == null ? null : settle(index, found);
            } catch (Refusal _) {
                return null;
            }
        }
        return outcome instanceof Failure ? null : outcome;
    }

    private synchronized Object settle(int index, Object outcome) {
        Object first = entries[index];
        if (first != null) {
            return first;
        }
        entries[index] = outcome;
        return outcome;
    }

    private LinkedCall resolveCallSite(GuestThread thread, Long key, int index) {
        try (var _ = thread.scope()) {
            Object known = callSites.get(key);
            if (known != null) {
                return (LinkedCall) deliver(thread, known, null);
            }
            Object own;
            try {
                own = invokeLinking(thread).callSite(index);
            } catch (GuestException _) {
                own = Failure.ofPending(kernel, thread, owner);
            }
            Object first = callSites.putIfAbsent(key, own);
            return (LinkedCall) deliver(thread, first == null ? own : first, own);
        }
    }

    /** Returns or throws the outcome that counts, which need not be that of this thread's own attempt. */
    private Object deliver(GuestThread thread, Object outcome, @Nullable Object own) {
        if (outcome instanceof Failure failure) {
            throw outcome == own ? failure.raiseOriginal(thread) : failure.raiseAgain(kernel, thread);
        }
        return outcome;
    }

    private static GuestException raise(GuestThread thread, Refusal refusal) {
        try (var _ = thread.scope()) {
            return refusal.raise(thread);
        }
    }

    private Resolver resolver(@Nullable GuestThread thread) {
        return new Resolver(kernel, owner, this, thread);
    }

    private InvokeLinking invokeLinking(GuestThread thread) {
        return new InvokeLinking(kernel, owner, this, thread);
    }

    private static long siteKey(GuestMethod method, int bci) {
        return (long) method.slot() << 32 | bci;
    }

    private static int opcode(GuestMethod method, int bci) {
        return method.body().code()[bci] & 0xFF;
    }

    private static int operand(GuestMethod method, int bci) {
        byte[] code = method.body().code();
        return (code[bci + 1] & 0xFF) << 8 | (code[bci + 2] & 0xFF);
    }
}
