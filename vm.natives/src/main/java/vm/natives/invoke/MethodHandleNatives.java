package vm.natives.invoke;

import java.lang.invoke.VarHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.reflect.Boxes;
import vm.natives.reflect.Members;

@NativesOf("java.lang.invoke.MethodHandleNatives")
final class MethodHandleNatives {
    private MemberName.@Nullable Fields fields;

    /** Binds a name to a {@code Field}, {@code Method} or {@code Constructor}. */
    @Native
    void init(GuestThread thread, Handle name, Handle reflected) {
        if (reflected.type().name().equals(Members.FIELD)) {
            view(thread, name).bind(Members.field(thread, reflected), false);
            return;
        }
        GuestMethod method = Members.method(thread, reflected);
        if (!MemberResolver.needsCallSite(method)) {
            view(thread, name).bind(method, method.owner(), false);
        }
    }

    @Native
    void expand(GuestThread thread, Handle name) {
        view(thread, name).expand();
    }

    @Native
    @Nullable
    Handle resolve(GuestThread thread, Handle name, @Nullable GuestClass caller, int lookupMode, boolean speculative) {
        MemberResolver resolver = new MemberResolver(view(thread, name), caller, lookupMode);
        try {
            if (resolver.resolve()) {
                return name;
            }
        } catch (GuestException e) {
            if (!speculative) {
                throw e;
            }
            thread.takeException();
        }
        if (speculative) {
            return null;
        }
        throw resolver.missing();
    }

    @Native({"objectFieldOffset", "staticFieldOffset"})
    long fieldOffset(GuestThread thread, Handle name) {
        return view(thread, name).field().offset();
    }

    @Native
    Handle staticFieldBase(GuestThread thread, Handle name) {
        return thread.handle(view(thread, name).field().owner().statics());
    }

    /** For the library's assertions: an index that is negative if there is no dispatch, and a class or the member. */
    @Native
    Handle getMemberVMInfo(GuestThread thread, Handle name) {
        MemberName member = view(thread, name);
        int kind = member.referenceKind();
        boolean dispatches = kind == MemberName.INVOKE_VIRTUAL || kind == MemberName.INVOKE_INTERFACE;
        long index = member.isField()
                ? member.field().offset()
                : dispatches ? thread.vm().linker().targetOf(name.ref()).slot() : -1;
        Handle target = member.isField() ? thread.handle(member.owner().mirror()) : name;
        return GuestArrays.of(thread, "java/lang/Object", List.of(Boxes.box(thread, Kind.LONG, index), target));
    }

    /** Lists the constants that HotSpot shares with the library, for an assertion. Leaving the name null ends the list. */
    @Native
    int getNamedCon(int which, Handle name) {
        return 0;
    }

    @Native({"setCallSiteTargetNormal", "setCallSiteTargetVolatile"})
    void setCallSiteTarget(GuestThread thread, Handle site, Handle target) {
        GuestField field =
                thread.vm().classes().boot(thread, "java/lang/invoke/CallSite").field("target");
        VarHandle.releaseFence();
        site.set(field, target);
        VarHandle.fullFence();
    }

    private MemberName view(GuestThread thread, Handle name) {
        MemberName.Fields known = fields;
        if (known == null) {
            known = new MemberName.Fields(name.type());
            fields = known;
        }
        return new MemberName(thread, name, known);
    }
}
