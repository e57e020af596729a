// Processes, the environment, signals and preferences.
import module java.base;
import java.util.prefs.Preferences;
import sun.misc.Signal;

public class ChildProcesses {
    static Path folder;

    public static void main(String[] args) throws Exception {
        folder = Files.createTempDirectory("processes").toRealPath();
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", "read x; echo $x $JOINT; pwd >&2; exit 3");
        shell.directory(folder.toFile()).redirectErrorStream(true).environment().put("JOINT", "tenon");
        Process child = shell.start();
        child.outputWriter().append("mortise\n").close();
        show("talk", () -> child.inputReader().lines().toList() + " " + child.waitFor());
        show("missing", () -> new ProcessBuilder(folder + "/none").start());
        show("inherited", () -> new ProcessBuilder("echo", "from the child").inheritIO().start().waitFor());
        File sorted = folder.resolve("sorted").toFile();
        show("pipeline", () -> ProcessBuilder.startPipeline(List.of(
                                new ProcessBuilder("printf", "b\\na\\n"),
                                new ProcessBuilder("sort").redirectOutput(sorted)))
                        .getLast().waitFor() + " " + Files.readAllLines(sorted.toPath()));

        Process sleeper = new ProcessBuilder("sleep", "60").start();
        ProcessHandle self = ProcessHandle.current();
        show("family", () -> sleeper.toHandle().parent().orElseThrow().equals(self) + " " + self.children().count());
        show("info", () -> List.of(sleeper.info().arguments().orElseThrow()) + " " + sleeper.info().user());
        sleeper.destroy();
        show("destroyed", () -> sleeper.onExit().get().exitValue() + " " + sleeper.isAlive());
        show("environment", () -> System.getenv("HOME"));

        var caught = new CompletableFuture<Signal>();
        Signal.handle(new Signal("WINCH"), caught::complete);
        Signal.raise(new Signal("WINCH"));
        show("signal", caught::get);
        show("unknown signal", () -> new Signal("NONE"));
        show("reserved signal", () -> Signal.handle(new Signal("SEGV"), caught::complete));

        System.setProperty("java.util.prefs.userRoot", folder.toString());
        Preferences node = Preferences.userRoot().node("joints");
        node.put("kind", "tenon");
        node.flush();
        show("preferences", () -> Files.readString(folder.resolve(".java/.userPrefs/joints/prefs.xml")).contains("tenon"));
        node.removeNode();
        Preferences.userRoot().flush();
        show("removed", () -> new ProcessBuilder("rm", "-r", folder.toString()).start().waitFor());
        System.out.flush();
        Runtime.getRuntime().halt(0); // The preferences' shutdown hook would write to the folder again.
    }

    static void show(String label, Callable<?> check) {
        Object result;
        try {
            result = check.call();
        } catch (Throwable t) {
            result = t;
        }
        System.out.println(label + ": " + String.valueOf(result).replace(folder.toString(), "FOLDER"));
    }
}
