package vm.natives.invoke;

import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.natives.reflect.Members;

/** The flags by which {@code MemberName} and stack frames describe a member: its modifiers, and these above them. */
public final class MemberFlags {
    public static final int HIDDEN = 0x40_0000;
    static final int FIELD = 0x4_0000;
    private static final int METHOD = 0x1_0000;
    private static final int CONSTRUCTOR = 0x2_0000;
    private static final int CALLER_SENSITIVE = 0x10_0000;
    private static final int TRUSTED_FINAL = 0x20_0000;

    private MemberFlags() {}

    public static int of(GuestMethod method) {
        return Members.modifiers(method)
                | (method.isConstructor() ? CONSTRUCTOR : METHOD)
                | (method.is(GuestMethod.Mark.CALLER_SENSITIVE) ? CALLER_SENSITIVE : 0);
    }

    static int of(GuestField field) {
        return Members.modifiers(field) | FIELD | (field.isTrustedFinal() ? TRUSTED_FINAL : 0);
    }
}
