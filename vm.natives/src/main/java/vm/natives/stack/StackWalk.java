package vm.natives.stack;

import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.StackCursor;
import vm.natives.invoke.MemberFlags;

/** One {@code StackWalker}'s way down its thread's stack. */
final class StackWalk {
    private static final int CLASSES_ONLY = 0x2;
    private static final int SHOW_HIDDEN = 0x20;
    private static final int LIVE_VALUES = 0x100;

    private final GuestThread thread;
    private final int mode;
    private final StackCursor stack;
    private boolean atFrame;

    /** Starts below the walker's own frames and {@code skip} more. */
    StackWalk(GuestThread thread, GuestClass walkerClass, int mode, int skip) {
        if ((mode & LIVE_VALUES) != 0) {
            throw thread.raise(UnsupportedOperationException.class, "Tenon does not show the locals of stack frames");
        }
        this.thread = thread;
        this.mode = mode;
        this.stack = thread.stack();
        do {
            atFrame = stack.next();
        } while (atFrame && isWalker(stack.method().owner(), walkerClass));
        for (int i = 0; i < skip && atFrame; i++) {
            atFrame = stack.next();
        }
    }

    private static boolean isWalker(GuestClass type, GuestClass walkerClass) {
        return type.isSubtypeOf(walkerClass) || type.name().equals("java/lang/StackWalker");
    }

    /** Describes the next frames in a range of {@code ClassFrameInfo} objects, and returns how many there were. */
    int fill(Handle infos, int start, int end) {
        int index = start;
        for (; atFrame && index < end; atFrame = stack.next()) {
            GuestMethod method = stack.method();
            if (!Backtrace.isHidden(method) || ((mode & SHOW_HIDDEN) != 0 && method.handlePrimitive() == null)) {
                describe(infos.element(index++), method, stack.bci());
            }
        }
        return index - start;
    }

    private void describe(Handle info, GuestMethod method, int bci) {
        GuestClass type = info.type();
        GuestField flags = type.field("flags");
        info.set(
                flags,
                info.getInt(flags) | MemberFlags.of(method) | (Backtrace.isHidden(method) ? MemberFlags.HIDDEN : 0));
        Handle subject = thread.handle(method.owner().mirror());
        if ((mode & CLASSES_ONLY) == 0) {
            info.set(type.field("bci"), Math.max(bci, 0));
            subject = resolvedName(method, subject);
        }
        info.set(type.field("classOrMemberName"), subject);
    }

    private Handle resolvedName(GuestMethod method, Handle holder) {
        GuestClass type = thread.vm().classes().boot(thread, "java/lang/invoke/ResolvedMethodName");
        Handle name = thread.handle(thread.vm().heap().newInstance(thread, type));
        name.set(type.field("vmholder"), holder);
        name.set(type.field("vmtarget"), method.id());
        return name;
    }
}
