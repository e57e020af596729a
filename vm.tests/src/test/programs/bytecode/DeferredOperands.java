import java.util.function.IntSupplier;

/** What an engine that reads operands late, or runs small callees with no frame, could get wrong. */
public class DeferredOperands {
    /** Enough rounds for every path to be resolved and translated again. */
    static final int ROUNDS = 120;

    static final StringBuilder LOG = new StringBuilder();

    static final class Cell {
        int value;
        Cell next;
        int[] items = {1, 2, 3};

        Cell(int value, Cell next) {
            this.value = value;
            this.next = next;
        }

        int value() {
            return value;
        }

        int nextValue() {
            return next.value();
        }

        int item(int index) {
            return items[index];
        }

        int share(int parts) {
            return value / parts;
        }

        int deepShare(int parts) {
            return share(parts) + 1;
        }

        void ignore(int unused) {}

        int bump() {
            return ++value;
        }
    }

    static class Late {
        static int value = note(5);
    }

    static int note(int value) {
        LOG.append(value).append(' ');
        return value;
    }

    static int collect(int value) {
        if (value < 0) {
            System.gc();
        }
        return value;
    }

    static int lastUseBeforeCollection(int round) {
        Cell cell = new Cell(round, null);
        return both(cell, collect(round == 0 || round == ROUNDS - 1 ? -1 : 1));
    }

    static int both(Cell cell, int more) {
        return cell == null ? 0 : cell.value + more;
    }

    static int overwritten(int i) {
        int[] array = {10, 20, 30, 40};
        int[] other = {1, 2, 3, 4};
        array[i++] = i + (i = 2) + i++ + i;
        return array[(array = other)[0]] + array[i] + i + 1 + (i -= 2);
    }

    static int readBeforeWrite() {
        Cell cell = new Cell(1, null);
        return cell.value + cell.bump() * cell.value + (cell.value = 9) + cell.value;
    }

    static int localInHandler(Cell cell) {
        int result = 1;
        try {
            result = cell.value;
            result = cell.nextValue();
        } catch (NullPointerException e) {
            return -result;
        }
        return result;
    }

    static int tailCallInTry(Cell cell) {
        try {
            return recurse(cell, 2);
        } catch (ArithmeticException e) {
            return -7;
        }
    }

    static int recurse(Cell cell, int depth) {
        return depth == 0 ? cell.share(0) : recurse(cell, depth - 1);
    }

    static void show(String name, IntSupplier body) {
        String previous = "";
        for (int round = 0; round < ROUNDS; round++) {
            LOG.setLength(0);
            String outcome;
            try {
                outcome = Integer.toString(body.getAsInt());
            } catch (RuntimeException e) {
                StackTraceElement[] trace = e.getStackTrace();
                outcome = e + " at " + trace[0] + " " + trace[1] + " " + trace[2];
            }
            outcome += " after " + LOG;
            if (!outcome.equals(previous)) {
                System.out.println(name + " " + round + ": " + outcome);
            }
            previous = outcome;
        }
    }

    public static void main(String[] args) {
        Cell cell = new Cell(6, null);
        Cell none = cell.next;
        int[] empty = {};
        int zero = args.length;
        int sum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            sum += lastUseBeforeCollection(round);
        }
        System.out.println(sum);
        show("overwritten", () -> overwritten(zero));
        show("read before write", DeferredOperands::readBeforeWrite);
        show("handler", () -> 100 * localInHandler(none) + localInHandler(cell));
        show("tail call", () -> tailCallInTry(cell));
        show("null getter", () -> none.value());
        show("nested getter", () -> cell.nextValue());
        show("bounds", () -> cell.item(3));
        show("two deep", () -> cell.deepShare(zero));
        show("first fault wins", () -> empty[0] + none.value);
        show("fault before call", () -> empty[0] + note(1));
        show("arguments before receiver", () -> none.item(1 / zero));
        show("receiver expression first", () -> none.next.share(1 / zero));
        show("value before null check", () -> none.value = note(2));
        show("initialisation in order", () -> note(1) + Late.value + note(3));
        show("unused argument", () -> {
            cell.ignore(empty[0]);
            return 0;
        });
        show("unused receiver", () -> {
            none.ignore(note(4));
            return 0;
        });
    }
}
