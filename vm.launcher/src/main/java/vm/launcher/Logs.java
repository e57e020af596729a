package vm.launcher;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import vm.api.Vm;
import vm.api.event.ClassLoaded;
import vm.api.event.ClassUnloaded;
import vm.api.event.GcPause;
import vm.api.gc.CollectorProvider;
import vm.api.gc.SpaceUsage;
import vm.api.plugin.Plugin;
import vm.kernel.Tenon;

/** Turns a VM's events into the lines of HotSpot's unified log, so that tools for those logs read them. */
final class Logs {
    private final List<LogOutput> outputs = new ArrayList<>();

    /** Opens the outputs of these {@code -Xlog} flags, and adds those that select nothing to {@code ignored}. */
    Logs(List<String> flags, List<String> ignored, PrintStream out, PrintStream err) {
        for (String flag : flags) {
            if (flag.equals("-Xlog:disable")) {
                outputs.clear();
            } else if (!LogOutput.configure(flag, outputs, out, err)) {
                ignored.add(flag);
            }
        }
    }

    void listenTo(Tenon.Builder builder) {
        if (wants(LogTag.GC) || wants(LogTag.GC_HEAP)) {
            builder.listen(GcPause.class, this::log);
        }
        if (wants(LogTag.CLASS_LOAD)) {
            builder.listen(
                    ClassLoaded.class,
                    event -> write(LogTag.CLASS_LOAD, event.type().javaName() + " source: " + event.source()));
        }
        if (wants(LogTag.CLASS_UNLOAD)) {
            builder.listen(
                    ClassUnloaded.class,
                    event -> write(
                            LogTag.CLASS_UNLOAD,
                            "unloading class " + event.type().javaName()));
        }
    }

    /** Writes the line that opens a GC log. */
    void announce(Vm vm) {
        for (Plugin plugin : vm.plugins()) {
            if (plugin instanceof CollectorProvider) {
                write(LogTag.GC, "Using " + plugin.name());
            }
        }
    }

    void log(GcPause pause) {
        String prefix = "GC(" + pause.number() + ") ";
        for (int i = 0; i < pause.after().size() && wants(LogTag.GC_HEAP); i++) {
            SpaceUsage after = pause.after().get(i);
            write(
                    LogTag.GC_HEAP,
                    prefix + after.name() + ": " + size(pause.before().get(i)) + "->" + size(after));
        }
        write(
                LogTag.GC,
                String.format(
                        Locale.ROOT,
                        "%sPause %s (%s) %dM->%dM(%dM) %.3fms",
                        prefix,
                        pause.collected().kind(),
                        pause.cause().label(),
                        megabytes(pause.before(), SpaceUsage::used),
                        megabytes(pause.after(), SpaceUsage::used),
                        megabytes(pause.after(), SpaceUsage::committed),
                        pause.durationNanos() / 1e6));
    }

    private static String size(SpaceUsage space) {
        return (space.used() >> 10) + "K(" + (space.committed() >> 10) + "K)";
    }

    private static long megabytes(List<SpaceUsage> spaces, ToLongFunction<SpaceUsage> figure) {
        return spaces.stream().mapToLong(figure).sum() >> 20;
    }

    private boolean wants(LogTag tag) {
        for (LogOutput output : outputs) {
            if (output.wants(tag)) {
                return true;
            }
        }
        return false;
    }

    private void write(LogTag tag, String message) {
        for (LogOutput output : outputs) {
            output.write(tag, message);
        }
    }
}
