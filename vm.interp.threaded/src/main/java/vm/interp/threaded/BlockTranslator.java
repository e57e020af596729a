package vm.interp.threaded;

import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.IFEQ;
import static vm.bytecode.Opcodes.IFLE;
import static vm.bytecode.Opcodes.IFNE;
import static vm.bytecode.Opcodes.IF_ACMPNE;
import static vm.bytecode.Opcodes.IF_ICMPEQ;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.LCMP;
import static vm.bytecode.Opcodes.LOOKUPSWITCH;
import static vm.bytecode.Opcodes.TABLESWITCH;

import org.jspecify.annotations.Nullable;
import vm.api.engine.MethodProfile;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.bytecode.ExceptionHandlers;
import vm.bytecode.Instructions;

/**
 * Translates one {@link Block}: from its first instruction, through any forward jumps, up to a branch, a return or an
 * instruction that is not yet linked. Where it runs into another block it joins that, unless values are pending, which
 * are better used by a copy of the next few instructions than moved into place.
 */
final class BlockTranslator {
    private final Block block;
    private final ThreadedCode code;
    private final OperandStack stack;
    private final Scope at;
    private final byte[] bytes;

    /** The backward jump that translation has followed, if any, and how many statements came before it. */
    private @Nullable BackEdge backEdge;

    private int statementsBeforeBackEdge;
    private boolean ended;

    BlockTranslator(Block block) {
        this.block = block;
        this.code = block.code;
        this.stack = new OperandStack(code.method.body(), block.references);
        this.at = new Scope(code, stack);
        this.bytes = at.bytes;
        at.bci = block.bci;
    }

    Node translate() {
        translateInstruction(block.linked);
        boolean overlaps = false;
        while (!ended) {
            overlaps |= code.blocks.startsAt(at.bci);
            if (backEdge != null && !isAtLoopHead()) {
                abandonLoopHead(backEdge);
            } else if (backEdge == null && overlaps && isWorthJoining()) {
                join();
            } else {
                translateInstruction(null);
            }
        }
        return stack.chain();
    }

    private boolean isWorthJoining() {
        return stack.depth() == 0
                && stack.statementCount() > 0
                && !Instructions.isReturn(Instructions.opcode(bytes, at.bci));
    }

    private void join() {
        Node last = stack.lastStatement();
        if (last != null) {
            code.blocks.at(at.bci, Block.EMPTY_STACK).follow(last, 0);
        }
        ended = true;
    }

    private void translateInstruction(@Nullable Object resolved) {
        int opcode = Instructions.generalOpcode(bytes, at.bci);
        int next = Instructions.next(bytes, at.bci);
        Object linked = resolved;
        if (linked == null && (Linkage.isNeededBy(opcode) || Linkage.isTypeTest(opcode))) {
            linked = Linkage.peek(code.method, at.bci);
            if (linked == null) {
                cut(opcode, next);
                return;
            }
        }
        if (Instructions.isConditionalBranch(opcode)) {
            compareInts(opcode);
        } else if (!Instructions.fallsThrough(opcode)) {
            transfer(opcode);
        } else if (!fusesWithNext(opcode, linked, next)) {
            StraightTranslator.translate(at, opcode, linked);
            at.bci = next;
        }
    }

    private void transfer(int opcode) {
        switch (opcode) {
            case GOTO -> jump(Instructions.branchTarget(bytes, at.bci), stack.freeTemporary(stack.depth()), 0);
            case TABLESWITCH, LOOKUPSWITCH -> select(opcode == TABLESWITCH);
            case ATHROW -> {
                stack.flushBeneath(1);
                end(ThrowingNodes.raise(stack.pop(), at.faultSite()));
            }
            default -> exit(code.method.resultKind());
        }
    }

    /** Translates this instruction and the next as one, if they make a pair that is known. */
    private boolean fusesWithNext(int opcode, @Nullable Object linked, int next) {
        if (opcode != LCMP && opcode != INSTANCEOF && opcode != IINC) {
            return false;
        }
        int following = Instructions.generalOpcode(bytes, next);
        if (opcode == LCMP && following >= IFEQ && following <= IFLE) {
            at.bci = next;
            compareLongs(Condition.of(following));
        } else if (linked instanceof GuestClass type && (following == IFEQ || following == IFNE)) {
            boolean[] rest = stack.settleBeneath(1);
            Branch test = TypeTestNodes.ifInstance(type, code.vm.classTable(), at.typeProfile(), stack.pop());
            at.bci = next;
            branch(test, following == IFNE, rest);
        } else if (opcode == IINC && following == GOTO && stack.depth() == 0 && isBackward(next)) {
            int counter = Instructions.localIndex(bytes, at.bci);
            int step = Instructions.increment(bytes, at.bci);
            at.bci = next;
            jump(Instructions.branchTarget(bytes, next), counter, step);
        } else {
            return false;
        }
        return true;
    }

    private boolean isBackward(int bci) {
        return Instructions.branchTarget(bytes, bci) <= bci;
    }

    private void cut(int opcode, int next) {
        boolean[] references = stack.settleBeneath(0);
        Resolution resolution = new Resolution(block, at.safepointSite(), references);
        if (Linkage.isNeededBy(opcode)) {
            end(resolution);
            return;
        }
        int top = references.length - 1;
        boolean[] after = references.clone();
        after[top] = opcode == CHECKCAST;
        Node test = new UnresolvedTypeTest(stack.home(top), resolution);
        code.blocks.at(next, after).follow(test, 0);
        end(test);
    }

