package vm.jit.optimize;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.plugin.Options;
import vm.bytecode.Opcodes;
import vm.jit.ir.Block;
import vm.jit.ir.Condition;
import vm.jit.ir.FrameState;
import vm.jit.ir.Graph;
import vm.jit.ir.Location;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Position;
import vm.jit.options.JitOptions;

/** Each test fills in the body of {@code for (i = 0; i ? limit; i += step)}. */
class OptimizerTest {
    private final Graph graph = new Graph();
    private final Block header = graph.newBlock(8);
    private final Block body = graph.newBlock(8);
    private final Location field = new Location(Kind.INT, 8, mock(GuestField.class));
    private final Node object = add(graph.entry, Op.PARAMETER, Kind.REFERENCE);
    private final Node limit = add(graph.entry, Op.PARAMETER, Kind.INT);
    private final Node counter = header.addPhi(graph.newNode(Op.PHI, Kind.INT, graph.constant(Kind.INT, 0)));
    private final FrameState state = new FrameState(new Position(mock(GuestMethod.class), 0, null), new Node[0], null);

    @ParameterizedTest
    @CsvSource({"LESS, 1, false", "GREATER, -1, false", "LESS, 2, true", "LESS_OR_EQUAL, 1, true", "LESS, 0, true"})
    void onlyALoopThatMustEndLosesItsPoll(Condition staying, int step, boolean polls) {
        optimize(staying, step, true);
        assertEquals(polls, body.nodes.stream().anyMatch(node -> node.op == Op.POLL));
    }

    @Test
    void aLoadLeavesTheLoopTogetherWithItsNullCheck() {
        Node load = checkedLoad();
        optimize(Condition.LESS, 1, true);
        assertSame(graph.entry, load.block);
        assertFalse(body.nodes.stream().anyMatch(node -> node.op == Op.GUARD));
    }

    @Test
    void aLoadStaysBehindACheckThatCannotMove() {
        Node load = checkedLoad();
        optimize(Condition.LESS, 1, false);
        assertTrue(body.nodes.contains(load));
    }

    @Test
    void aLoadStaysInALoopThatWritesItsField() {
        Node load = checkedLoad();
        add(body, Op.STORE, Kind.VOID, object, counter).data = field;
        optimize(Condition.LESS, 1, true);
        assertTrue(body.nodes.contains(load));
    }

    private Node checkedLoad() {
        Node guard = add(body, Op.GUARD, Kind.VOID, object, graph.constant(Kind.REFERENCE, 0));
        guard.data = Condition.NOT_EQUAL;
        guard.state = state;
        Node load = add(body, Op.LOAD, Kind.INT, object);
        load.data = field;
        add(body, Op.KEEP_ALIVE, Kind.VOID, load);
        return load;
    }

    private void optimize(Condition staying, int step, boolean mayBet) {
        add(graph.entry, Op.LOOP_ENTRY, Kind.VOID).state = state;
        add(graph.entry, Op.JUMP, Kind.VOID);
        graph.entry.linkTo(header);
        add(header, Op.BRANCH, Kind.VOID, counter, limit).data = staying;
        Block after = graph.newBlock(1);
        header.linkTo(body);
        header.linkTo(after);
        add(after, Op.RESULT, Kind.VOID, counter);
        Node next = add(body, Op.ARITHMETIC, Kind.INT, counter, graph.constant(Kind.INT, step));
        next.bits = Opcodes.IADD;
        counter.addInput(next);
        add(body, Op.POLL, Kind.VOID);
        add(body, Op.JUMP, Kind.VOID);
        body.linkTo(header);
        graph.orderBlocks();
        Optimizer.optimize(graph, new JitOptions(new Options(Map.of())), _ -> mayBet);
    }

    private Node add(Block block, Op op, Kind kind, Node... inputs) {
        return block.add(graph.newNode(op, kind, inputs));
    }
}
