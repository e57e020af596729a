package vm.api.plugin;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the text of an option becomes its value. */
public interface OptionType<T> {
    /** Returns null if the text is not a value of this type. */
    @Nullable
    T parse(String text);

    /** The valid values, in words that can follow "expected". */
    String describe();

    /** On or off. */
    record Toggle() implements OptionType<Boolean> {
        @Override
        public @Nullable Boolean parse(String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "true", "on", "yes" -> true;
                case "false", "off", "no" -> false;
                default -> null;
            };
        }

        @Override
        public String describe() {
            return "true or false";
        }
    }

    /** An int within inclusive bounds. */
    record WholeNumber(int min, int max) implements OptionType<Integer> {
        @Override
        public @Nullable Integer parse(String text) {
            try {
                int value = Integer.parseInt(text);
                return value >= min && value <= max ? value : null;
            } catch (NumberFormatException e) {
                return null;
            }
        }

        @Override
        public String describe() {
            return "a whole number from " + min + " to " + max;
        }
    }

    /** Bytes within inclusive bounds. */
    record Size(long min, long max) implements OptionType<Long> {
        private static final String UNITS = "kmgt";

        @Override
        public @Nullable Long parse(String text) {
            int unit = text.isEmpty() ? -1 : UNITS.indexOf(Character.toLowerCase(text.charAt(text.length() - 1)));
            try {
                long count = Long.parseLong(
                        unit < 0 ? text : text.substring(0, text.length() - 1).strip());
                long value = Math.multiplyExact(count, 1L << 10 * (unit + 1));
                return value >= min && value <= max ? value : null;
            } catch (NumberFormatException | ArithmeticException e) {
                return null;
            }
        }

        @Override
        public String describe() {
            return "a size from " + format(min) + " to " + format(max);
        }

        /** The shortest exact spelling of a size. */
        public static String format(long bytes) {
            int units = bytes == 0 ? 0 : Math.min(UNITS.length(), Long.numberOfTrailingZeros(bytes) / 10);
            return (bytes >> 10 * units) + (units == 0 ? "" : UNITS.substring(units - 1, units));
        }
    }

    /** Any text. */
    record Text() implements OptionType<String> {
        @Override
        public String parse(String text) {
            return text;
        }

        @Override
        public String describe() {
            return "text";
        }
    }
}
