package vm.api.plugin;

import java.util.List;

/**
 * A setting that users give with {@code --set} or in a {@code --config} file.
 *
 * @param key a lower-case dotted name, such as {@code jit.threshold}
 * @param flags HotSpot's spellings. For a switch each is a whole flag that turns it on, such as {@code -Xbatch} or
 *     {@code -XX:+PrintCompilation}; otherwise it is a prefix that the value follows, such as {@code -Xmn}
 */
public record Option<T>(String key, OptionType<T> type, T defaultValue, String help, List<String> flags) {
    public static Option<Boolean> toggle(String key, boolean defaultValue, String help) {
        return new Option<>(key, new OptionType.Toggle(), defaultValue, help, List.of());
    }

    public static Option<Integer> integer(String key, int defaultValue, int min, int max, String help) {
        return new Option<>(key, new OptionType.WholeNumber(min, max), defaultValue, help, List.of());
    }

    /** A number of bytes, which users may write with {@code k}, {@code m} or {@code g}. */
    public static Option<Long> size(String key, long defaultValue, long min, long max, String help) {
        return new Option<>(key, new OptionType.Size(min, max), defaultValue, help, List.of());
    }

    public static Option<String> text(String key, String defaultValue, String help) {
        return new Option<>(key, new OptionType.Text(), defaultValue, help, List.of());
    }

    public Option<T> spelled(String... hotSpotFlags) {
        return new Option<>(key, type, defaultValue, help, List.of(hotSpotFlags));
    }

    /** Reads a user's value, or throws {@link ConfigurationException}. */
    public T parse(String text) {
        T value = type.parse(text.strip());
        if (value == null) {
            throw new ConfigurationException("Bad value '" + text + "' for " + key + ": expected " + type.describe());
        }
        return value;
    }
}
