package vm.kernel.boot;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.Handle;
import vm.kernel.threads.KernelThread;

/** Finds and runs {@code main} through the library's own launcher, and then shuts the library down. */
final class MainProgram {
    private static final String SOURCE_LAUNCHER = "jdk.compiler/com.sun.tools.javac.launcher.SourceLauncher";

    private final Kernel kernel;
    private final KernelThread thread;

    MainProgram(Kernel kernel, KernelThread thread) {
        this.kernel = kernel;
        this.thread = thread;
    }

    /** Returns the exit status, unless the program halts the VM itself. */
    int run(Launch launch) {
        int status = 0;
        try (var _ = thread.scope()) {
            start(launch);
        } catch (GuestException e) {
            kernel.threads().reportUncaught(thread);
            status = 1;
        }
        try {
            kernel.threads().outliveOthers(thread);
            thread.call(load("java/lang/Shutdown").method("shutdown", "()V"));
        } catch (GuestException e) {
            thread.exception = 0; // A full heap, say. As in HotSpot, that changes nothing.
        }
        return status;
    }

    private void start(Launch launch) {
        // The numbers are LauncherHelper's modes.
        switch (launch.mode()) {
            case CLASS -> runMain(1, launch.what(), launch.arguments());
            case JAR -> runMain(2, launch.what(), launch.arguments());
            case MODULE -> runMain(3, launch.what(), launch.arguments());
            case SOURCE -> {
                List<String> arguments = new ArrayList<>(launch.arguments());
                arguments.addFirst(launch.what());
                runMain(4, SOURCE_LAUNCHER, arguments);
            }
            case VERSION, VERSION_TO_STDOUT ->
                thread.call(
                        load("java/lang/VersionProps").method("print", "(Z)V"), launch.mode() == Launch.Mode.VERSION);
        }
    }

    private void runMain(int mode, String what, List<String> arguments) {
        GuestClass helper = load("sun/launcher/LauncherHelper");
        GuestMethod find = helper.method("checkAndLoadMain", "(ZILjava/lang/String;)Ljava/lang/Class;");
        GuestClass mainClass = kernel.classes().ofMirror(thread.callObject(find, true, mode, what));
        Handle findings = thread.handle(helper.statics());
        boolean takesArguments = !findings.getBoolean(helper.field("noArgMain"));
        GuestMethod main = Objects.requireNonNull(
                kernel.linker().findMethod(mainClass, "main", takesArguments ? "([Ljava/lang/String;)V" : "()V"));
        List<Object> values = new ArrayList<>();
        if (takesArguments) {
            values.add(stringArray(arguments));
        }
        kernel.pauses().stress().start();
        mainClass.initialize(thread);
        if (main.isStatic()) {
            thread.call(main, values.toArray());
        } else {
            values.addFirst(thread.construct(mainClass.method("<init>", "()V")));
            thread.callVirtual(main, values.toArray());
        }
    }

    private Handle stringArray(List<String> texts) {
        Handle array = thread.handle(kernel.heap().newArray(thread, load("[Ljava/lang/String;"), texts.size()));
        for (int i = 0; i < texts.size(); i++) {
            array.setElement(i, kernel.strings().toGuest(thread, texts.get(i)));
        }
        return array;
    }

    private GuestClass load(String name) {
        return kernel.classes().boot(thread, name);
    }
}
