package vm.loader;

import java.io.IOException;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import vm.loader.classfile.ParsedPool;

/** Classes that between them use most of the class file format. They are mutated, and never run. */
@SuppressWarnings("all")
public final class Specimens {
    static final List<Class<?>> ALL = List.of(
            Specimens.class,
            Numbers.class,
            References.class,
            Subclass.class,
            Subclass.Inner.class,
            Shape.class,
            Circle.class,
            Colour.class,
            Marked.class,
            Modern.class,
            org.objectweb.asm.Type.class,
            org.objectweb.asm.ByteVector.class,
            org.opentest4j.AssertionFailedError.class,
            ParsedPool.class);

    private Specimens() {}

    public static class Numbers {
        static final long BIG = 1L << 40;
        static final String TEXT = "z\u00e9\u20ac\0";
        static final double HALF = 0.5;
        volatile long total;
        float[] weights = new float[3];

        double mix(int i, long l, float f, double d, byte[] bytes, char[] chars, long[][] grid) {
            grid[i][i] += l << i;
            total = grid[0][1] = l ^ -total;
            weights[i++] *= f / 2;
            bytes[i] = (byte) (chars[i]++ % (short) d);
            return l > d || f < i ? d * l : (float) l - (int) f;
        }

        static int choose(int key, boolean[] flags) {
            for (int i = 0; i < flags.length; i += 200) {
                switch (key) {
                    case 1, 2, 3 -> flags[i] = !flags[i];
                    case 4 -> key >>>= 1;
                    default -> key = ~key;
                }
            }
            switch (key) {
                case -100:
                    return 1;
                case 70000:
                    return new int[2][3].length;
                default:
                    return 0;
            }
        }

        native void outside(short s);
    }

    public static class References implements Cloneable, Serializable {
        Number merge(boolean flag, Integer a, Long b, String[] strings, Integer[][] table, int[] ints) {
            Number number = flag ? a : b;
            Object[] objects = flag ? strings : table;
            Serializable array = flag ? ints : strings.clone();
            objects[0] = new StringBuilder(flag ? "x" : null);
            return objects[1] instanceof Number && array != objects ? (Number) objects[1] : number;
        }

        Object guarded(List<String> list) throws IOException, CloneNotSupportedException {
            synchronized (list) {
                try {
                    long size = list.size();
                    return size == 0 ? clone() : new Class<?>[] {String.class};
                } catch (IllegalStateException | ArithmeticException e) {
                    throw new IOException(e);
                } finally {
                    list.clear();
                }
            }
        }
    }

    public abstract static class Subclass extends AbstractList<String> implements Runnable {
        Subclass() {
            this(new Object() == null ? 1 : 2);
        }

        Subclass(int count) {
            modCount = count;
        }

        protected abstract void rest();

        void trim(Subclass other, AbstractList<String> any, ArrayList<String> cousin, Object object) {
            other.removeRange(other.modCount, super.modCount);
            super.removeRange(any.size(), cousin.size());
            other.modCount = object.hashCode();
        }

        public class Inner {
            int read() {
                return size();
            }
        }
    }

    public sealed interface Shape permits Circle {
        int SIDES = 0;

        double area();

        default String label() {
            return hidden(this);
        }

        private static String hidden(Shape shape) {
            return "area " + shape.area();
        }
    }

    public record Circle(@Marked(7) double area, List<String> tags) implements Shape {
        @Override
        public String label() {
            return Shape.super.label();
        }
    }

    public enum Colour {
        RED,
        GREEN
    }

    @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
    public @interface Marked {
        int value() default 1;
    }

    public static class Modern {
        @Deprecated
        <T> IntSupplier match(@Marked T value, Consumer<java.util.function.Supplier<Object>> sink) {
            sink.accept(Object::new);
            return switch (value) {
                case Colour colour when colour == Colour.RED -> colour::ordinal;
                case Circle(double area, List<String> tags) -> () -> tags.size() + (int) area;
                default -> value::hashCode;
            };
        }
    }
}
