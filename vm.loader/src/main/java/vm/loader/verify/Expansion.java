package vm.loader.verify;

import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.RET;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.bytecode.Instructions;

/**
 * Copies each block of a method once for each chain of subroutine calls that reaches it. A {@code jsr} becomes a null,
 * which stands in for the return address, and a jump; a {@code ret} becomes a jump. Inference says which subroutines a
 * block is inside and which one a {@code ret} leaves, so the result does just what was verified.
 */
final class Expansion {
    private static final int MAX_CODE_LENGTH = 0xFFFF;

    /** One copy of a block. */
    private static final class Copy {
        final int block;
        /** The {@code jsr} instructions that are under way, outermost first. */
        final List<Integer> calls;

        int start;
        int end;

        Copy(int block, List<Integer> calls) {
            this.block = block;
            this.calls = calls;
        }
    }

    private final MethodContext method;
    private final Inference flow;
    private final byte[] code;
    private final Map<List<Integer>, Map<Integer, Copy>> byCalls = new LinkedHashMap<>();
    private final List<Copy> copies = new ArrayList<>();
    private CodeBuffer out = new CodeBuffer(false);

    Expansion(MethodContext method, Inference flow) {
        this.method = method;
        this.flow = flow;
        this.code = method.code;
    }

    MethodBody run() {
        // Writing a copy finds the copies that it leads to.
        copyOf(0, List.of());
        for (int i = 0; i < copies.size(); i++) {
            write(copies.get(i), null);
            for (ExceptionHandler handler : method.handlers) {
                targetOf(handler, copies.get(i));
            }
            checkFits(copies.size());
        }
        copies.clear();
        for (Map<Integer, Copy> inOrder : byCalls.values()) {
            copies.addAll(inOrder.values());
        }
        // One pass places the copies, and the next can then get the jumps right.
        boolean far = writeAll(false) > Short.MAX_VALUE;
        if (far) {
            checkFits(writeAll(true));
        }
        writeAll(far);
        return new ExpandedBody(method.body, out.code(), out.origins(), handlers());
    }

    private static void checkFits(int length) {
        Rejection.unless(length <= MAX_CODE_LENGTH, "Code is too large once its subroutines are expanded");
    }

    /** The copy of a block that control reaches under some calls, less those that it leaves by going there. */
    private Copy copyOf(int block, List<Integer> callsBefore) {
        List<Integer> calls = new ArrayList<>();
        for (int call : callsBefore) {
            if (flow.frameAt(block).subroutines.contains(method.subroutineCalledAt(call))) {
                calls.add(call);
            }
        }
        Map<Integer, Copy> siblings = byCalls.computeIfAbsent(calls, _ -> new TreeMap<>());
        Copy copy = siblings.get(block);
        if (copy == null) {
            copy = new Copy(block, calls);
            siblings.put(block, copy);
            copies.add(copy);
        }
        return copy;
    }

    private int writeAll(boolean far) {
        out = new CodeBuffer(far);
        for (int i = 0; i < copies.size(); i++) {
            Copy copy = copies.get(i);
            copy.start = out.length();
            write(copy, i + 1 < copies.size() ? copies.get(i + 1) : null);
            copy.end = out.length();
        }
        return out.length();
    }

    private void write(Copy copy, @Nullable Copy following) {
        int end = flow.endOf(copy.block);
        Copy next = null;
        for (int bci = copy.block; bci < end; bci = Instructions.next(code, bci)) {
            out.origin = bci;
            int opcode = Instructions.generalOpcode(code, bci);
            if (MethodContext.isSubroutineCall(opcode)) {
                out.put(ACONST_NULL);
                List<Integer> calls = new ArrayList<>(copy.calls);
                calls.add(bci);
                next = copyOf(method.subroutineCalledAt(bci), calls);
            } else if (opcode == RET) {
                out.jump(GOTO, returnPoint(copy).start);
            } else {
                writeOrdinary(bci, opcode, copy.calls);
                boolean runsOut = Instructions.next(code, bci) == end && Instructions.fallsThrough(opcode);
                next = runsOut ? copyOf(end, copy.calls) : null;
            }
        }
        if (next != null && next != following) {
            out.jump(GOTO, next.start);
        }
        checkFits(out.length() / 2);
    }

    private void writeOrdinary(int bci, int opcode, List<Integer> calls) {
        int[] targets = Instructions.targets(code, bci).clone();
        for (int i = 0; i < targets.length; i++) {
            targets[i] = copyOf(targets[i], calls).start;
        }
        if (Instructions.isSwitch(opcode)) {
            out.putSwitch(code, bci, targets);
        } else if (targets.length > 0) {
            out.jump(opcode, targets[0]);
        } else {
            for (int at = bci; at < Instructions.next(code, bci); at++) {
                out.put(code[at]);
            }
        }
    }

    private Copy returnPoint(Copy ret) {
        int depth = 0;
        while (method.subroutineCalledAt(ret.calls.get(depth)) != flow.subroutineLeftAt(ret.block)) {
            depth++;
        }
        return copyOf(Instructions.next(code, ret.calls.get(depth)), ret.calls.subList(0, depth));
    }

    /** Null if the handler does not cover the copy. */
    private @Nullable Copy targetOf(ExceptionHandler handler, Copy copy) {
        boolean covers = copy.block >= handler.start() && copy.block < handler.end();
        return covers ? copyOf(handler.target(), copy.calls) : null;
    }

    private List<ExceptionHandler> handlers() {
        List<ExceptionHandler> handlers = new ArrayList<>();
        for (ExceptionHandler handler : method.handlers) {
            Copy previous = null;
            for (Copy copy : copies) {
                Copy target = targetOf(handler, copy);
                if (target != null) {
                    int start = target == previous ? handlers.removeLast().start() : copy.start;
                    handlers.add(new ExceptionHandler(start, copy.end, target.start, handler.catchTypeIndex()));
                }
                previous = target;
            }
        }
        return List.copyOf(handlers);
    }
}
