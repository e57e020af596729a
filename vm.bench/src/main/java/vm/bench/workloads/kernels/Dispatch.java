package vm.bench.workloads.kernels;

import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** Megamorphic interface calls: three visitors over a tree of six node classes. */
public final class Dispatch implements Workload {
    private static final int DEPTH = 12;
    private static final int PASSES = 400;

    private interface Node {
        int accept(Visitor visitor);
    }

    private interface Visitor {
        int constant(Constant node);

        int variable(Variable node);

        int negate(Negate node);

        int add(Add node);

        int multiply(Multiply node);

        int choose(Choose node);
    }

    private record Constant(int value) implements Node {
        @Override
        public int accept(Visitor visitor) {
            return visitor.constant(this);
        }
    }

    private record Variable(int shift) implements Node {
        @Override
        public int accept(Visitor visitor) {
            return visitor.variable(this);
        }
    }

    private record Negate(Node operand) implements Node {
        @Override
        public int accept(Visitor visitor) {
            return visitor.negate(this);
        }
    }

    private record Add(Node left, Node right) implements Node {
        @Override
        public int accept(Visitor visitor) {
            return visitor.add(this);
        }
    }

    private record Multiply(Node left, Node right) implements Node {
        @Override
        public int accept(Visitor visitor) {
            return visitor.multiply(this);
        }
    }

    private record Choose(Node test, Node even, Node odd) implements Node {
        @Override
        public int accept(Visitor visitor) {
            return visitor.choose(this);
        }
    }

    private record Evaluate(int input) implements Visitor {
        @Override
        public int constant(Constant n) {
            return n.value;
        }

        @Override
        public int variable(Variable n) {
            return input >> n.shift;
        }

        @Override
        public int negate(Negate n) {
            return -n.operand.accept(this);
        }

        @Override
        public int add(Add n) {
            return n.left.accept(this) + n.right.accept(this);
        }

        @Override
        public int multiply(Multiply n) {
            return n.left.accept(this) * n.right.accept(this);
        }

        @Override
        public int choose(Choose n) {
            return ((n.test.accept(this) & 1) == 0 ? n.even : n.odd).accept(this);
        }
    }

    private static final class Count implements Visitor {
        @Override
        public int constant(Constant n) {
            return 1;
        }

        @Override
        public int variable(Variable n) {
            return 1;
        }

        @Override
        public int negate(Negate n) {
            return 1 + n.operand.accept(this);
        }

        @Override
        public int add(Add n) {
            return 1 + n.left.accept(this) + n.right.accept(this);
        }

        @Override
        public int multiply(Multiply n) {
            return 1 + n.left.accept(this) + n.right.accept(this);
        }

        @Override
        public int choose(Choose n) {
            return 1 + n.test.accept(this) + n.even.accept(this) + n.odd.accept(this);
        }
    }

    private static final class Hash implements Visitor {
        @Override
        public int constant(Constant n) {
            return n.value;
        }

        @Override
        public int variable(Variable n) {
            return ~n.shift;
        }

        @Override
        public int negate(Negate n) {
            return 7 * n.operand.accept(this);
        }

        @Override
        public int add(Add n) {
            return 31 * n.left.accept(this) + n.right.accept(this);
        }

        @Override
        public int multiply(Multiply n) {
            return 37 * n.left.accept(this) ^ n.right.accept(this);
        }

        @Override
        public int choose(Choose n) {
            return 41 * n.test.accept(this) + 43 * n.even.accept(this) + n.odd.accept(this);
        }
    }

    private final Node tree = build(new Rng(6), DEPTH);

    @Override
    public long run() {
        long sum = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            for (Visitor visitor : new Visitor[] {new Evaluate(pass), new Count(), new Hash()}) {
                sum = Checksum.mix(sum, tree.accept(visitor));
            }
        }
        return sum;
    }

    private static Node build(Rng rng, int depth) {
        if (depth == 0) {
            return rng.next(2) == 0 ? new Constant(rng.next(100)) : new Variable(rng.next(4));
        }
        int below = depth - 1;
        return switch (rng.next(4)) {
            case 0 -> new Negate(build(rng, below));
            case 1 -> new Add(build(rng, below), build(rng, below));
            case 2 -> new Multiply(build(rng, below), build(rng, below));
            default -> new Choose(build(rng, below), build(rng, below), build(rng, below));
        };
    }
}
