package vm.natives.reflect;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.reflect.Executable")
final class ExecutableNatives {
    private static final String PARAMETER = "java/lang/reflect/Parameter";

    @Native
    @Nullable
    Handle getParameters0(GuestThread thread, Handle self) {
        GuestMethod method = Members.method(thread, self);
        byte[] attribute = method.info().attribute("MethodParameters");
        if (attribute == null) {
            return null;
        }
        GuestMethod constructor = thread.vm()
                .classes()
                .boot(thread, PARAMETER)
                .method("<init>", "(Ljava/lang/String;ILjava/lang/reflect/Executable;I)V");
        List<Handle> parameters = new ArrayList<>();
        for (ByteBuffer entries = ByteBuffer.wrap(attribute).position(1); entries.remaining() >= Integer.BYTES; ) {
            int nameIndex = entries.getChar();
            int modifiers = entries.getChar();
            String name = nameIndex == 0 ? null : ConstantPoolNatives.utf8(thread, method.owner(), nameIndex);
            parameters.add(thread.construct(constructor, name, modifiers, self, parameters.size()));
        }
        return GuestArrays.of(thread, PARAMETER, parameters);
    }

    @Native
    byte @Nullable [] getTypeAnnotationBytes0(GuestThread thread, Handle self) {
        return Members.method(thread, self).info().attribute(Members.TYPE_ANNOTATIONS);
    }
}
