package vm.kernel.classes;

import java.util.Objects;
import vm.api.classfile.ClassFile;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;

/** Finds a class's nest host (JVMS 5.4.4). */
final class Nests {
    private Nests() {}

    /** A class whose claim does not hold up is its own host. */
    static GuestClass validatedHost(GuestThread thread, RuntimeClass member) {
        GuestClass host;
        try {
            host = member.pool()
                    .resolveClass(thread, Objects.requireNonNull(member.file()).nestHostIndex());
        } catch (GuestException e) {
            if (member.kernel.throwables().isPending(thread, "java/lang/VirtualMachineError")) {
                throw e;
            }
            thread.exception = 0;
            return member;
        }
        if (host.sharesPackageWith(member) && host.file() instanceof ClassFile file) {
            for (int index : file.nestMemberIndexes()) {
                if (file.pool().text(index).equals(member.name())) {
                    return host;
                }
            }
        }
        return member;
    }
}
