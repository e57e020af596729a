package vm.jit.parse;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import vm.jit.ir.Block;
import vm.jit.ir.FrameState;

/** A way through the graph whose last block is still open. */
final class Path {
    final Block block;

    /** The ids of the {@link Facts} that hold here. */
    final BitSet facts;

    /** A state since which nothing has happened that the interpreter could not do again. Guards share it. */
    @Nullable
    FrameState replayState;

    Path(Block block, BitSet facts) {
        this.block = block;
        this.facts = facts;
    }
}
