package vm.loader;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.PermittedSubclassesAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import vm.loader.classfile.Versions;
import vm.loader.format.FormatCheck;

/** Corners that random damage seldom reaches, each under inference and under type checking, against the host. */
final class VerifierTest {
    private static final ClassDesc PROBE = ClassDesc.of("Probe");
    private static final ClassDesc LIST = ClassDesc.of("java.util.AbstractList");
    private static final MethodTypeDesc CLONE = MethodTypeDesc.of(CD_Object);
    private static final List<String> TYPES = List.of(
            "Ljava/lang/Object;",
            "Ljava/lang/Runnable;",
            "Ljava/lang/Cloneable;",
            "Ljava/lang/Number;",
            "Ljava/lang/Long;",
            "Ljava/lang/Integer;",
            "LProbe;",
            "Ljava/util/AbstractList;",
            "[I",
            "[Z",
            "[B",
            "[[I",
            "[[J",
            "[Ljava/lang/Object;",
            "[Ljava/lang/Long;",
            "[[Ljava/lang/Long;",
            "[Ljava/lang/Runnable;",
            "[Ljava/io/Serializable;");

    @Test
    void assignsAsTheHostDoes() {
        for (String from : TYPES) {
            for (String to : TYPES) {
                agree(method("(" + from + ")" + to, code -> code.aload(0).areturn()));
            }
        }
    }

    @Test
    void mergesAsTheHostDoes() {
        for (String first : TYPES) {
            for (String second : TYPES) {
                for (String to : List.of(
                        "Ljava/lang/Number;", "Ljava/lang/Runnable;", "[Ljava/lang/Object;", "[Ljava/lang/Number;")) {
                    agree(
                            Versions.JAVA_5,
                            method(
                                    "(Z" + first + second + ")" + to,
                                    code -> code.iload(0)
                                            .ifThenElse(yes -> yes.aload(1), no -> no.aload(2))
                                            .areturn()));
                }
            }
        }
    }

    @Test
    void guardsProtectedMembersAsTheHostDoes() {
        for (String receiver : TYPES) {
            String descriptor = "(" + receiver + ")V";
            agree(method(
                    descriptor,
                    code -> code.aload(0).getfield(LIST, "modCount", CD_int).return_()));
            agree(method(
                    descriptor,
                    code -> code.aload(0)
                            .iconst_0()
                            .putfield(LIST, "modCount", CD_int)
                            .return_()));
            agree(method(
                    descriptor,
                    code -> code.aload(0)
                            .invokevirtual(CD_Object, "clone", CLONE)
                            .return_()));
            agree(method(
                    descriptor,
                    code -> code.aload(0)
                            .invokevirtual(CD_Object, "finalize", MTD_void)
                            .return_()));
        }
        agree(method(
                "()V",
                code -> code.new_(LIST).invokespecial(LIST, INIT_NAME, MTD_void).return_()));
    }

    @Test
    void keepsInterfacesFromProtectedMembersAsTheHostDoes() {
        for (String receiver : TYPES) {
            agree(type -> type.withFlags(Modifier.PUBLIC | Modifier.INTERFACE | Modifier.ABSTRACT)
                    .withSuperclass(CD_Object)
                    .withMethodBody(
                            "run",
                            MethodTypeDesc.ofDescriptor("(" + receiver + ")V"),
                            Modifier.PUBLIC | Modifier.STATIC,
                            code -> code.aload(0)
                                    .invokevirtual(CD_Object, "clone", CLONE)
                                    .return_()));
        }
    }

