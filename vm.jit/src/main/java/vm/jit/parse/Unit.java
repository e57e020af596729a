package vm.jit.parse;

import java.util.HashSet;
import java.util.Set;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.jit.ir.Bailout;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.KnownObject;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Trap;
import vm.jit.options.JitOptions;
import vm.jit.options.Optimization;
import vm.jit.runtime.History;
import vm.jit.runtime.Linkage;

/**
 * One compilation while it needs the guest's heap: it parses a method, and all that is inlined, into a graph. The thread
 * must be running, and may reach safepoints.
 */
public final class Unit {
    private static final int MAX_CODE_LENGTH = 16_000;

    final Linkage linkage;
    final Vm vm;
    final JitOptions options;
    final GuestThread thread;
    final GuestMethod root;
    final Graph graph = new Graph();
    final Builder builder;
    final Values values;
    final Throws throwing;
    final Types types;
    final HeapAccess heap;
    final Invocations invocations;

    private final int entryBci;
    private final boolean maySpeculate;
    private final Set<GuestClass> pinned = new HashSet<>();

    /** @param entryBci the header of the loop to enter, or negative for a call */
    public Unit(Linkage linkage, GuestThread thread, GuestMethod root, int entryBci, boolean maySpeculate) {
        this.linkage = linkage;
        this.vm = linkage.vm;
        this.options = linkage.options;
        this.thread = thread;
        this.root = root;
        this.entryBci = entryBci;
        this.maySpeculate = maySpeculate;
        this.builder = new Builder(graph, options.allows(Optimization.REDUNDANCY), vm.classTable());
        this.values = new Values(this);
        this.throwing = new Throws(this);
        this.types = new Types(this);
        this.heap = new HeapAccess(this);
        this.invocations = new Invocations(this);
    }

    public Graph parse() {
        if (root.body().code().length > MAX_CODE_LENGTH) {
            throw new Bailout("the method is too large");
        }
        if (entryBci < 0) {
            MethodParser.parseRoot(this);
            History.of(root).graphSize = builder.size();
        } else {
            MethodParser.parseLoop(this, entryBci);
        }
        graph.orderBlocks();
        return graph;
    }

    /** Keeps alive, for as long as the compiled method's class, all that the finished graph relies on. */
    public void retainConstants() {
        for (Block block : graph.blocks()) {
            block.phis.forEach(this::retainInputs);
            block.nodes.forEach(this::retainInputs);
        }
        for (GuestClass type : pinned) {
            root.owner().retain(type.mirror().ref);
        }
    }

    private void retainInputs(Node node) {
        node.forEachOperand(this::retain);
    }

    private void retain(Node value) {
        if (value.op == Op.OBJECT) {
            value.data(KnownObject.class).retainIn(root.owner());
        } else if (value.op == Op.VIRTUAL) {
            retainInputs(value);
        }
    }

    /** Whether the code may make a bet, which it may if that has not been lost before. */
    public boolean mayBet(Trap trap) {
        return maySpeculate && !History.of(trap.method()).hasTrapped(trap.bci(), trap.reason());
    }

    /** The same for the current instruction. */
    boolean mayBet(Trap.Reason reason) {
        return mayBet(builder.at().trap(reason));
    }

    /** The same for a bet that some path is never taken. */
    boolean mayPrune(Trap.Reason reason) {
        return options.allows(Optimization.BRANCH_PROFILES) && mayBet(reason);
    }

    /** Whether the code may come to rely on a class that only a profile names, without keeping another loader alive. */
    boolean mayPin(GuestClass type) {
        GuestClass owner = root.owner();
        return !type.isUnloadable() || (owner.isUnloadable() && type.namespace().equals(owner.namespace()));
    }

    void pin(GuestClass type) {
        if (type.isUnloadable() && !type.equals(root.owner()) && pinned.add(type)) {
            thread.handle(type.mirror());
        }
    }
}
