import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_INTERFACE;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Resolution and selection in seeded random hierarchies that no compiler would write: each type may declare the one
 * method with random flags, and each kind of call names each type. The argument is the number of hierarchies.
 */
public class LinkingCorners {
    static final MethodTypeDesc GET = MethodTypeDesc.of(CD_String);
    static final int ABSENT = -1;
    static final int[] IN_INTERFACES = {
        ABSENT, ABSENT, ACC_PUBLIC, ACC_PUBLIC, ACC_PUBLIC | ACC_ABSTRACT, ACC_PRIVATE, ACC_PUBLIC | ACC_STATIC
    };
    static final int[] IN_CLASSES = {
        ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, ACC_PUBLIC, ACC_PUBLIC | ACC_ABSTRACT, 0, 0, ACC_PROTECTED, ACC_PRIVATE,
        ACC_PUBLIC | ACC_STATIC
    };
    static final List<String> INTERFACES = List.of("p.I", "p.J", "q.K");
    static final List<String> CLASSES = List.of("p.A", "q.B", "p.C");
    static final List<String> TYPES = List.of("p.I", "p.J", "q.K", "p.A", "q.B", "p.C");
    static final List<Opcode> CALLS =
            List.of(Opcode.INVOKEVIRTUAL, Opcode.INVOKEINTERFACE, Opcode.INVOKESPECIAL, Opcode.INVOKESTATIC);

    static final class Hierarchy extends ClassLoader {
        final Map<String, byte[]> files = new HashMap<>();
        final StringBuilder description = new StringBuilder();
        final Random random;
        boolean hasDefault;

        Hierarchy(int seed) {
            random = new Random(seed * 7919L);
            for (int i = 0; i < INTERFACES.size(); i++) {
                declare(INTERFACES.get(i), CD_Object, INTERFACES.subList(0, i), _ -> {});
            }
            declare("p.A", CD_Object, INTERFACES, _ -> {});
            declare("q.B", ClassDesc.of("p.A"), INTERFACES, _ -> {});
            declare("p.C", ClassDesc.of("q.B"), INTERFACES, Hierarchy::addCalls);
        }

        void declare(String name, ClassDesc above, List<String> candidates, Consumer<ClassBuilder> more) {
            boolean isInterface = INTERFACES.contains(name);
            int flags = isInterface ? interfaceFlags() : classFlags();
            List<String> inherited = candidates.stream().filter(_ -> random.nextInt(5) < 2).toList();
            description.append(name).append(inherited).append(flags).append(' ');
            files.put(name, ClassFile.of().build(ClassDesc.of(name), type -> {
                type.withFlags(ACC_PUBLIC | (isInterface ? ACC_INTERFACE | ACC_ABSTRACT : 0))
                        .withSuperclass(above)
                        .withInterfaceSymbols(inherited.stream().map(ClassDesc::of).toList());
                if (!isInterface) {
                    type.withMethodBody("<init>", MTD_void, ACC_PUBLIC, code -> code.aload(0)
                            .invokespecial(above, "<init>", MTD_void)
                            .return_());
                }
                if (flags != ABSENT && (flags & ACC_ABSTRACT) != 0) {
                    type.withMethod("m", GET, flags, _ -> {});
                } else if (flags != ABSENT) {
                    type.withMethodBody("m", GET, flags, code -> code.ldc(name).areturn());
                }
                more.accept(type);
            }));
        }

        int interfaceFlags() {
            int flags = IN_INTERFACES[random.nextInt(IN_INTERFACES.length)];
            hasDefault |= flags == ACC_PUBLIC;
            return flags;
        }

        /** HotSpot lets a private or static method hide a default one, against JVMS 5.4.6, so these never meet. */
        int classFlags() {
            int flags = IN_CLASSES[random.nextInt(IN_CLASSES.length)];
            return hasDefault && (flags & (ACC_PRIVATE | ACC_STATIC)) != 0 ? ABSENT : flags;
        }

        static void addCalls(ClassBuilder type) {
            for (Opcode call : CALLS) {
                for (String named : TYPES) {
                    if (applies(call, named)) {
                        type.withMethodBody(caller(call, named), GET, ACC_PUBLIC, code -> call(code, call, named));
                    }
                }
            }
        }

        static void call(CodeBuilder code, Opcode call, String named) {
            code.aload(0)
                    .invoke(call, ClassDesc.of(named), "m", GET, INTERFACES.contains(named))
                    .areturn();
        }

        @Override
        protected Class<?> findClass(String name) {
            return defineClass(name, files.get(name), 0, files.get(name).length);
        }
    }

    static boolean applies(Opcode call, String named) {
        return call == Opcode.INVOKESTATIC || (call == Opcode.INVOKEINTERFACE) == INTERFACES.contains(named);
    }

    static String caller(Opcode call, String named) {
        return call.name().substring("INVOKE".length()) + named.charAt(2);
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        for (int seed = 0; seed < (args.length == 0 ? 300 : Integer.parseInt(args[0])); seed++) {
            Hierarchy hierarchy = new Hierarchy(seed);
            Object receiver = hierarchy.loadClass("p.C").getConstructor().newInstance();
            for (Opcode call : CALLS) {
                for (String named : TYPES) {
                    if (applies(call, named)) {
                        Object outcome;
                        try {
                            outcome = receiver.getClass().getMethod(caller(call, named)).invoke(receiver);
                        } catch (InvocationTargetException e) {
                            outcome = e.getCause().getClass().getSimpleName();
                        }
                        System.out.println(hierarchy.description + caller(call, named) + " " + outcome);
                    }
                }
            }
        }
    }
}