    @Test
    void tracksNewObjectsAsTheHostDoes() {
        agree(method("()V", code -> code.new_(CD_Object).monitorenter().return_()));
        agree(method(
                "()V",
                code -> code.new_(CD_Object)
                        .dup()
                        .ifThen(Opcode.IF_ACMPEQ, CodeBuilder::nop)
                        .return_()));
        agree(method("()V", code -> code.new_(CD_Object).checkcast(LIST).return_()));
        agree(method("()V", code -> {
            code.new_(CD_Object);
            Label loop = code.newBoundLabel();
            code.iconst_0().ifeq(loop).return_();
        }));
        agree(constructor(code -> {
            Label loop = code.newBoundLabel();
            callSuper(code.iconst_0().ifne(loop)).return_();
        }));
        agree(constructor(code -> callSuper(code.aload(0).iconst_0().putfield(PROBE, "own", CD_int))
                .return_()));
        agree(constructor(code -> callSuper(code.aload(0).iconst_0().putfield(PROBE, "modCount", CD_int))
                .return_()));
        agree(Versions.JAVA_5, constructor(code -> callSuper(callSuper(code)).return_()));
        agree(constructor(code -> code.aconst_null().astore(0).return_()));
        for (boolean rethrows : List.of(true, false)) {
            agree(constructor(code -> code.trying(
                            VerifierTest::callSuper,
                            handlers -> handlers.catchingAll(rethrows ? CodeBuilder::athrow : CodeBuilder::return_))
                    .return_()));
        }
    }

    @Test
    void takesASealedClassWithNoSubclassesAsTheHostDoes() {
        agree(type -> type.with(PermittedSubclassesAttribute.of()));
    }

    @Test
    void saysWhereAndWhyAsTheHostDoes() {
        Trial trial = Trial.of(build(
                        Versions.LATEST,
                        method(
                                "(Ljava/lang/Object;)Ljava/lang/String;",
                                code -> code.aload(0).areturn())))
                .orElseThrow();
        String ours = Objects.requireNonNull(trial.ours()).getMessage();
        assertEquals(Objects.requireNonNull(trial.host()).getMessage().substring(0, ours.length()), ours);
    }

    @Test
    void loadsNoClassThatTheHostDoesNot() {
        for (Class<?> specimen : Specimens.ALL) {
            for (int version : List.of(Versions.JAVA_5, Versions.LATEST)) {
                byte[] bytes = HostClass.bytesOf(specimen);
                bytes[7] = (byte) version;
                if (Trial.of(bytes).filter(trial -> trial.host() == null).isPresent()) {
                    Trial.OneClassLoader loader = new Trial.OneClassLoader();
                    Class<?> type = loader.define(bytes);
                    assertNull(Trial.link(type));
                    loader.requests.clear();
                    assertNull(Trial.verify(type, FormatCheck.parse(bytes, "", false)));
                    loader.requests.removeIf(name -> name.startsWith("java."));
                    assertEquals(List.of(), loader.requests, specimen + " in version " + version);
                }
            }
        }
    }

    private static CodeBuilder callSuper(CodeBuilder code) {
        return code.aload(0).invokespecial(LIST, INIT_NAME, MTD_void);
    }

    private static Consumer<ClassBuilder> method(String descriptor, Consumer<CodeBuilder> code) {
        return type -> type.withMethodBody("run", MethodTypeDesc.ofDescriptor(descriptor), Modifier.STATIC, code);
    }

    private static Consumer<ClassBuilder> constructor(Consumer<CodeBuilder> code) {
        return type -> type.withField("own", CD_int, 0).withMethodBody(INIT_NAME, MTD_void, 0, code);
    }

    private static void agree(Consumer<ClassBuilder> members) {
        agree(Versions.JAVA_5, members);
        agree(Versions.LATEST, members);
    }

    private static void agree(int version, Consumer<ClassBuilder> members) {
        byte[] bytes = build(version, members);
        Trial trial = Trial.of(bytes).orElseThrow();
        assertTrue(
                trial.agreesOnErrorClass(),
                () -> trial + "\n" + ClassFile.of().parse(bytes).toDebugString());
    }

    private static byte[] build(int version, Consumer<ClassBuilder> members) {
        return ClassFile.of()
                .build(
                        PROBE,
                        type -> members.accept(type.withVersion(version, 0).withSuperclass(LIST)));
    }
}
