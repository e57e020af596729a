package vm.natives.reflect;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.reflect.Field")
final class FieldNatives {
    @Native
    byte @Nullable [] getTypeAnnotationBytes0(GuestThread thread, Handle self) {
        return Objects.requireNonNull(Members.field(thread, self).info()).attribute(Members.TYPE_ANNOTATIONS);
    }
}
