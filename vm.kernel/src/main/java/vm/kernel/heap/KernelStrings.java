package vm.kernel.heap;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.gc.ReferenceUpdater;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;
import vm.api.runtime.Strings;

/** Guest strings, which are Latin-1 whenever they can be, and the weak table of interned ones. */
@Singleton
public final class KernelStrings implements Strings {
    private final KernelHeap heap;
    private final RecentRoots roots;
    private final Map<String, Root> interned = new ConcurrentHashMap<>(4096);
    private @Nullable GuestClass stringClass;
    private int valueOffset;
    private int coderOffset;

    @Inject
    KernelStrings(KernelHeap heap, RecentRoots roots) {
        this.heap = heap;
        this.roots = roots;
    }

    public void learnLayout(GuestClass string) {
        stringClass = string;
        valueOffset = string.field("value").offset();
        coderOffset = string.field("coder").offset();
    }

    @Override
    public Handle toGuest(GuestThread thread, @Nullable String text) {
        return thread.handle(text == null ? 0 : create(thread, text));
    }

    private int create(GuestThread thread, String text) {
        GuestClass type = Objects.requireNonNull(stringClass);
        int coder = isLatin1(text) ? 0 : 1;
        Object units = coder == 0 ? text.getBytes(StandardCharsets.ISO_8859_1) : text.toCharArray();
        int bytes = text.length() << coder;
        try (var _ = thread.scope()) {
            Handle value =
                    thread.handle(heap.newArray(thread, thread.vm().classes().primitiveArray(Kind.BYTE), bytes));
            Memory.copyFromHost(units, 0, ObjectLayout.element(value.ref(), 0, 0), bytes);
            int string = heap.allocateInstance(thread, type.id(), type.shape());
            Memory.putByte(ObjectLayout.address(string) + coderOffset, (byte) coder);
            heap.store(string, valueOffset, value.ref());
            return string;
        }
    }

    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xFF) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toHost(int string) {
        int value = heap.load(string, valueOffset);
        int bytes = ObjectLayout.length(value);
        long from = ObjectLayout.element(value, 0, 0);
        if (Memory.getByte(ObjectLayout.address(string) + coderOffset) == 0) {
            byte[] latin1 = new byte[bytes];
            Memory.copyToHost(from, latin1, 0, bytes);
            return new String(latin1, StandardCharsets.ISO_8859_1);
        }
        char[] utf16 = new char[bytes / 2];
        Memory.copyToHost(from, utf16, 0, 2L * utf16.length);
        return new String(utf16);
    }

    @Override
    public Handle intern(GuestThread thread, String text) {
        Root known = interned.get(text);
        return thread.handle(known != null ? known : add(text, create(thread, text)));
    }

    @Override
    public Handle intern(GuestThread thread, Handle string) {
        String text = toHost(string);
        Root known = interned.get(text);
        return thread.handle(known != null ? known : add(text, string.ref()));
    }

    private Root add(String text, int string) {
        Root root = roots.create(string);
        Root rival = interned.putIfAbsent(text, root);
        if (rival == null) {
            return root;
        }
        root.ref = 0;
        return rival;
    }

    /** Updates the table, and drops the strings for which the answer is 0. */
    void update(ReferenceUpdater updater) {
        for (Iterator<Root> all = interned.values().iterator(); all.hasNext(); ) {
            Root root = all.next();
            root.ref = updater.update(root.ref);
            if (root.ref == 0) {
                all.remove();
            }
        }
    }
}
