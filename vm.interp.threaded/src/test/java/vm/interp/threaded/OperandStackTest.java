package vm.interp.threaded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import vm.api.classfile.MethodBody;
import vm.api.engine.Frames;
import vm.api.memory.Memory;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;

/** Random blocks must leave the frame, and the order of their effects, as a plain stack machine does. */
class OperandStackTest {
    private static final int LOCALS = 3;
    private static final int MAX_STACK = 6;
    private static final int SLOTS = LOCALS + MAX_STACK + SiteTable.SPARE_SLOTS;

    private final long fp = Memory.allocate(SLOTS * Frames.SLOT);
    private final GuestThread thread = mock();
    private final MethodBody body = mock();

    @AfterEach
    void freeFrame() {
        Memory.free(fp);
    }

    @Test
    void deferringValuesChangesNothing() {
        when(body.maxLocals()).thenReturn(LOCALS);
        when(body.maxStack()).thenReturn(MAX_STACK);
        for (int seed = 0; seed < 5000; seed++) {
            new Trial(seed).check();
        }
    }

    private final class Trial {
        private final int seed;
        private final Random random;
        private final OperandStack stack;
        private final int[] locals = new int[LOCALS];
        private final List<Integer> model = new ArrayList<>();
        private final List<Integer> expectedEffects = new ArrayList<>();
        private final List<Integer> effects = new ArrayList<>();

        Trial(int seed) {
            this.seed = seed;
            this.random = new Random(seed);
            int depth = random.nextInt(MAX_STACK + 1);
            this.stack = new OperandStack(body, new boolean[depth]);
            for (int slot = 0; slot < LOCALS + depth; slot++) {
                int value = random.nextInt();
                Frames.set(fp, slot, value);
                if (slot < LOCALS) {
                    locals[slot] = value;
                } else {
                    model.add(value);
                }
            }
        }

        void check() {
            for (int i = random.nextInt(60); i > 0; i--) {
                step();
            }
            stack.settleBeneath(0);
            stack.emit(Exit.FIRST_SLOT);
            for (Node node = stack.chain(); !(node instanceof Exit); ) {
                node = node.run(thread, fp);
            }
            assertEquals(expectedEffects, effects, "seed " + seed);
            for (int slot = 0; slot < LOCALS + model.size(); slot++) {
                int expected = slot < LOCALS ? locals[slot] : model.get(slot - LOCALS);
                assertEquals(expected, Frames.getInt(fp, slot), "seed " + seed + ", slot " + slot);
            }
        }

        private void step() {
            int local = random.nextInt(LOCALS);
            int depth = model.size();
            int count = 1 + random.nextInt(2);
            int skipped = random.nextInt(3);
            int choice = random.nextInt(9);
            if (choice <= 1 && depth < MAX_STACK) {
                stack.push(Operand.slot(local, Kind.INT));
                model.add(locals[local]);
            } else if (choice == 2 && depth >= 1) {
                stack.store(local, Kind.INT);
                locals[local] = model.removeLast();
            } else if (choice == 3 && depth >= 1) {
                stack.push(NumberTranslator.plus(stack.pop(), 7));
                model.add(model.removeLast() + 7);
            } else if (choice == 4 && depth >= 2) {
                subtractWithEffect();
            } else if (choice == 5 && depth >= count + skipped && depth + count <= MAX_STACK) {
                stack.duplicate(count, skipped);
                model.addAll(depth - count - skipped, List.copyOf(model.subList(depth - count, depth)));
            } else if (choice == 6 && depth >= 2) {
                stack.swap();
                model.add(model.remove(/* index */ depth - 2));
            } else if (choice == 7 && depth >= 1) {
                stack.settleBeneath(1);
            } else if (choice == 8 && depth >= 1) {
                stack.flushUnlessLeaves(1);
                stack.drop(1);
                model.removeLast();
            }
        }

        private void subtractWithEffect() {
            Operand b = stack.pop();
            Operand a = stack.pop();
            stack.push(Operand.tree(new Logged(ArithmeticNodes.isub(a, b), effects), Kind.INT, a, b));
            int right = model.removeLast();
            model.add(model.removeLast() - right);
            expectedEffects.add(model.getLast());
        }
    }

    private static final class Logged extends Node {
        private final Node value;
        private final List<Integer> log;

        Logged(Node value, List<Integer> log) {
            this.value = value;
            this.log = log;
        }

        @Override
        long eval(GuestThread thread, long fp) {
            log.add((int) value.eval(thread, fp));
            return log.getLast();
        }

        @Override
        Node run(GuestThread thread, long fp) {
            return deliver(thread, fp, eval(thread, fp));
        }
    }
}
