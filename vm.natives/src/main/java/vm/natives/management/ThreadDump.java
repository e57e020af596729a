package vm.natives.management;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import vm.api.classfile.ClassFile;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.GuestModule;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** The text of a thread dump in HotSpot's form, which existing tools read. Making it runs no guest code. */
public final class ThreadDump {
    private final GuestThread thread;
    private final ThreadCensus census;
    private final StringBuilder text = new StringBuilder();

    private ThreadDump(GuestThread thread) {
        this.thread = thread;
        census = new ThreadCensus(thread);
    }

    /** @param vmTitle such as {@code Tenon (1.0 mixed mode)} */
    public static String take(GuestThread thread, String vmTitle) {
        ThreadDump dump = new ThreadDump(thread);
        dump.line(LocalDateTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss")));
        dump.line("Full thread dump " + vmTitle + ":\n");
        dump.census.platformThreads().forEach(dump::describe);
        List<List<ThreadSample>> deadlocks = dump.census.deadlocks(true);
        deadlocks.forEach(dump::describeDeadlock);
        if (!deadlocks.isEmpty()) {
            dump.line("Found " + deadlocks.size() + (deadlocks.size() == 1 ? " deadlock.\n" : " deadlocks.\n"));
        }
        return dump.text.toString();
    }

    private void describe(ThreadSample sample) {
        ThreadFields fields = census.fields;
        long hostId = sample.subject.hostThread().threadId();
        line("%s #%d [%d]%s prio=%d os_prio=0 tid=0x%016x nid=%d %s"
                .formatted(
                        nameOf(sample),
                        sample.id,
                        hostId,
                        fields.isDaemon(sample.object) ? " daemon" : "",
                        fields.priority(sample.object),
                        hostId,
                        hostId,
                        activityOf(sample.status)));
        line("   java.lang.Thread.State: " + stateOf(sample.status));
        describeStack(sample);
        line("");
    }

    private void describeStack(ThreadSample sample) {
        for (int depth = 0; depth < sample.frames.size(); depth++) {
            line("\tat " + describe(sample.frames.get(depth)));
            if (depth == 0 && !sample.blocker.isNull()) {
                String verb = switch (sample.wait) {
                    case PARKED -> "parking to wait for ";
                    case ENTERING -> "waiting to lock";
                    case AWAITING -> "waiting on";
                };
                line("\t- " + verb + " " + describe(sample.blocker));
            }
            for (ThreadSample.HeldMonitor held : sample.monitors) {
                if (held.depth() == depth) {
                    line("\t- locked " + describe(held.object()));
                }
            }
        }
    }

    private void describeDeadlock(List<ThreadSample> cycle) {
        line("\nFound one Java-level deadlock:\n=============================");
        for (ThreadSample sample : cycle) {
            String address = addressOf(sample.blocker);
            String type = "a " + sample.blocker.type().javaName();
            line(nameOf(sample) + ":");
            line(
                    sample.wait == ThreadSample.Wait.PARKED
                            ? "  waiting for ownable synchronizer " + address + ", (" + type + "),"
                            : "  waiting to lock monitor " + address + " (object " + address + ", " + type + "),");
            line("  which is held by " + nameOf(Objects.requireNonNull(sample.blockerOwner)) + "\n");
        }
        line("Java stack information for the threads listed above:");
        line("===================================================");
        for (ThreadSample sample : cycle) {
            line(nameOf(sample) + ":");
            describeStack(sample);
        }
        line("");
    }

    private static String describe(ThreadSample.Frame frame) {
        GuestMethod method = frame.method();
        GuestModule module = method.owner().module();
        String version = module.version() == null ? "" : "@" + module.version();
        String home = module.name() == null ? "" : module.name() + version + "/";
        return method.owner().javaName() + "." + method.name() + "(" + home + placeOf(frame) + ")";
    }

    private static String placeOf(ThreadSample.Frame frame) {
        if (frame.method().isNative()) {
            return "Native Method";
        }
        ClassFile file = frame.method().owner().file();
        String source = file == null ? null : file.sourceFile();
        int line = frame.method().body().line(frame.bci());
        return source == null ? "Unknown Source" : line < 0 ? source : source + ":" + line;
    }

    private String describe(Handle object) {
        GuestClass type = object.type();
        String mirrored = type.name().equals("java/lang/Class")
                ? " for " + thread.vm().classes().ofMirror(object).javaName()
                : "";
        return "<" + addressOf(object) + "> (a " + type.javaName() + mirrored + ")";
    }

    private String nameOf(ThreadSample sample) {
        return '"' + thread.vm().strings().toHost(census.fields.name(sample.object)) + '"';
    }

    private static String addressOf(Handle object) {
        return "0x%016x".formatted(ObjectLayout.address(object.ref()));
    }

    private static String activityOf(int status) {
        if ((status & ThreadFields.BLOCKED) != 0) {
            return "waiting for monitor entry";
        }
        if ((status & ThreadFields.IN_OBJECT_WAIT) != 0) {
            return "in Object.wait()";
        }
        return (status & (ThreadFields.PARKED | ThreadFields.SLEEPING)) != 0 ? "waiting on condition" : "runnable";
    }

    private static String stateOf(int status) {
        String waiting = (status & ThreadFields.INDEFINITELY) != 0 ? "WAITING" : "TIMED_WAITING";
        if ((status & ThreadFields.BLOCKED) != 0) {
            return "BLOCKED (on object monitor)";
        }
        if ((status & ThreadFields.IN_OBJECT_WAIT) != 0) {
            return waiting + " (on object monitor)";
        }
        if ((status & ThreadFields.PARKED) != 0) {
            return waiting + " (parking)";
        }
        return (status & ThreadFields.SLEEPING) != 0 ? waiting + " (sleeping)" : "RUNNABLE";
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
