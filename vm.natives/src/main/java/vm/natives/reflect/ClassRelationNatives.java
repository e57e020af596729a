package vm.natives.reflect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Strings;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The natives of {@code Class} that follow nesting, nests and sealing. */
@NativesOf("java.lang.Class")
final class ClassRelationNatives {
    @Native
    @Nullable
    Handle getEnclosingMethod0(GuestThread thread, GuestClass self) {
        ClassFile file = self.file();
        ClassFile.EnclosingMethod enclosing = file == null ? null : file.enclosingMethod();
        if (enclosing == null) {
            return null;
        }
        Strings strings = thread.vm().strings();
        GuestClass owner = self.pool().resolveClass(thread, enclosing.classIndex());
        List<Handle> parts = List.of(
                thread.handle(owner.mirror()),
                strings.toGuest(thread, enclosing.name()),
                strings.toGuest(thread, enclosing.descriptor()));
        return GuestArrays.of(thread, "java/lang/Object", parts);
    }

    @Native
    @Nullable
    GuestClass getDeclaringClass0(GuestThread thread, GuestClass self) {
        ClassFile.InnerClass entry = entryFor(thread, self, self);
        if (entry == null || entry.outerIndex() == 0) {
            return null;
        }
        GuestClass outer = self.pool().resolveClass(thread, entry.outerIndex());
        checkAgreement(thread, outer, self);
        return outer;
    }

    @Native
    @Nullable
    String getSimpleBinaryName0(GuestThread thread, GuestClass self) {
        ClassFile.InnerClass entry = entryFor(thread, self, self);
        return entry == null ? null : entry.simpleName();
    }

    @Native
    List<GuestClass> getDeclaredClasses0(GuestThread thread, GuestClass self) {
        List<GuestClass> members = new ArrayList<>();
        for (ClassFile.InnerClass entry : innerClassesOf(self)) {
            if (refersTo(thread, self, entry.outerIndex(), self)) {
                members.add(self.pool().resolveClass(thread, entry.innerIndex()));
            }
        }
        return members;
    }

    @Native
    GuestClass getNestHost0(GuestThread thread, GuestClass self) {
        return self.nestHost(thread);
    }

    @Native
    List<GuestClass> getNestMembers0(GuestThread thread, GuestClass self) {
        GuestClass host = self.nestHost(thread);
        List<GuestClass> nest = new ArrayList<>(List.of(host));
        for (GuestClass member :
                resolvable(thread, host, Objects.requireNonNull(host.file()).nestMemberIndexes())) {
            if (member.nestHost(thread).equals(host)) {
                nest.add(member);
            }
        }
        return nest;
    }

    @Native
    @Nullable
    List<GuestClass> getPermittedSubclasses0(GuestThread thread, GuestClass self) {
        ClassFile file = self.file();
        int[] permitted = file == null ? null : file.permittedSubclassIndexes();
        return permitted == null ? null : resolvable(thread, self, permitted);
    }

    private static void checkAgreement(GuestThread thread, GuestClass outer, GuestClass inner) {
        ClassFile.InnerClass entry = entryFor(thread, outer, inner);
        if (entry == null || !refersTo(thread, outer, entry.outerIndex(), outer)) {
            throw thread.raise(
                    IncompatibleClassChangeError.class,
                    outer + " and " + inner + " disagree on InnerClasses attribute");
        }
    }

    private static ClassFile.@Nullable InnerClass entryFor(GuestThread thread, GuestClass holder, GuestClass inner) {
        for (ClassFile.InnerClass entry : innerClassesOf(holder)) {
            if (refersTo(thread, holder, entry.innerIndex(), inner)) {
                return entry;
            }
        }
        return null;
    }

    private static List<ClassFile.InnerClass> innerClassesOf(GuestClass type) {
        ClassFile file = type.file();
        return file == null ? List.of() : file.innerClasses();
    }

    /** Compares names first, so that unrelated classes are not loaded. */
    private static boolean refersTo(GuestThread thread, GuestClass holder, int index, GuestClass wanted) {
        ClassFile file = wanted.file();
        return index != 0
                && file != null
                && holder.pool().symbols().text(index).equals(file.name())
                && holder.pool().resolveClass(thread, index).equals(wanted);
    }

    /** Leaves out the entries that cannot be resolved, unless the VM itself is in trouble. */
    private static List<GuestClass> resolvable(GuestThread thread, GuestClass holder, int[] indexes) {
        GuestClass fatal = thread.vm().classes().boot(thread, "java/lang/VirtualMachineError");
        List<GuestClass> resolved = new ArrayList<>();
        for (int index : indexes) {
            try {
                resolved.add(holder.pool().resolveClass(thread, index));
            } catch (GuestException e) {
                Handle failure = thread.takeException();
                if (failure.isInstanceOf(fatal)) {
                    throw thread.raise(failure);
                }
            }
        }
        return resolved;
    }
}
