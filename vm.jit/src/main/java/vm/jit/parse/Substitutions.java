package vm.jit.parse;

import static vm.bytecode.Opcodes.IAND;
import static vm.bytecode.Opcodes.ISHR;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.jit.ir.Condition;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Trap;

/** The library methods whose meaning the compiler must know, or can answer from what it knows of their arguments. */
final class Substitutions {
    private static final Set<String> NUMERIC_CLASSES = Set.of(
            "java/lang/Math",
            "java/lang/StrictMath",
            "java/lang/Integer",
            "java/lang/Long",
            "java/lang/Float",
            "java/lang/Double");

    private final Unit unit;
    private final Builder builder;

    Substitutions(Unit unit) {
        this.unit = unit;
        this.builder = unit.builder;
    }

    /** Whether a method that has an intrinsic gives a result that depends on its arguments alone. */
    static boolean isPure(GuestMethod method) {
        String owner = method.owner().name();
        if (NUMERIC_CLASSES.contains(owner)) {
            return !method.argumentKinds().contains(Kind.REFERENCE) && method.argumentSlots() > 0;
        }
        return (owner.equals("java/lang/Object") && method.name().equals("getClass"))
                || (owner.equals("java/lang/Thread") && method.name().equals("currentThread"));
    }

    /** Returns what stands for a call (any node, if the method is void), or null if nothing does. */
    @Nullable
    Node substitute(GuestMethod method, @Nullable Node[] arguments) {
        Node first = arguments.length == 0 ? null : arguments[0];
        Node last = arguments.length == 0 ? null : arguments[arguments.length - 1];
        if (first == null || last == null || !method.owner().namespace().isBoot()) {
            return null;
        }
        String name = method.name();
        return switch (method.owner().name()) {
            case "java/lang/ref/Reference" ->
                name.equals("reachabilityFence") ? builder.effect(Op.KEEP_ALIVE, Kind.VOID, first) : null;
            case "java/lang/Object" -> name.equals("getClass") ? classOf(first) : null;
            case "java/lang/String" -> method.isStatic() ? null : ofString(method, first, last);
            case "jdk/internal/util/Preconditions" ->
                name.equals("checkIndex") && first.kind == Kind.INT ? checkIndex(first, arguments[1]) : null;
            case "java/lang/Class" -> ofClass(name, knownClass(first), last);
            case "java/lang/invoke/MethodHandleImpl" ->
                name.equals("isCompileConstant")
                        ? builder.integer(first.isFloating() ? 1 : 0)
                        : name.equals("profileBoolean") ? first : null;
            case "jdk/internal/misc/Unsafe" -> name.equals("allocateInstance") ? newInstance(knownClass(last)) : null;
            case "java/lang/reflect/Array" -> name.equals("newArray") ? newArray(knownClass(first), last) : null;
            default -> null;
        };
    }

    private @Nullable Node classOf(Node object) {
        GuestClass exact = builder.typeOf(object).exact();
        if (exact == null) {
            return null;
        }
        unit.pin(exact);
        return unit.values.object(exact.mirror());
    }

    /** As nodes, unlike as intrinsics, these can be shared, folded and moved out of loops. */
    private @Nullable Node ofString(GuestMethod method, Node string, Node index) {
        boolean isLength = method.name().equals("length");
        if (!isLength && !(method.name().equals("charAt") && unit.mayPrune(Trap.Reason.BRANCH))) {
            return null;
        }
        Node bytes = unit.heap.loadField(method.owner().field("value"), string);
        Node coder = unit.heap.loadField(method.owner().field("coder"), string);
        builder.guard(builder.isNonZero(bytes), Trap.Reason.CHECK);
        Node size = unit.heap.length(bytes);
        if (isLength) {
            return unit.values.arithmetic(ISHR, Kind.INT, size, coder);
        }
        builder.guard(builder.isNonZero(coder).opposite(), Trap.Reason.BRANCH);
        builder.guard(Comparison.of(Condition.IN_BOUNDS, index, size), Trap.Reason.BRANCH);
        Node latin1 = unit.heap.element(Kind.BYTE, bytes, index);
        return unit.values.arithmetic(IAND, Kind.INT, latin1, builder.integer(0xFF));
    }

    private @Nullable Node checkIndex(Node index, @Nullable Node length) {
        if (length == null || !unit.mayPrune(Trap.Reason.CHECK)) {
            return null;
        }
        builder.guard(Comparison.of(Condition.GREATER_OR_EQUAL, length, builder.integer(0)), Trap.Reason.CHECK);
        builder.guard(Comparison.of(Condition.IN_BOUNDS, index, length), Trap.Reason.CHECK);
        return index;
    }

    private @Nullable Node ofClass(String name, @Nullable GuestClass type, Node argument) {
        if (type == null) {
            return null;
        }
        if (name.equals("isInstance")) {
            return unit.types.isInstance(argument, type);
        }
        if (name.equals("cast") && unit.mayBet(Trap.Reason.CHECK)) {
            builder.guard(unit.types.canCast(argument, type), Trap.Reason.CHECK);
            return argument;
        }
        GuestClass other = name.equals("isAssignableFrom") ? knownClass(argument) : null;
        return other == null ? null : builder.integer(other.isSubtypeOf(type) ? 1 : 0);
    }

    private @Nullable Node newInstance(@Nullable GuestClass type) {
        return type != null && type.allowsFastAllocation() && !type.name().equals("java/lang/Class")
                ? unit.heap.newInstance(type)
                : null;
    }

    private @Nullable Node newArray(@Nullable GuestClass component, Node length) {
        GuestClass type = component == null ? null : component.peekArrayClass();
        return type == null ? null : unit.heap.newArray(type, length);
    }

    /** The class that a value stands for, if it is a known {@code Class} object. */
    private @Nullable GuestClass knownClass(Node mirror) {
        GuestClass type = mirror.type.exact();
        if (mirror.op != Op.OBJECT || type == null || !type.name().equals("java/lang/Class")) {
            return null;
        }
        GuestClass known = unit.vm.classes().ofMirror(Values.refOf(mirror));
        unit.pin(known);
        return known;
    }
}