    private void jump(int target, int counter, int step) {
        if (target > at.bci) {
            at.bci = target;
            return;
        }
        boolean[] references = stack.settleBeneath(0);
        BackEdge edge = backEdge(target, references, counter, step);
        if (references.length == 0 && backEdge == null) {
            // Read on at the loop's head, in the hope that it is a test that can be fused with the jump.
            backEdge = edge;
            statementsBeforeBackEdge = stack.statementCount();
            at.bci = target;
        } else {
            end(edge);
        }
    }

    private BackEdge backEdge(int header, boolean[] references, int counter, int step) {
        Site site = code.sites.add(code, code.method, header, null, stack.referenceSlots());
        BackEdge edge = new BackEdge(site, counter, step);
        code.blocks.at(header, references).follow(edge, 0);
        return edge;
    }

    /** Whether the loop's head is still nothing but operands for its test. */
    private boolean isAtLoopHead() {
        return stack.statementCount() == statementsBeforeBackEdge;
    }

    private void abandonLoopHead(BackEdge edge) {
        while (!isAtLoopHead()) {
            stack.retractLastStatement();
        }
        backEdge = null;
        stack.emit(edge);
        ended = true;
    }

    private void compareInts(int opcode) {
        if (opcode < IF_ICMPEQ || opcode > IF_ACMPNE) {
            stack.push(Operand.ZERO);
        }
        Condition condition = Condition.of(opcode);
        Operand left = stack.get(stack.depth() - 2);
        Operand right = stack.get(stack.depth() - 1);
        if (left.isConstant() && right.isConstant() && backEdge == null) {
            stack.drop(2);
            fold(condition.holds((int) left.bits, (int) right.bits));
            return;
        }
        boolean[] rest = stack.settleBeneath(2);
        Operand b = stack.pop();
        Operand a = stack.pop();
        BackEdge edge = backEdge;
        if (edge != null && isAtLoopHead()) {
            backEdge = null;
            branch(condition.ofInts(edge, a, b), condition.jumpsIfTrue, rest);
        } else if (edge == null
                && condition.isTestForZero(b)
                && stack.isLastResult(a)
                && stack.lastStatement() instanceof Call call) {
            stack.retractLastStatement();
            branch(call.ifResultIsZero(), condition.jumpsIfTrue, rest);
        } else {
            branch(condition.ofInts(a, b), condition.jumpsIfTrue, rest);
        }
    }

    private void compareLongs(Condition condition) {
        boolean[] rest = stack.settleBeneath(4);
        Operand b = stack.pop(Kind.LONG);
        branch(condition.ofLongs(stack.pop(Kind.LONG), b), condition.jumpsIfTrue, rest);
    }

    private void fold(boolean jumps) {
        MethodProfile profile = code.profile;
        if (profile != null) {
            profile.branch(at.bci, 2)[jumps ? 1 : 0]++; // Or a compiler would take that way for cold.
        }
        if (jumps) {
            transfer(GOTO);
        } else {
            at.bci = Instructions.next(bytes, at.bci);
        }
    }

    private void branch(Branch test, boolean jumpsIfTrue, boolean[] references) {
        if (code.profile != null) {
            test.profile(code.profile.branch(at.bci, 2), jumpsIfTrue);
        }
        link(test, jumpsIfTrue ? 1 : 0, Instructions.branchTarget(bytes, at.bci), references);
        link(test, jumpsIfTrue ? 0 : 1, Instructions.next(bytes, at.bci), references);
        end(test);
    }

    private void select(boolean isTable) {
        boolean[] references = stack.settleBeneath(1);
        int cases = Instructions.caseCount(bytes, at.bci);
        long[] counts = code.profile == null ? null : code.profile.branch(at.bci, cases + 1);
        Switch node = isTable
                ? SwitchNodes.table(cases, counts, stack.pop(), Instructions.caseKey(bytes, at.bci, 0))
                : SwitchNodes.lookup(cases, counts, stack.pop(), keys(cases));
        for (int way = 0; way <= cases; way++) {
            link(node, way, Instructions.caseTarget(bytes, at.bci, way), references);
        }
        end(node);
    }

    private int[] keys(int cases) {
        int[] keys = new int[cases];
        for (int way = 0; way < cases; way++) {
            keys[way] = Instructions.caseKey(bytes, at.bci, way);
        }
        return keys;
    }

    private void link(Node from, int way, int target, boolean[] references) {
        if (target > at.bci) {
            code.blocks.at(target, references).follow(from, way);
        } else {
            from.link(way, backEdge(target, references, stack.home(references.length), 0));
        }
    }

    private void exit(Kind kind) {
        boolean unlocks = code.method.isSynchronized();
        stack.flushBeneath(unlocks ? 0 : kind.slots());
        Operand result = kind == Kind.VOID ? Operand.ZERO : stack.pop(kind);
        if (unlocks) {
            stack.emit(LockingNodes.exitMethod(code.vm.monitors()));
        } else if (backEdge == null
                && stack.lastStatement() instanceof Call call
                && (kind == Kind.VOID || stack.isFresh(result))
                && !ExceptionHandlers.anyCovers(code.method.body(), call.site.bci)) {
            // The callee's exception, like its result, is simply passed on.
            stack.retractLastStatement();
            result = Operand.tree(call, result.kind);
        }
        end(new Exit(NumberTranslator.narrowed(result, kind)));
    }

    private void end(Node last) {
        BackEdge edge = backEdge;
        if (edge != null) {
            abandonLoopHead(edge);
        } else {
            stack.emit(last);
            ended = true;
        }
    }
}
