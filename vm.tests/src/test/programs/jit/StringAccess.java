// Flags: -Xbatch
/** Code that has met only Latin-1 strings and good indices goes on to meet the others. */
public class StringAccess {
    static int hash(CharSequence text, int past) {
        int hash = text.length();
        for (int i = 0; i < text.length() + past; i++) {
            hash = 31 * hash + text.charAt(i) + "d\u00e9j\u00e0".charAt(i & 3);
        }
        return hash;
    }

    static int checked(int index, int length) {
        try {
            return java.util.Objects.checkIndex(index, length);
        } catch (IndexOutOfBoundsException _) {
            return -1;
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 10_000; i++) {
            checked(i, i + 1);
        }
        System.out.println(checked(1, -1) + " " + checked(-2, -1) + " " + checked(2, 2) + " " + checked(1, 2));
        for (String text : new String[] {"na\u00efve", "", "\u20ac and \u03a9", null}) {
            for (int past = 0; past < 2; past++) {
                long sum = 0;
                for (int i = 0; i < (past == 0 && text != null ? 10_000 : 100); i++) {
                    try {
                        sum += hash(text, past);
                    } catch (StringIndexOutOfBoundsException e) {
                        sum += e.getMessage().hashCode();
                    } catch (NullPointerException _) {
                        sum--;
                    }
                }
                System.out.println(sum);
            }
        }
    }
}
