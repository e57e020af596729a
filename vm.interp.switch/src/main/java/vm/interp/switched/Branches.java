package vm.interp.switched;

import static vm.bytecode.Opcodes.IFEQ;
import static vm.bytecode.Opcodes.IFGE;
import static vm.bytecode.Opcodes.IFGT;
import static vm.bytecode.Opcodes.IFLT;
import static vm.bytecode.Opcodes.IFNE;
import static vm.bytecode.Opcodes.IF_ACMPEQ;
import static vm.bytecode.Opcodes.IF_ACMPNE;
import static vm.bytecode.Opcodes.IF_ICMPEQ;
import static vm.bytecode.Opcodes.IF_ICMPGE;
import static vm.bytecode.Opcodes.IF_ICMPGT;
import static vm.bytecode.Opcodes.IF_ICMPLT;
import static vm.bytecode.Opcodes.IF_ICMPNE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.runtime.GuestThread;
import vm.bytecode.Instructions;

/** Decides where branches and switches lead, and counts that for the compiler. */
final class Branches {
    private static final int BRANCH_LENGTH = 3;

    private Branches() {}

    /** The test of a conditional branch that compares ints or references. */
    static boolean holds(int opcode, int a, int b) {
        return switch (opcode) {
            case IFEQ, IF_ICMPEQ, IF_ACMPEQ -> a == b;
            case IFNE, IF_ICMPNE, IF_ACMPNE -> a != b;
            case IFLT, IF_ICMPLT -> a < b;
            case IFGE, IF_ICMPGE -> a >= b;
            case IFGT, IF_ICMPGT -> a > b;
            default -> a <= b;
        };
    }

    static int branch(InterpretedMethod m, int pc, boolean taken) {
        if (m.profiler != null) {
            m.profiler.countBranch(pc, taken ? 1 : 0, 2);
        }
        return pc + (taken ? Instructions.s2(m.code, pc + 1) : BRANCH_LENGTH);
    }

    /** Both sorts of switch. */
    static int select(InterpretedMethod m, int pc, int key) {
        SwitchTable table;
        if (m.resolved[pc] instanceof SwitchTable known) {
            table = known;
        } else {
            table = new SwitchTable(m.code, pc);
            m.resolved[pc] = table;
        }
        int way = table.wayOf(key);
        if (m.profiler != null) {
            m.profiler.countBranch(pc, way, table.targets.length);
        }
        return table.targets[way];
    }

    /** Lets the VM stop a loop for a safepoint. Returns compiled code to go on in, if the loop has become hot. */
    static @Nullable Code backEdge(InterpretedMethod m, GuestThread thread, long fp, int header, long sp) {
        if (fp > thread.limit) {
            m.publish(thread, fp, header, sp).safepoint();
        }
        if (m.profiler != null && m.profiler.countBackEdge()) {
            return m.profiler.reportHotLoop(m.publish(thread, fp, header, sp), header);
        }
        return null;
    }

    /** A switch's table, decoded once. The last target is the default. */
    private static final class SwitchTable {
        private final int[] keys;
        private final int[] targets;

        SwitchTable(byte[] code, int pc) {
            targets = Instructions.targets(code, pc);
            keys = new int[targets.length - 1];
            for (int way = 0; way < keys.length; way++) {
                keys[way] = Instructions.caseKey(code, pc, way);
            }
        }

        int wayOf(int key) {
            int guess = keys.length == 0 ? 0 : key - keys[0]; // Right wherever keys are consecutive.
            if (guess >= 0 && guess < keys.length && keys[guess] == key) {
                return guess;
            }
            int way = Arrays.binarySearch(keys, key);
            return way >= 0 ? way : keys.length;
        }
    }
}
