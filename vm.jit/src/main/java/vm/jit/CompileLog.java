package vm.jit;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import vm.api.Vm;
import vm.api.model.GuestMethod;
import vm.jit.ir.Bailout;
import vm.jit.ir.Graph;
import vm.jit.ir.Trap;
import vm.jit.options.JitOptions;

/** The output of {@code -XX:+PrintCompilation}: milliseconds since the start, a compilation's number, and the news. */
final class CompileLog {
    private final Vm vm;
    private final boolean isOn;
    private final PrintStream out;

    CompileLog(Vm vm, JitOptions options) {
        this.vm = vm;
        this.isOn = options.prints;
        this.out = new PrintStream(vm.environment().out(), true, StandardCharsets.UTF_8);
    }

    void compiled(int id, EntryPoint entry, int hostBytes, long nanos) {
        if (isOn) {
            print(id, entry, hostBytes + " host bytes in " + nanos / 1000 + " us");
        }
    }

    void skipped(int id, EntryPoint entry, Throwable cause) {
        if (isOn) {
            print(id, entry, "COMPILE SKIPPED: " + (cause instanceof Bailout ? cause.getMessage() : cause));
        }
    }

    void deoptimized(int id, EntryPoint entry, Trap trap) {
        if (isOn) {
            GuestMethod where = trap.method();
            String reason = trap.reason().name().toLowerCase(Locale.ROOT);
            print(
                    id,
                    entry,
                    "deoptimized: " + reason + " in " + where.owner() + "::" + where.name() + " @ " + trap.bci());
        }
    }

    void obsolete(int id, EntryPoint entry) {
        if (isOn) {
            print(id, entry, "to be compiled again");
        }
    }

    void graph(EntryPoint entry, Graph graph) {
        out.print(entry + "\n" + graph);
    }

    private void print(int id, EntryPoint entry, String news) {
        long millis = (vm.scheduler().nanoTime() - vm.lifecycle().startNanos()) / 1_000_000;
        out.print(padded(millis, 7) + padded(id, 6) + " " + entry + "   " + news + "\n");
    }

    private static String padded(long number, int width) {
        String digits = Long.toString(number);
        return " ".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
