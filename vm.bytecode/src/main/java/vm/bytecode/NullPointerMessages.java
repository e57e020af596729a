package vm.bytecode;

import static vm.bytecode.Opcodes.AALOAD;
import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.ALOAD;
import static vm.bytecode.Opcodes.ARRAYLENGTH;
import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.BIPUSH;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.IALOAD;
import static vm.bytecode.Opcodes.ICONST_0;
import static vm.bytecode.Opcodes.ICONST_1;
import static vm.bytecode.Opcodes.ICONST_2;
import static vm.bytecode.Opcodes.ICONST_3;
import static vm.bytecode.Opcodes.ICONST_4;
import static vm.bytecode.Opcodes.ICONST_5;
import static vm.bytecode.Opcodes.ICONST_M1;
import static vm.bytecode.Opcodes.ILOAD;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESPECIAL;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.MONITORENTER;
import static vm.bytecode.Opcodes.MONITOREXIT;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.SIPUSH;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.Descriptors;
import vm.api.classfile.MethodBody;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;

/** Says what an instruction could not do and which expression was null, in HotSpot's words (JEP 358). */
public final class NullPointerMessages {
    /** How many links of a chain such as {@code a.b[0].c} are shown. */
    private static final int MAX_LINKS = 5;

    private static final String JAVA_LANG = "java.lang.";

    private final GuestMethod method;
    private final ConstantPool pool;
    private final MethodBody body;
    private final byte[] code;
    private final ValueOrigins origins;

    private NullPointerMessages(GuestMethod method, int bci) {
        this.method = method;
        pool = method.owner().pool().symbols();
        body = method.body();
        code = body.code();
        origins = new ValueOrigins(pool, body, bci);
    }

    /**
     * The message of a {@code NullPointerException} whose top frame is at {@code bci}. Null if that instruction makes no
     * null check, as when the program constructed the exception itself. Reaches no safepoint.
     */
    public static @Nullable String describe(GuestMethod method, int bci) {
        if (method.isNative()
                || method.isAbstract()
                || bci < 0
                || bci >= method.body().code().length) {
            return null;
        }
        return new NullPointerMessages(method, bci).describe(bci);
    }

    private @Nullable String describe(int bci) {
        String action = failedAction(bci);
        if (action == null) {
            return null;
        }
        // Every instruction checks its deepest operand.
        int origin = origins.originOf(bci, StackEffects.popped(pool, code, bci) - 1);
        if (origin == ValueOrigins.UNKNOWN) {
            return action;
        }
        String expression = expression(origin, MAX_LINKS);
        if (expression == null) {
            return action + " because \""; // HotSpot breaks off here too.
        }
        boolean isResult = Instructions.isInvoke(Instructions.opcode(code, origin));
        return action + (isResult ? " because the return value of \"" : " because \"") + expression + "\" is null";
    }

    private @Nullable String failedAction(int bci) {
        int opcode = Instructions.opcode(code, bci);
        if (Instructions.isArrayLoad(opcode)) {
            return "Cannot load from " + elementName(opcode) + " array";
        }
        if (Instructions.isArrayStore(opcode)) {
            return "Cannot store to " + elementName(opcode) + " array";
        }
        return switch (opcode) {
            case ARRAYLENGTH -> "Cannot read the array length";
            case ATHROW -> "Cannot throw exception";
            case MONITORENTER -> "Cannot enter synchronized block";
            case MONITOREXIT -> "Cannot exit synchronized block";
            case GETFIELD -> "Cannot read field \"" + memberName(bci) + "\"";
            case PUTFIELD -> "Cannot assign field \"" + memberName(bci) + "\"";
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKEINTERFACE ->
                memberName(bci).equals("<init>") ? null : "Cannot invoke \"" + signature(bci) + "\"";
            default -> null;
        };
    }

    private static String elementName(int opcode) {
        Kind kind = Instructions.elementKind(opcode);
        return kind == Kind.REFERENCE ? "object" : kind == Kind.BYTE ? "byte/boolean" : kind.keyword();
    }

    /** Source-like text for what the instruction at {@code bci} pushes, or null if there is none. */
    private @Nullable String expression(int bci, int links) {
        if (bci == ValueOrigins.UNKNOWN || links == 0) {
            return null;
        }
        int opcode = Instructions.generalOpcode(code, bci);
        return switch (opcode) {
            case ACONST_NULL -> "null";
            case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
                Integer.toString(opcode - ICONST_0);
            case BIPUSH -> Integer.toString(code[bci + 1]);
            case SIPUSH -> Integer.toString(Instructions.s2(code, bci + 1));
            case ILOAD, ALOAD -> localName(bci);
            case IALOAD, AALOAD -> {
                String array = expression(origins.originOf(bci, 1), links - 1);
                String index = expression(origins.originOf(bci, 0), links);
                yield (array == null ? "<array>" : array) + "[" + (index == null ? "..." : index) + "]";
            }
            case GETSTATIC -> qualifiedName(bci);
            case GETFIELD -> {
                String holder = expression(origins.originOf(bci, 0), links - 1);
                yield holder == null ? memberName(bci) : holder + "." + memberName(bci);
            }
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> signature(bci);
            default -> null;
        };
    }

    private String localName(int bci) {
        int slot = Instructions.localIndex(code, bci);
        String declared = body.localName(slot, bci);
        if (declared != null) {
            return declared;
        }
        if (!origins.isWritten(bci, slot)) {
            int number = method.isStatic() ? 1 : 0;
            int end = 0;
            for (Kind argument : method.argumentKinds()) {
                end += argument.slots();
                if (slot < end) {
                    return number == 0 ? "this" : "<parameter" + number + ">";
                }
                number++;
            }
        }
        return "<local" + slot + ">";
    }

    private String memberName(int bci) {
        return pool.name(Instructions.poolIndex(code, bci));
    }

    private String qualifiedName(int bci) {
        String owner =
                pool.text(pool.ownerIndex(Instructions.poolIndex(code, bci))).replace('/', '.');
        boolean isShortened = owner.equals(JAVA_LANG + "Object") || owner.equals(JAVA_LANG + "String");
        return (isShortened ? owner.substring(JAVA_LANG.length()) : owner) + "." + memberName(bci);
    }

    private String signature(int bci) {
        List<String> parameters = Descriptors.parameters(pool.descriptor(Instructions.poolIndex(code, bci)));
        parameters.replaceAll(NullPointerMessages::parameterName);
        return qualifiedName(bci) + "(" + String.join(", ", parameters) + ")";
    }

    /** A parameter's type loses its package on a mere prefix match, so {@code StringBuilder} does too. */
    private static String parameterName(String descriptor) {
        String name = Descriptors.sourceName(descriptor);
        boolean isShortened = name.startsWith(JAVA_LANG + "Object") || name.startsWith(JAVA_LANG + "String");
        return isShortened ? name.substring(JAVA_LANG.length()) : name;
    }
}
