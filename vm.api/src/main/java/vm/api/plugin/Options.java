package vm.api.plugin;

import java.util.Map;

/** The values that the user chose for one VM, as text by key. */
public record Options(Map<String, String> values) {
    public Options {
        values = Map.copyOf(values);
    }

    /** Parses on each call, so read an option once and keep its value. */
    public <T> T get(Option<T> option) {
        String text = values.get(option.key());
        return text == null ? option.defaultValue() : option.parse(text);
    }

    public boolean isSet(Option<?> option) {
        return values.containsKey(option.key());
    }
}
