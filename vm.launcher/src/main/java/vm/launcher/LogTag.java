package vm.launcher;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The tag sets of HotSpot's log that Tenon writes, all at the level {@code info}. */
enum LogTag {
    GC("gc"),
    GC_HEAP("gc,heap"),
    CLASS_LOAD("class,load"),
    CLASS_UNLOAD("class,unload");

    private final String label;

    LogTag(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** Those that a selector such as {@code gc}, {@code gc*}, {@code class+load} or {@code all} names. */
    static Set<LogTag> selectedBy(String selector) {
        boolean wildcard = selector.endsWith("*");
        List<String> wanted = List.of(selector.replace("*", "").split("\\+", -1));
        Set<LogTag> selected = EnumSet.noneOf(LogTag.class);
        for (LogTag tag : values()) {
            List<String> words = List.of(tag.label.split(",", -1));
            if (selector.equals("all") || (words.containsAll(wanted) && (wildcard || wanted.containsAll(words)))) {
                selected.add(tag);
            }
        }
        return selected;
    }
}
