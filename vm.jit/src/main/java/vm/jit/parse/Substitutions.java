package vm.jit.parse;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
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
