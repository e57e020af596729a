import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.LongUnaryOperator;

/** Warms methods up on one kind of input and then gives them another, so that compiled code must leave half way. */
public class LostBets {
    static final int WARM = 30_000;
    static final Object LOCK = new Object();
    static int effects;

    public static void main(String[] args) {
        bet("inlined frames", n -> outer(n, 2.5, "text"));
        bet("inlined locks", n -> new Counter().addTwice(n) + (Thread.holdsLock(LOCK) ? 1000 : 0));
        bet("exception under locks", LostBets::catchThroughLocks);
        bet("removed objects", LostBets::removedObjects);
        bet("removed object in a loop", LostBets::iterate);
        bet("removed object in a handler", LostBets::handlerReadsObject);
        bet("captured values", n -> supply(() -> n < 0 ? -7 : (int) n % 5));
        bet("hoisted null check", n -> sum(n < 0 ? null : new int[] {1, 2, 3}, n < 0 ? 0 : 3));
        bet("switch", LostBets::choose);
        bet("bytes", LostBets::storeBytes);
        bet("array store", LostBets::storeObject);
        bet("division", LostBets::divide);
        bet("negative size", LostBets::allocate);
        bet("many arguments", n -> many(n, 1, n, 2.0, "s", 3f, n, (byte) 4, n));
        System.out.println(effects);
    }

    /** Negative inputs are the surprise; they come often enough for the method to be compiled again. */
    static void bet(String name, LongUnaryOperator method) {
        long sum = 0;
        for (int i = 0; i < 3 * WARM; i++) {
            sum = 31 * sum + method.applyAsLong(i > WARM && i % 50 == 0 ? -i : i);
        }
        System.out.println(name + " " + sum);
    }

    static long outer(long n, double scale, String text) {
        return text.length() + (long) (scale * (n + middle(n, (float) scale, text))) + text.charAt(1);
    }

    static double middle(long n, float scale, String text) {
        effects++;
        return scale + inner(n) + text.length();
    }

    static byte inner(long n) {
        effects++;
        if (n < 0) {
            if (n % 20_000 == 0) {
                System.gc();
            }
            return (byte) (n + new int[1000].length);
        }
        return 1;
    }

    static final class Counter {
        long total;

        synchronized long addTwice(long n) {
            synchronized (LOCK) {
                add(n);
            }
            add(n);
            return total;
        }

        synchronized void add(long n) {
            if (n < -2 * WARM) {
                total -= Thread.holdsLock(this) ? 3 : 4;
            }
            total += n;
        }

        synchronized long refuse(long n) {
            return Long.parseLong(n < 0 ? "x" : "12");
        }
    }

    static long catchThroughLocks(long n) {
        Counter counter = new Counter();
        try {
            synchronized (LOCK) {
                return counter.refuse(n);
            }
        } catch (NumberFormatException e) {
            return Thread.holdsLock(counter) || Thread.holdsLock(LOCK) ? -1 : -2;
        }
    }

    static final class Pair {
        Pair next;
        long wide;
        byte small;
        float real;
    }

    static long removedObjects(long n) {
        Pair first = new Pair();
        Pair second = new Pair();
        Pair alias = second;
        first.next = second;
        first.small = (byte) n;
        second.wide = n * 3;
        second.real = n;
        if (n < 0) {
            alias.wide++;
            return describe(first) + (first.next == alias ? 1 : 0);
        }
        return first.small + second.wide;
    }

    static long describe(Pair pair) {
        return pair == null ? 0 : pair.wide + pair.small + (long) pair.real + describe(pair.next);
    }

    static final List<Object> ITEMS = new ArrayList<>(List.of(1, 2, 3, 4));

    static long iterate(long n) {
        long sum = 0;
        for (Object item : ITEMS) {
            sum += (Integer) item;
            if (n < 0 && sum > 2) {
                sum += item.toString().length();
            }
        }
        return sum;
    }

    static long handlerReadsObject(long n) {
        Pair pair = new Pair();
        pair.wide = n;
        try {
            pair.small = (byte) Long.parseLong(n < 0 ? "x" : "12");
        } catch (NumberFormatException e) {
            return pair.wide + e.getMessage().length();
        }
        return pair.small;
    }

    static int supply(IntSupplier supplier) {
        return supplier.getAsInt();
    }

    static long sum(int[] values, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[i];
        }
        return sum;
    }

    static long choose(long n) {
        return switch ((int) (n % 300)) {
            case -50, -100 -> 5;
            case -150 -> 6;
            case 1, 2, 3 -> 7;
            case 1000 -> 8;
            default -> 9;
        };
    }

    static long storeBytes(long n) {
        byte[] bytes = new byte[2];
        boolean[] flags = new boolean[2];
        try {
            bytes[n < 0 ? 2 : 1] = (byte) n;
            flags[1] = n % 2 == 0;
        } catch (ArrayIndexOutOfBoundsException e) {
            return e.getMessage().hashCode();
        }
        return bytes[1] + (flags[1] ? 1000 : 0);
    }

    static final Object[][] ARRAYS = {new CharSequence[1], new Integer[1]};

    static long storeObject(long n) {
        try {
            ARRAYS[(int) (n >>> 63)][0] = "text";
            return 1;
        } catch (ArrayStoreException e) {
            return 2;
        }
    }

    static long divide(long n) {
        try {
            return 1000 / (1 - (n >>> 63));
        } catch (ArithmeticException e) {
            return -1;
        }
    }

    static long allocate(long n) {
        try {
            return new long[(int) (n % 7)].length + new int[2][(int) (n % 3)][0].length;
        } catch (NegativeArraySizeException | ArrayIndexOutOfBoundsException e) {
            return -1;
        }
    }

    static long many(long a, int b, long c, double d, String e, float f, long g, byte h, long i) {
        return a < 0 ? (long) (a + b + c + d + e.length() + f + g + h + i) : a - c + g - i + b;
    }
}
