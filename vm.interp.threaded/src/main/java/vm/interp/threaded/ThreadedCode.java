package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.engine.MethodProfile;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.bytecode.ExceptionHandlers;
import vm.bytecode.FrameStates;

/** Runs one method: the entry checks, the dispatch loop, and the way from an exception to its handler. */
final class ThreadedCode extends Code {
    private static final boolean[] ONLY_THE_EXCEPTION = {true};

    final Vm vm;
    final GuestMethod method;
    final SiteTable sites;
    final Blocks blocks;
    final int frameSize;

    /** Null unless the VM has a compiler. */
    final @Nullable MethodProfile profile;

    private final Site entrySite;
    private final boolean ignoresExceptions;
    private Node entry;

    ThreadedCode(Vm vm, GuestMethod method) {
        this.vm = vm;
        this.method = method;
        this.sites = new SiteTable(vm.frameLayouts(), method);
        this.frameSize = sites.frameSize();
        this.profile = vm.compiler().isPresent() ? method.profile() : null;
        this.ignoresExceptions = method.body().handlers().isEmpty() && !method.isSynchronized();
        this.entrySite = sites.add(this, method, Site.ENTRY, null, Site.NO_REFERENCES);
        this.blocks = new Blocks(this, method.body().code().length);
        Block first = blocks.at(0, Block.EMPTY_STACK);
        if (method.isSynchronized()) {
            entry = Locking.methodEntry(vm.monitors(), method, entrySite);
            first.follow(entry, 0);
        } else {
            entry = first;
            first.follow(new EntryLink(), 0);
        }
    }

    @Override
    public long invoke(GuestThread thread, long fp) {
        if (fp + frameSize > thread.limit && !passesCheckpoint(thread, fp)) {
            return 0;
        }
        MethodProfile counts = profile;
        if (counts != null && ++counts.invocations >= counts.nextInvocations) {
            vm.compiler().orElseThrow().methodIsHot(entrySite.publish(thread, fp), method);
        }
        return execute(thread, fp, entry);
    }

    private boolean passesCheckpoint(GuestThread thread, long fp) {
        try {
            entrySite.publish(thread, fp).checkpoint();
            return true;
        } catch (GuestException _) {
            return false;
        }
    }

    private long execute(GuestThread thread, long fp, Node start) {
        Node node = start;
        while (true) {
            try {
                while (!(node instanceof Exit exit)) {
                    node = node.run(thread, fp);
                }
                return exit.eval(thread, fp);
            } catch (GuestException _) {
                node = unwind(thread, fp, sites.get(Site.position(Site.wordOf(fp, frameSize))));
            }
        }
    }

    long resume(GuestThread thread, long fp, int bci) {
        if (thread.exception != 0) {
            return execute(thread, fp, unwind(thread, fp, blocks.throwSite(bci)));
        }
        FrameStates states = FrameStates.of(method);
        boolean[] references = new boolean[states.stackDepth(bci)];
        for (int slot = 0; slot < references.length; slot++) {
            references[slot] = states.stackKind(bci, slot) == Kind.REFERENCE;
        }
        return execute(thread, fp, blocks.at(bci, references));
    }

    /** Returns what runs next, now that an exception is pending at a site. */
    Node unwind(GuestThread thread, long fp, Site site) {
        if (ignoresExceptions) {
            return Exit.FIRST_SLOT;
        }
        int handler = ExceptionHandlers.find(site.publish(thread, fp), method, site.outerBci());
        if (handler == ExceptionHandlers.NONE) {
            if (method.isSynchronized()) {
                vm.monitors().exitMethod(thread);
            }
            return Exit.FIRST_SLOT;
        }
        Frames.set(fp, method.body().maxLocals(), thread.exception);
        thread.exception = 0;
        return blocks.at(handler, ONLY_THE_EXCEPTION);
    }

    /** Stands for the method's entry among the first block's predecessors. */
    private final class EntryLink extends Node {
        @Override
        void link(int way, Node successor) {
            entry = successor;
        }

        @Override
        Node run(GuestThread thread, long fp) {
            return entry;
        }
    }
}
