// Flags: -Djdk.reflect.useNativeAccessorOnly=true -esa
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** Reflective calls that the VM makes itself, with the library's assertions on. */
public class NativeReflection {
    public static String wide(double real, long whole, char letter) {
        return real + " " + whole + " " + letter;
    }

    public byte fail(String message) {
        if (message != null) {
            throw new IllegalStateException(message);
        }
        return -1;
    }

    public static void main(String[] args) throws Exception {
        Method wide = NativeReflection.class.getMethod("wide", double.class, long.class, char.class);
        for (Object value : Arrays.asList(null, "text", true, (byte) -1, 'c', 3, 4L, 0.1f, 0.2)) {
            show(() -> wide.invoke(null, value, 1, 'x'));
            show(() -> wide.invoke(null, 1, value, 'x'));
            show(() -> wide.invoke(null, 1, 1, value));
        }
        Method fail = NativeReflection.class.getMethod("fail", String.class);
        for (Object receiver : Arrays.asList(null, "text", new NativeReflection())) {
            show(() -> fail.invoke(receiver));
            show(() -> fail.invoke(receiver, 1));
            show(() -> fail.invoke(receiver, "thrown"));
            show(() -> fail.invoke(receiver, (Object) null));
        }
        show(() -> List.class.getMethod("size").invoke(List.of(1, 2)));
        show(() -> StringBuilder.class.getConstructor(String.class).newInstance("made"));
        show(() -> StringBuilder.class.getConstructor(int.class).newInstance(-1));
    }

    static void show(Callable<Object> call) {
        try {
            System.out.println(call.call());
        } catch (NullPointerException e) {
            System.out.println("null receiver");
        } catch (Exception e) {
            System.out.println(e + " " + e.getCause());
        }
    }
}
