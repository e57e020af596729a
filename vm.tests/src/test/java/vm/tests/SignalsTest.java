package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sends signals to a guest that has a shutdown hook and two deadlocked threads. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SignalsTest {
    private static final String STUCK = """
            public class Stuck extends Thread {
                static final java.util.concurrent.Phaser BOTH = new java.util.concurrent.Phaser(2);
                Object first, second;
                Stuck(String name, Object first, Object second) {
                    super(name);
                    this.first = first;
                    this.second = second;
                    start();
                }
                public void run() {
                    synchronized (first) {
                        BOTH.arriveAndAwaitAdvance();
                        synchronized (second) {}
                    }
                }
                public static void main(String[] args) throws Exception {
                    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
                    Thread[] both = {new Stuck("left", Stuck.class, BOTH), new Stuck("right", BOTH, Stuck.class)};
                    for (Thread one : both) while (one.getState() != State.BLOCKED) sleep(5);
                    System.out.println("ready");
                    both[0].join();
                }
            }
            """;

    @TempDir
    static Path folder;

    private final List<Process> started = new ArrayList<>();

    @BeforeAll
    static void compile() throws IOException {
        JdkTools.run("javac", Files.writeString(folder.resolve("Stuck.java"), STUCK));
    }

    @AfterEach
    void stop() {
        started.forEach(Process::destroyForcibly);
    }

    @ParameterizedTest
    @CsvSource({"HUP, 129", "INT, 130", "TERM, 143"})
    void runsHooksAndExits(String signal, int status) throws Exception {
        Process guest = startAndSignal(Command.TENON, signal);
        assertEquals(List.of("hook"), guest.inputReader().lines().toList());
        assertEquals(status, guest.waitFor());
    }

    @Test
    void quitPrintsTheGuestsThreadsAndGoesOn() throws Exception {
        Process guest = startAndSignal(Command.TENON, "QUIT");
        List<String> dump = readDump(guest.inputReader());
        List<String> expected = readDump(startAndSignal(Command.JAVA, "QUIT").inputReader());
        assertTrue(dump.get(1).startsWith("Full thread dump Tenon ("), dump.get(1));
        assertEquals(stackOfLeft(expected), stackOfLeft(dump));
        assertEquals(deadlockReport(expected), deadlockReport(dump));
        assertTrue(guest.isAlive());
    }

    private Process startAndSignal(Command vm, String signal) throws Exception {
        // A build that runs in the background inherits ignored signals, and a JVM leaves those ignored.
        Process guest = Command.of("env", "--default-signal")
                .with(vm.words())
                .with("Stuck")
                .builder(folder)
                .redirectErrorStream(true)
                .start();
        started.add(guest);
        assertEquals("ready", guest.inputReader().readLine());
        Command.of("sh", "-c", "kill -" + signal + " " + guest.pid())
                .runIn(folder)
                .assertPrints("");
        return guest;
    }

    private static List<String> readDump(BufferedReader output) {
        return output.lines()
                .takeWhile(line -> !line.equals("Found 1 deadlock."))
                .map(line -> line.replaceAll("0x\\p{XDigit}{16}", "ADDRESS"))
                .toList();
    }

    private static List<String> stackOfLeft(List<String> dump) {
        return dump.stream()
                .dropWhile(line -> !line.startsWith("\"left\" #"))
                .skip(1)
                .takeWhile(line -> !line.isEmpty())
                .toList();
    }

    private static List<String> deadlockReport(List<String> dump) {
        return dump.subList(dump.indexOf("Found one Java-level deadlock:"), dump.size());
    }
}
