package vm.natives.platform;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import jdk.internal.misc.Signal;
import vm.api.Vm;
import vm.api.memory.AddressSpace;
import vm.api.memory.Memory;
import vm.api.runtime.GuestThread;
import vm.natives.management.ThreadDump;

/**
 * Makes SIGQUIT print the guest's threads. The host keeps that signal for its own dump and lets no Java code handle it, and
 * a signal handler must not enter Java. So a few instructions pass it on as SIGSTKFLT, which Linux itself never sends.
 */
final class QuitSignal implements Signal.Handler {
    private static final long SIGQUIT = 3;
    private static final long READ_EXECUTE = 0x5;

    /** {@code kill(getpid(), SIGSTKFLT)} for Linux on x86-64. */
    private static final String RELAY = "b827000000" // mov eax, SYS_getpid
            + "0f05" // syscall
            + "89c7" // mov edi, eax
            + "be10000000" // mov esi, SIGSTKFLT
            + "b83e000000" // mov eax, SYS_kill
            + "0f05" // syscall
            + "c3"; // ret

    private final Vm vm;

    private QuitSignal(Vm vm) {
        this.vm = vm;
    }

    /** On any other platform, or where pages cannot be made executable, SIGQUIT goes on showing the host's threads. */
    static void install(Vm vm) {
        if (!"Linux".equals(System.getProperty("os.name")) || !"amd64".equals(System.getProperty("os.arch"))) {
            return;
        }
        Signal.handle(new Signal("STKFLT"), new QuitSignal(vm));
        byte[] code = HexFormat.of().parseHex(RELAY);
        long page = AddressSpace.map(Memory.pageSize());
        Memory.copyFromHost(code, 0, page, code.length);
        if ((int) callLibc("mprotect", page, Memory.pageSize(), READ_EXECUTE) == 0) {
            callLibc("signal", SIGQUIT, page, 0);
        }
    }

    @Override
    public void handle(Signal signal) {
        vm.threads().startSystem("Thread Dumper", false, this::dump);
    }

    private void dump(GuestThread thread) {
        String title = VmIdentity.NAME + " (" + VmIdentity.version() + " " + VmIdentity.mode(vm) + ")";
        byte[] text = ThreadDump.take(thread, title).getBytes(StandardCharsets.UTF_8);
        thread.enterSafe();
        try {
            OutputStream out = vm.environment().out();
            out.write(text);
            out.flush();
        } catch (IOException _) {
            // With standard output gone, there is nowhere to say so.
        } finally {
            thread.leaveSafe();
        }
    }

    /** Uses the shape of call that the address space has had linked already, since a new one costs milliseconds. */
    @SuppressWarnings("restricted")
    private static long callLibc(String function, long a, long b, long c) {
        Linker linker = Linker.nativeLinker();
        ValueLayout word = ValueLayout.JAVA_LONG;
        MethodHandle call = linker.downcallHandle(FunctionDescriptor.of(word, word, word, word, word, word, word));
        try {
            return (long) call.invokeExact(linker.defaultLookup().findOrThrow(function), a, b, c, 0L, 0L, 0L);
        } catch (Throwable t) {
            throw new IllegalStateException("cannot call " + function, t);
        }
    }
}
