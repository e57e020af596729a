/** Long loops that are entered while they run, in shapes where that gives a loop more than one way in. */
public class EnteredLoops {
    static int stage;

    static final class Table {
        static final long SUM;

        static {
            long sum = 0;
            for (int i = 0; i < 200_000; i++) {
                sum += new Table().weigh(i);
            }
            SUM = sum;
        }

        static int calls;

        int weigh(int i) {
            return i % 7 + calls++ + (int) SUM;
        }
    }

    public static void main(String[] args) {
        System.out.println(skipsAround(40));
        System.out.println(underLock(new StringBuilder("lock")));
        System.out.println(keepsLeaving());
        System.out.println(Table.SUM + " " + Table.calls);
        System.out.println(1 + switch (stage) {
            case 0 -> {
                int count = 0;
                for (int i = 0; i < 300_000; i++) {
                    count += i & 3;
                }
                yield count;
            }
            default -> 0;
        });
    }

    static long skipsAround(int rounds) {
        long sum = 0;
        int[] cell = {0};
        for (int round = 0; round < rounds; round++) {
            if (round % 3 != 1) {
                for (int i = 0; i < 20_000; i++) {
                    sum += i ^ cell[0];
                }
                if (round % 2 == 0) {
                    continue;
                }
            }
            cell = new int[] {round};
        }
        return sum;
    }

    static synchronized String underLock(StringBuilder text) {
        double sum = 0;
        synchronized (text) {
            for (long i = 0; i < 300_000; i++) {
                sum += i / 3.0;
            }
        }
        return text + " " + sum + " " + Thread.holdsLock(text) + " " + Thread.holdsLock(EnteredLoops.class);
    }

    /** Passes between interpreter and compiled code thousands of times, which must not fill the host's stack. */
    static long keepsLeaving() {
        long sum = 0;
        for (int i = 0; i < 3_000_000; i++) {
            try {
                sum += new byte[i % 300 == 0 ? -1 : 0].length + 1;
            } catch (NegativeArraySizeException e) {
                sum += 1000;
            }
        }
        return sum;
    }
}
