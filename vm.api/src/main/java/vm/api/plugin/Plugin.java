package vm.api.plugin;

import java.util.List;

/**
 * A provider of one swappable part, found by {@link java.util.ServiceLoader}. A provider holds no state and is cheap to
 * construct: all providers are instantiated to learn their names, and one may serve many VMs.
 */
public interface Plugin {
    /** The lower-case name by which users pick this plugin. */
    String name();

    /** One line for {@code --list-plugins}. */
    String description();

    /** Where the user names no plugin of a kind, the one with the highest priority is used. */
    default int priority() {
        return 0;
    }

    /** The options that this plugin reads. Plugins that share a key must declare the same option. */
    default List<Option<?>> options() {
        return List.of();
    }
}
