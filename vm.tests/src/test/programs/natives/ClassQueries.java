import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** What reflection and method-handle lookups say of every sort of class and member. */
public class ClassQueries {
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.TYPE_USE, ElementType.METHOD, ElementType.RECORD_COMPONENT, ElementType.PARAMETER})
    @interface Note {
        String text() default "none";

        long big() default 1L << 40;

        double real() default 0.5;
    }

    sealed interface Shape permits Point, Unit {
        default int corners() {
            return 0;
        }

        int size();
    }

    record Point(@Note(text = "x") int size, List<@Note String> names) implements Shape {}

    enum Unit implements Shape {
        ONE;

        @Override
        public int size() {
            return 1;
        }
    }

    static int counter;
    final long serial = 0;

    public static void main(String[] args) throws Exception {
        class Local {}
        Object anonymous = new Object() {};
        for (Class<?> type : List.of(
                int.class, void.class, int[].class, Point[][].class, Shape.class, Point.class, Unit.class, Note.class,
                Local.class, anonymous.getClass(), ClassQueries.class)) {
            describe(type);
        }
        for (String name : List.of("", "int", "[I", "[V", "[L;", "[Lno.Such;", "java/lang/String", "a..b", "no.Such", "[[Q")) {
            show(() -> Class.forName(name));
            show(() -> Class.forName(name, false, null));
        }
        lookups(MethodHandles.lookup());
    }

    static void describe(Class<?> type) {
        System.out.println(Arrays.asList(
                type.toGenericString(), type.getSimpleName(), type.getModifiers(), type.accessFlags(),
                type.getSuperclass(), List.of(type.getInterfaces()), type.getDeclaringClass(),
                type.getEnclosingMethod(), type.getNestHost(), type.isRecord(), type.getModule().getName(),
                Object.class.isAssignableFrom(type), type.isAssignableFrom(int.class), type.isInstance(1)));
        print(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredClasses());
        print(type.getNestMembers(), type.getPermittedSubclasses(), type.getRecordComponents());
        List<String> methods = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            methods.add(method.toGenericString() + List.of(method.getParameters()) + method.getDefaultValue()
                    + method.getAnnotatedReturnType().getAnnotations().length + method.getAnnotations().length);
        }
        print(methods.toArray());
    }

    static void print(Object[]... groups) {
        for (Object[] group : groups) {
            System.out.println(group == null ? null : Arrays.stream(group).map(Object::toString).sorted().toList());
        }
    }

    static void lookups(MethodHandles.Lookup lookup) {
        MethodType toInt = MethodType.methodType(int.class);
        for (Class<?> type : List.of(Shape.class, Point.class, int[].class, ArrayList.class, List.class, int.class)) {
            for (String name : List.of("corners", "size", "hashCode", "absent", "<init>")) {
                show(() -> reveal(lookup.revealDirect(lookup.findVirtual(type, name, toInt))));
                show(() -> lookup.findStatic(type, name, toInt));
            }
            show(() -> lookup.findConstructor(type, MethodType.methodType(void.class)));
        }
        for (String name : List.of("counter", "serial", "absent")) {
            for (Class<?> type : List.of(int.class, long.class)) {
                show(() -> reveal(lookup.revealDirect(lookup.findStaticSetter(ClassQueries.class, name, type))));
                show(() -> reveal(lookup.revealDirect(lookup.findGetter(ClassQueries.class, name, type))));
            }
        }
    }

    static String reveal(MethodHandleInfo info) {
        return info + " " + info.getModifiers();
    }

    static void show(Callable<Object> query) {
        try {
            System.out.println(query.call());
        } catch (Exception e) {
            System.out.println(e.toString().replaceAll("@\\p{XDigit}+", ""));
        }
    }
}
