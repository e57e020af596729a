package vm.jit;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import vm.api.engine.Code;
import vm.api.event.ClassUnloaded;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.HandleScope;
import vm.jit.emit.CodeGenerator;
import vm.jit.emit.HostClass;
import vm.jit.ir.Bailout;
import vm.jit.ir.Graph;
import vm.jit.optimize.Optimizer;
import vm.jit.options.JitOptions;
import vm.jit.parse.Unit;
import vm.jit.runtime.CompiledCode;
import vm.jit.runtime.Exits;
import vm.jit.runtime.History;
import vm.jit.runtime.Linkage;

/** Takes one entry point after another from bytecode to installed code, on the compiler's thread. */
final class CompileDriver {
    private static final int FAILURE_STATUS = 70;

    private final Linkage linkage;
    private final JitOptions options;
    private final CompileQueue queue;
    private final CompileLog log;
    private final CodeCache cache;
    private int lastId;

    CompileDriver(Linkage linkage, CompileQueue queue) {
        this.linkage = linkage;
        this.options = linkage.options;
        this.queue = queue;
        this.log = new CompileLog(linkage.vm, options);
        this.cache = new CodeCache(options.codeCacheBytes);
        linkage.vm.events().listen(ClassUnloaded.class, event -> {
            linkage.forget(event.type());
            cache.forget(event.type());
        });
    }

    void compile(GuestThread thread, EntryPoint entry) {
        int id = ++lastId;
        Code code = null;
        try (HandleScope _ = thread.scope()) {
            if (entry.method.owner().state() != GuestClass.State.UNLOADED) {
                // The handle keeps the class loaded meanwhile.
                thread.handle(entry.method.owner().mirror());
                code = translate(thread, entry, id);
            }
        } catch (Bailout e) {
            log.skipped(id, entry, e);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            log.skipped(id, entry, e);
            if (options.isStrict) {
                PrintStream err = new PrintStream(linkage.vm.environment().err(), true, StandardCharsets.UTF_8);
                err.println("The compiler failed on " + entry.method);
                e.printStackTrace(err);
                throw linkage.vm.lifecycle().halt(FAILURE_STATUS);
            }
        }
        entry.install(code);
    }

    private Code translate(GuestThread thread, EntryPoint entry, int id) {
        long start = System.nanoTime();
        Unit unit = new Unit(linkage, thread, entry.method, entry.bci, entry.maySpeculate());
        Graph graph = unit.parse();
        thread.enterSafe();
        try {
            Optimizer.optimize(graph, options, unit::mayBet);
        } finally {
            thread.leaveSafe();
        }
        unit.retainConstants();
        thread.enterSafe();
        try {
            HostClass generated =
                    new CodeGenerator(linkage, graph, entry.method, entry.isLoop(), listener(entry, id)).generate();
            if (!options.printedGraphs.isEmpty() && entry.method.toString().contains(options.printedGraphs)) {
                log.graph(entry, graph);
            }
            if (!cache.reserve(entry, generated.codeSize())) {
                throw new Bailout("the code cache is full");
            }
            CompiledCode code = generated.instantiate();
            code.prime(thread.top);
            log.compiled(id, entry, generated.codeSize(), System.nanoTime() - start);
            return code;
        } finally {
            thread.leaveSafe();
        }
    }

    private Exits.Listener listener(EntryPoint entry, int id) {
        int version = entry.versions();
        long birth = linkage.vm.scheduler().nanoTime();
        return trap -> {
            if (History.of(trap.method()).record(trap)) {
                log.deoptimized(id, entry, trap);
            }
            if (entry.requestAfterExit(version, linkage.vm.scheduler().nanoTime() - birth)) {
                log.obsolete(id, entry);
                queue.add(entry);
            }
        };
    }
}
