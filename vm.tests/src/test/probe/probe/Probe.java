package probe;

import java.util.List;

/** Prints what a launcher has set up, then does what its first argument says. */
public class Probe {
    void main(String[] args) throws Exception {
        System.out.println("arguments " + List.of(args));
        for (String name : List.of("given", "java.class.path", "jdk.module.path", "jdk.module.main")) {
            System.out.println(name + " " + System.getProperty(name));
        }
        Module module = Probe.class.getModule();
        System.out.println("module " + module.getName());
        System.out.println("java.lang is open " + Object.class.getModule().isOpen("java.lang", module));
        System.out.println("assertions " + Probe.class.desiredAssertionStatus());
        switch (args.length == 0 ? "" : args[0]) {
            case "exit" -> System.exit(42);
            case "throw" -> throw new IllegalStateException("as asked");
            case "collect" -> System.gc();
            case "wait" -> {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
                System.out.println("waiting");
                Thread.sleep(Long.MAX_VALUE);
            }
            default -> {}
        }
    }
}
