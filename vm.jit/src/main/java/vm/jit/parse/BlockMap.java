package vm.jit.parse;

import static vm.bytecode.Opcodes.IINC;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.model.GuestMethod;
import vm.bytecode.FrameStates;
import vm.bytecode.Instructions;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.Loop;

/** The basic blocks of a method's bytecode, as reached from one entry, in the order in which they are parsed. */
final class BlockMap {
    private final int[] starts;
    private final int[] orderByBci;
    private final Map<Integer, BitSet> loopLocals = new HashMap<>();
    private final boolean isIrreducible;

    BlockMap(GuestMethod method, int entryBci) {
        byte[] code = method.body().code();
        Skeleton skeleton = new Skeleton(method, entryBci);
        List<Block> blocks = skeleton.graph.blocks();
        starts = new int[blocks.size()];
        orderByBci = new int[code.length];
        skeleton.blocks.forEach((bci, block) -> {
            starts[block.order] = bci;
            orderByBci[bci] = block.order;
        });
        for (Loop loop : Loop.findAll(skeleton.graph)) {
            BitSet written = new BitSet();
            loop.blocks.forEach(block -> written.or(Objects.requireNonNull(skeleton.writtenLocals.get(block))));
            loopLocals.put(loop.header.order, written);
        }
        isIrreducible = hasOtherCycles(blocks);
    }

    static BlockMap of(GuestMethod method) {
        return method.attachment(BlockMap.class, key -> new BlockMap(key, 0));
    }

    int start(int order) {
        return starts[order];
    }

    /** The order of the block that starts at a bytecode index, or 0 if none does. */
    int orderAt(int bci) {
        return orderByBci[bci];
    }

    /** Whether some loop has several entries, so that any block may be reached after it has been parsed. */
    boolean isIrreducible() {
        return isIrreducible;
    }

    /** The locals that the loop with this header writes, or null if the block is no header. */
    @Nullable
    BitSet localsWrittenInLoop(int order) {
        return loopLocals.get(order);
    }

    private boolean hasOtherCycles(List<Block> blocks) {
        for (Block block : blocks) {
            for (Block successor : block.successors) {
                if (successor.order <= block.order && !loopLocals.containsKey(successor.order)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A graph with an empty block for each of the bytecode's. */
    private static final class Skeleton {
        final Graph graph = new Graph();
        final Map<Integer, Block> blocks = new HashMap<>();
        final Map<Block, BitSet> writtenLocals = new HashMap<>();
        private final Deque<Integer> open = new ArrayDeque<>();

        Skeleton(GuestMethod method, int entryBci) {
            graph.entry.linkTo(blockAt(entryBci));
            while (!open.isEmpty()) {
                scan(method.body(), FrameStates.of(method), open.pop());
            }
            graph.orderBlocks();
        }

        private Block blockAt(int bci) {
            return blocks.computeIfAbsent(bci, _ -> {
                open.push(bci);
                return graph.newBlock(1);
            });
        }

        private void scan(MethodBody body, FrameStates states, int start) {
            byte[] code = body.code();
            Block block = blockAt(start);
            BitSet written = new BitSet();
            writtenLocals.put(block, written);
            int end = start;
            boolean fallsThrough;
            do {
                int opcode = Instructions.generalOpcode(code, end);
                if (Instructions.isStore(opcode) || opcode == IINC) {
                    written.set(Instructions.localIndex(code, end));
                }
                for (int target : Instructions.targets(code, end)) {
                    block.linkTo(blockAt(target));
                }
                fallsThrough = Instructions.fallsThrough(opcode);
                end = Instructions.next(code, end);
            } while (fallsThrough && !states.isBlockStart(end));
            for (ExceptionHandler handler : body.handlers()) {
                if (handler.start() < end && start < handler.end()) {
                    block.linkTo(blockAt(handler.target()));
                }
            }
            if (fallsThrough) {
                block.linkTo(blockAt(end));
            }
        }
    }
}
