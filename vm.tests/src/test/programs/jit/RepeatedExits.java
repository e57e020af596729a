// Flags: -Xbatch
/** A frame that passes between interpreter and compiled loops several times keeps every local, the first above all. */
public class RepeatedExits {
    public static void main(String[] args) {
        System.out.println(loops("first local", 7));
    }

    static String loops(String label, long sum) {
        for (int i = 0; i < 100_000; i++) {
            sum = sum * 31 + i;
        }
        for (int i = 0; i < 100_000; i++) {
            sum ^= sum >>> 7 + i;
        }
        for (int i = 0; i < 100_000; i++) {
            sum += i % 11;
        }
        return label + " " + sum;
    }
}
