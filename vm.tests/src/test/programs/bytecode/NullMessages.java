import java.util.List;

/** Prints the helpful message of a NullPointerException for many shapes of code. */
@SuppressWarnings("all")
public class NullMessages {
    static NullMessages none;
    static NullMessages[][] grid = new NullMessages[200][200];
    static int index = 1;

    NullMessages next;
    NullMessages[] children;
    long wide;
    int number;

    interface Action {
        void run() throws Throwable;
    }

    public static void main(String[] args) {
        arrays();
        members();
        chains();
        show(() -> parameter(1, null));
        show(() -> reassigned(new Object()));
        show(() -> reassignedOnOnePath(null, false));
        show(() -> reassignedOnOtherPath(null, true));
        show(() -> reassignedLater(null));
        show(() -> inHandler(new Object()));
        show(() -> indexedByParameter(new Object[3], 0));
        show(() -> new NullMessages().ofThis());
        show(() -> new NullMessages().ofInstanceParameter(2.0, null));
        show(() -> ((NullMessages) (Object) none).number++);
        show(() -> (index > 0 ? none : nothing()).number++);
        show(() -> { throw new NullPointerException(); });
        show(() -> { throw new NullPointerException("own words"); });
        show(() -> { throw null; });
        show(() -> { synchronized (none) { index++; } });
        show(() -> { Integer boxed = null; index = boxed; });
        show(() -> { String text = null; switch (text) { case "a" -> index++; default -> index--; } });
        show(() -> { for (Object each : (List<?>) null) index++; });
        show(() -> System.arraycopy(null, 0, null, 0, 0));
        show(() -> NullMessages.class.getDeclaredMethod("ofThis").invoke(null));
    }

    static void arrays() {
        show(() -> { int[] a = null; index = a[0]; });
        show(() -> { long[] a = null; long x = a[0]; });
        show(() -> { float[] a = null; float x = a[0]; });
        show(() -> { double[] a = null; double x = a[0]; });
        show(() -> { byte[] a = null; index = a[0]; });
        show(() -> { boolean[] a = null; boolean x = a[0]; });
        show(() -> { char[] a = null; index = a[0]; });
        show(() -> { short[] a = null; index = a[0]; });
        show(() -> { Object[] a = null; Object x = a[0]; });
        show(() -> { int[] a = null; a[0] = 1; });
        show(() -> { long[] a = null; a[0] = 1; });
        show(() -> { float[] a = null; a[0] = 1; });
        show(() -> { double[] a = null; a[0] += 1; });
        show(() -> { double[] a = null; a[0] = 1; });
        show(() -> { byte[] a = null; a[0] = 1; });
        show(() -> { char[] a = null; a[0] = 1; });
        show(() -> { short[] a = null; a[0] = 1; });
        show(() -> { Object[] a = null; a[0] = a; });
        show(() -> { int[] a = null; index = a.length; });
        show(() -> { int[] a = null; a.clone(); });
        show(() -> { String[][] a = null; a.clone(); });
    }

    static void members() {
        show(() -> index = none.number);
        show(() -> none.number = 1);
        show(() -> none.wide = 1);
        show(() -> none.wide++);
        show(() -> none.hashCode());
        show(() -> none.ofThis());
        show(() -> none.many(1, 2, null, null, null, null, null));
        show(() -> ((String) null).indexOf("a", 1));
        show(() -> ((StringBuilder) null).append(1.0));
        show(() -> ((List<String>) null).toArray(new String[0]));
        show(() -> nothing().number++);
        show(() -> new NullMessages().many(1, 2, null, null, null, null, null).length());
        show(() -> System.getProperty("no such property").length());
    }

    static void chains() {
        NullMessages a = new NullMessages();
        a.next = a;
        int[] numbers = {0, 1};
        show(() -> new NullMessages().next.number++);
        show(() -> self(a).children[0] = a);
        show(() -> a.next.next.next.children[0] = a);
        show(() -> a.next.next.next.next.children[0] = a);
        show(() -> a.next.next.next.next.next.next.children[0] = a);
        show(() -> grid[0][5].number++);
        show(() -> grid[100][199].number++);
        show(() -> grid[index][a.number].number++);
        show(() -> grid[index + 1][numbers[numbers[1]]].number++);
        show(() -> grid[numbers.length][self(a).hashCode() & 1].number++);
        show(() -> grid["".length()]["a".length()].number++);
        show(() -> grid[(new byte[1])[0]][(char) index].number++);
        show(() -> (new int[1][1][1][1][1][1][])[0][0][0][0][0][0][0]++);
        show(() -> (new Object[1])[0].hashCode());
        show(() -> (index > 0 ? grid[0] : grid[1])[0].number++);
        show(() -> grid[(new int[1])[0]][0].number++);
        show(() -> (a.children = null)[0] = a);
    }

    static void parameter(long first, Object second) {
        second.hashCode();
    }

    static void reassigned(Object value) {
        value = null;
        value.hashCode();
    }

    static void reassignedOnOnePath(Object value, boolean change) {
        if (change) value = "";
        value.hashCode();
    }

    static void reassignedOnOtherPath(Object value, boolean change) {
        if (change) value = null;
        else index++;
        value.hashCode();
    }

    static void reassignedLater(NullMessages node) {
        while (index > 0) node = node.next;
    }

    static void inHandler(Object value) {
        value = null;
        try {
            throw new IllegalStateException();
        } catch (IllegalStateException e) {
            value.hashCode();
        }
    }

    static void indexedByParameter(Object[] array, int at) {
        at++;
        array[at].hashCode();
    }

    private void ofThis() {
        next.number++;
    }

    void ofInstanceParameter(double first, int[] second) {
        second[0]++;
    }

    String many(int a, long b, Object c, String[] d, StringBuilder e, Integer f, List<String>[][] g) {
        return null;
    }

    static NullMessages nothing() {
        return null;
    }

    static NullMessages self(NullMessages value) {
        return value;
    }

    static void show(Action action) {
        try {
            action.run();
            System.out.println("nothing thrown");
        } catch (Throwable e) {
            System.out.println(e);
        }
    }
}
