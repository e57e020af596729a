/** Swaps objects among old holders, so that a collector that marks in steps finds some only through its barrier. */
public class Swaps {
    static final int HOLDERS = 20_000;
    static final int STEPS = 60_000;
    static Object garbage;

    static final class Holder {
        int[] item;
    }

    public static void main(String[] args) {
        Holder[] holders = new Holder[HOLDERS];
        for (int i = 0; i < HOLDERS; i++) {
            holders[i] = new Holder();
            holders[i].item = new int[] {i};
        }
        long sum = 0;
        for (int step = 0; step < STEPS; step++) {
            Holder one = holders[step % HOLDERS];
            Holder other = holders[step * 7919 % HOLDERS];
            int[] item = one.item;
            one.item = other.item;
            other.item = item;
            garbage = new Object();
            sum += item[0];
        }
        System.out.println(sum);
    }
}
