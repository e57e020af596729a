package vm.launcher;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vm.api.plugin.ConfigurationException;

/** One stream or file of the log, with the tags that go to it and the decorations that start each line. */
final class LogOutput {
    /** {@code -Xlog[:selectors[:output[:decorations[:options]]]]}; an output with colons is in quotes. */
    private static final Pattern FLAG =
            Pattern.compile("-Xlog:?([^:]*):?((?:file=)?\"[^\"]*\"|[^:]*):?([^:]*):?(.*)", Pattern.DOTALL);

    private static final List<String> LEVELS = List.of("trace", "debug", "info", "warning", "error", "off");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT);

    /** In the order that HotSpot prints them. */
    private enum Decoration {
        TIME("t"),
        UTCTIME("utc"),
        UPTIME("u"),
        TIMEMILLIS("tm"),
        UPTIMEMILLIS("um"),
        TIMENANOS("tn"),
        UPTIMENANOS("un"),
        PID("p"),
        TID("ti"),
        LEVEL("l"),
        TAGS("tg");

        private final String abbreviation;

        Decoration(String abbreviation) {
            this.abbreviation = abbreviation;
        }
    }

    private final String name;
    private final PrintStream stream;
    private final long startNanos = System.nanoTime();
    private final Set<LogTag> tags = EnumSet.noneOf(LogTag.class);
    private Set<Decoration> decorations = EnumSet.of(Decoration.UPTIME, Decoration.LEVEL, Decoration.TAGS);

    private LogOutput(String name, PrintStream stream) {
        this.name = name;
        this.stream = stream;
    }

    /** Applies a flag to the output that it names, adding that if need be. Returns false if it selects no known tag. */
    static boolean configure(String flag, List<LogOutput> outputs, PrintStream out, PrintStream err) {
        Matcher parts = FLAG.matcher(flag);
        if (!parts.matches()) {
            return false;
        }
        String name = parts.group(2).isEmpty() ? "stdout" : parts.group(2).replaceAll("^file=|\"", "");
        LogOutput output = outputs.stream()
                .filter(earlier -> earlier.name.equals(name))
                .findFirst()
                .orElseGet(() -> new LogOutput(name, open(name, out, err)));
        if (!outputs.contains(output)) {
            outputs.add(output);
        }
        if (!parts.group(3).isEmpty()) {
            output.decorations = decorationsOf(parts.group(3));
        }
        boolean known = false;
        for (String selector : parts.group(1).toLowerCase(Locale.ROOT).split(",", -1)) {
            known |= output.select(selector.isEmpty() ? "all" : selector);
        }
        return known;
    }

    boolean wants(LogTag tag) {
        return tags.contains(tag);
    }

    void write(LogTag tag, String message) {
        if (!wants(tag)) {
            return;
        }
        StringBuilder line = new StringBuilder();
        for (Decoration decoration : decorations) {
            line.append('[').append(render(decoration, tag)).append(']');
        }
        // One write, so that the guest's output never splits the line.
        stream.print(line.append(line.isEmpty() ? "" : " ").append(message).append('\n'));
        stream.flush();
    }

    private boolean select(String selector) {
        String[] parts = selector.split("=", 2);
        int level = LEVELS.indexOf(parts.length == 1 ? "info" : parts[1]);
        if (level < 0) {
            throw new ConfigurationException(
                    "Unknown log level '" + parts[1] + "'; the choices are " + String.join(", ", LEVELS));
        }
        Set<LogTag> selected = LogTag.selectedBy(parts[0]);
        if (level <= LEVELS.indexOf("info")) {
            tags.addAll(selected);
        } else {
            tags.removeAll(selected);
        }
        return !selected.isEmpty();
    }

    private String render(Decoration decoration, LogTag tag) {
        long uptime = System.nanoTime() - startNanos;
        return switch (decoration) {
            case TIME -> TIME.format(OffsetDateTime.now(ZoneId.systemDefault()));
            case UTCTIME -> TIME.format(OffsetDateTime.now(ZoneOffset.UTC));
            case UPTIME -> String.format(Locale.ROOT, "%.3fs", uptime / 1e9);
            case TIMEMILLIS -> System.currentTimeMillis() + "ms";
            case UPTIMEMILLIS -> uptime / 1_000_000 + "ms";
            case TIMENANOS -> System.nanoTime() + "ns";
            case UPTIMENANOS -> uptime + "ns";
            case PID -> Long.toString(ProcessHandle.current().pid());
            case TID -> Long.toString(Thread.currentThread().threadId());
            case LEVEL -> "info";
            case TAGS -> tag.label();
        };
    }

    private static Set<Decoration> decorationsOf(String list) {
        Set<Decoration> chosen = EnumSet.noneOf(Decoration.class);
        for (String word : list.split(",", -1)) {
            if (!word.equalsIgnoreCase("none")) {
                chosen.add(decorationOf(word));
            }
        }
        return chosen;
    }

    private static Decoration decorationOf(String word) {
        List<String> choices = new ArrayList<>(List.of("none"));
        for (Decoration decoration : Decoration.values()) {
            if (word.equalsIgnoreCase(decoration.name()) || word.equalsIgnoreCase(decoration.abbreviation)) {
                return decoration;
            }
            choices.add(decoration.name().toLowerCase(Locale.ROOT));
        }
        throw new ConfigurationException(
                "Unknown log decoration '" + word + "'; the choices are " + String.join(", ", choices));
    }

    private static PrintStream open(String name, PrintStream out, PrintStream err) {
        if (name.equals("stdout") || name.equals("stderr")) {
            return name.equals("stdout") ? out : err;
        }
        String now = DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss", Locale.ROOT)
                .format(LocalDateTime.now(ZoneId.systemDefault()));
        String file =
                name.replace("%p", Long.toString(ProcessHandle.current().pid())).replace("%t", now);
        try {
            return new PrintStream(new FileOutputStream(file), false, StandardCharsets.UTF_8);
        } catch (FileNotFoundException e) {
            throw new ConfigurationException("Cannot write the log file " + e.getMessage());
        }
    }
}
