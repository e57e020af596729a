package vm.jit.parse;

import static vm.bytecode.Opcodes.PUTSTATIC;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.gc.Barriers;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.bytecode.Instructions;
import vm.bytecode.Operations;
import vm.jit.ir.KnownObject;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.options.Optimization;

/** Reads, while compiling, the fields and elements of known objects that will not change again. */
final class ConstantFields {
    /** From this version on, only a class's initialiser may write its static finals. */
    private static final int STRICT_FINALS_VERSION = 53;

    /** The library's packages whose finals neither reflection nor serialisation changes. */
    private static final Set<String> TRUSTED_PACKAGES = Set.of(
            "java/lang",
            "java/lang/invoke",
            "java/lang/foreign",
            "java/util/concurrent/atomic",
            "jdk/internal/foreign",
            "jdk/internal/reflect",
            "sun/invoke/util");

    /** The names of the static fields that a class's methods, other than its initialiser, write. */
    private record LateWrites(Set<String> names) {}

    private final Unit unit;
    private final Barriers barriers;
    private final boolean isOn;

    ConstantFields(Unit unit) {
        this.unit = unit;
        this.barriers = unit.vm.heap().barriers();
        this.isOn = unit.options.allows(Optimization.FOLDING);
    }

    @Nullable
    Node field(GuestField field, Node holder) {
        // On a path that a failed check has cut off, the holder may be of any class.
        if (!isOn || holder.op != Op.OBJECT || !(field.isStatic() || holder.type.isSubtypeOf(field.owner()))) {
            return null;
        }
        boolean isSettled = field.isStatic() && isSettled(field);
        if (!isSettled && !field.isStable() && !isTrustedOnceSet(field)) {
            return null;
        }
        long bits = Operations.getField(barriers, Values.refOf(holder), field.offset(), field.kind());
        int dimensions = field.isStable() ? field.descriptor().lastIndexOf('[') + 1 : 0;
        return isSettled || isSet(field.kind(), bits) ? constant(field.kind(), bits, dimensions) : null;
    }

    @Nullable
    Node element(Kind kind, Node array, Node index) {
        if (array.op != Op.OBJECT || !index.isConstant()) {
            return null;
        }
        int dimensions = array.data(KnownObject.class).stableDimensions;
        int ref = Values.refOf(array);
        if (dimensions == 0 || !holds(array, kind) || !Operations.hasElement(ref, (int) index.bits)) {
            return null;
        }
        long address = ObjectLayout.element(ref, (int) index.bits, kind.shift());
        long bits = kind == Kind.REFERENCE ? barriers.load(ref, address) : Memory.get(address, kind);
        return isSet(kind, bits) ? constant(kind, bits, dimensions - 1) : null;
    }

    private Node constant(Kind kind, long bits, int stableDimensions) {
        Node value = unit.values.constant(kind, bits);
        if (value.data instanceof KnownObject object) {
            object.stableDimensions = Math.max(object.stableDimensions, stableDimensions);
        }
        return value;
    }

    private static boolean holds(Node array, Kind kind) {
        GuestClass component = Objects.requireNonNull(array.type.exact()).componentType();
        return component != null && (component.kind() == Kind.BOOLEAN ? Kind.BYTE : component.kind()) == kind;
    }

    private static boolean isSet(Kind kind, long bits) {
        return (kind.slots() == 2 ? bits : (int) bits) != 0;
    }

    private static boolean isSettled(GuestField field) {
        GuestClass owner = field.owner();
        if (!field.isFinal() || !owner.isInitialized()) {
            return false;
        }
        if (owner.name().equals("java/lang/System") && field.descriptor().startsWith("Ljava/io/")) {
            return false;
        }
        return Objects.requireNonNull(owner.file()).majorVersion() >= STRICT_FINALS_VERSION
                || owner.methods().isEmpty()
                || !lateWrites(owner).names().contains(field.name());
    }

    private static boolean isTrustedOnceSet(GuestField field) {
        GuestClass owner = field.owner();
        if (field.isStatic() || !field.isFinal() || owner.name().equals("java/lang/invoke/CallSite")) {
            return false;
        }
        return field.isTrustedFinal() || (owner.namespace().isBoot() && TRUSTED_PACKAGES.contains(owner.packageName()));
    }

    private static LateWrites lateWrites(GuestClass type) {
        return type.methods().getFirst().attachment(LateWrites.class, _ -> {
            Set<String> names = new HashSet<>();
            for (GuestMethod method : type.methods()) {
                if (!method.isAbstract() && !method.isNative() && !method.name().equals("<clinit>")) {
                    addWrittenStatics(method.body().code(), type.pool().symbols(), names);
                }
            }
            return new LateWrites(names);
        });
    }

    private static void addWrittenStatics(byte[] code, ConstantPool pool, Set<String> names) {
        for (int bci = 0; bci < code.length; bci = Instructions.next(code, bci)) {
            if (Instructions.opcode(code, bci) == PUTSTATIC) {
                names.add(pool.name(Instructions.poolIndex(code, bci)));
            }
        }
    }
}
