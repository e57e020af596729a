import static java.lang.constant.ConstantDescs.*;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;

/** Runs valid code that javac never writes. Each case is the body of a static method that takes an int. */
public class HandAssembled {
    static final ClassDesc SELF = ClassDesc.of("Case");
    static final ClassDesc BUILDER = ClassDesc.of("java.lang.StringBuilder");
    static final int OLD_VERSION = ClassFile.JAVA_5_VERSION;
    static final int CALLS = 120;

    public static void main(String[] args) throws Exception {
        wideForms();
        narrowing();
        monitors();
        controlFlow();
        subroutines();
        constants();
    }

    static void wideForms() throws Exception {
        run("wide int", CD_int, c -> c.iload(0).istore(300).iinc(300, -30000).iinc(0, 200).iload(300).iload(0).iadd().ireturn());
        run("wide long", CD_long, c -> c.loadConstant(1L << 40).lstore(255).lload(255).lstore(999).lload(999).lreturn());
        run("wide float", CD_float, c -> c.fconst_2().fstore(256).nop().fload(256).freturn());
        run("wide double", CD_double, c -> c.dconst_1().dstore(400).dload(400).dreturn());
        run("wide reference", CD_Object, c -> collect(newBuilder(c).astore(2000)).aload(2000).areturn());
        run("goto_w", CD_int, c -> {
            Label back = c.newLabel();
            Label forward = c.newLabel();
            c.branch(Opcode.GOTO_W, forward).labelBinding(back).iload(0).ireturn();
            c.labelBinding(forward).iinc(0, 1).branch(Opcode.GOTO_W, back);
        });
    }

    static void narrowing() throws Exception {
        for (ClassDesc type : List.of(CD_boolean, CD_byte, CD_char, CD_short)) {
            String name = type.displayName();
            TypeKind kind = TypeKind.from(type);
            run("return " + name, CD_int, c -> c.loadConstant(0x1_8082).iload(0).iadd()
                    .invokestatic(SELF, name, MethodTypeDesc.of(type, CD_int)).ireturn());
            run("static " + name, CD_int, c -> c.loadConstant(0x1_8082).iload(0).iadd()
                    .putstatic(SELF, name, type).getstatic(SELF, name, type).ireturn());
            run("element " + name, CD_int, c -> c.iconst_1().newarray(kind).dup().iconst_0()
                    .loadConstant(0x1_8082).iload(0).iadd().arrayStore(kind).iconst_0().arrayLoad(kind).ireturn());
        }
    }

    static void monitors() throws Exception {
        run("exit without enter", CD_int, c -> newBuilder(c).monitorexit().iconst_0().ireturn());
        run("exit twice", CD_int, c -> newBuilder(c).dup().dup().monitorenter().monitorexit().monitorexit().iconst_0().ireturn());
        run("exit null", CD_int, c -> c.aconst_null().monitorexit().iconst_0().ireturn());
        run("hand over hand", CD_boolean, c -> {
            newBuilder(newBuilder(c).astore(1)).astore(2);
            c.aload(1).monitorenter().aload(2).monitorenter().aload(1).monitorexit();
            collect(c).aload(2).invokestatic(ClassDesc.of("java.lang.Thread"), "holdsLock", MethodTypeDesc.of(CD_boolean, CD_Object));
            c.aload(2).monitorexit().ireturn();
        });
    }

    static void controlFlow() throws Exception {
        run("loop above a full stack", CD_Object, c -> {
            newBuilder(c).loadConstant(5L).sipush(500).istore(1);
            Label loop = c.newBoundLabel();
            c.iload(1).i2l().ladd().iinc(1, -1).iload(1).ifgt(loop);
            collect(c).invokevirtual(BUILDER, "append", MethodTypeDesc.of(BUILDER, CD_long)).areturn();
        });
        run("loop with two entries", CD_int, c -> {
            Label first = c.newLabel();
            Label second = c.newLabel();
            c.iconst_0().istore(1).iload(0).iconst_1().iand().ifeq(second);
            c.labelBinding(first).iinc(1, 7);
            c.labelBinding(second).iinc(1, 1).iload(1).sipush(3000).if_icmplt(first).iload(1).ireturn();
        });
        run("loop through a switch", CD_int, c -> {
            Label loop = c.newBoundLabel();
            Label done = c.newLabel();
            c.iinc(0, 3).iload(0).sipush(255).iand().lookupswitch(loop, List.of(SwitchCase.of(0, done)));
            c.labelBinding(done).iload(0).ireturn();
        });
        run("switch with no cases", CD_int, c -> {
            Label done = c.newLabel();
            c.iload(0).lookupswitch(done, List.of()).labelBinding(done).iload(0).ireturn();
        });
        run("loop through a handler", CD_int, c -> {
            Label done = c.newLabel();
            c.iconst_0().istore(1).aconst_null().checkcast(CD_Throwable);
            Label handler = c.newBoundLabel();
            c.pop().iinc(1, 1).iload(1).iconst_5().if_icmpge(done).iload(1).iconst_0().idiv().ireturn();
            c.labelBinding(done).iload(1).ireturn().exceptionCatchAll(handler, done, handler);
        });
        run("local that is an int or a reference", CD_int, c -> {
            c.iload(0).iconst_1().iand();
            c.ifThenElse(b -> b.loadConstant(0x7654_3210).istore(1), b -> newBuilder(b).astore(1));
            collect(c).iload(0).ireturn();
        });
        run("unconstructed object in a local", CD_Object, c -> {
            collect(c.new_(BUILDER).astore(1)).aload(1).ldc("late");
            c.invokespecial(BUILDER, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String)).aload(1).areturn();
        });
        run("values left under a return", CD_int, c -> newBuilder(c).dconst_1().iload(0).ireturn());
        run("null is tested without resolving", CD_int, c -> c.aconst_null().checkcast(ClassDesc.of("Missing"))
                .instanceOf(ClassDesc.of("Missing")).ireturn());
        run("resolution precedes the null check", CD_int, c -> c.aconst_null().getfield(ClassDesc.of("Missing"), "x", CD_int).ireturn());
        run("negative inner length", CD_Object, c -> c.iconst_0().iconst_m1().multianewarray(CD_int.arrayType(3), 2).areturn());
    }

    static void subroutines() throws Exception {
        run("jsr", OLD_VERSION, CD_Object, c -> {
            Label subroutine = c.newLabel();
            c.iconst_3().istore(1).with(JsrInstruction.of(subroutine)).iload(1).pop();
            newBuilder(c).astore(1).with(JsrInstruction.of(Opcode.JSR_W, subroutine)).aload(1).areturn();
            collect(c.labelBinding(subroutine).astore(300)).with(RetInstruction.of(300));
        });
    }

    static void constants() throws Exception {
        run("ldc_w", CD_float, c -> c.with(ConstantInstruction.ofLoad(Opcode.LDC_W, c.constantPool().floatEntry(1.5f))).freturn());
        run("method type", CD_Object, c -> c.ldc(MethodTypeDesc.of(CD_int, CD_String)).areturn());
        run("method handle", CD_Object, c -> c.ldc(BSM_PRIMITIVE_CLASS).areturn());
        run("dynamic long", CD_long, c -> c.ldc(DynamicConstantDesc.ofNamed(BSM_GET_STATIC_FINAL, "MAX_VALUE", CD_long, CD_Long)).lreturn());
        run("dynamic byte", CD_int, c -> c.ldc(DynamicConstantDesc.ofNamed(BSM_GET_STATIC_FINAL, "MIN_VALUE", CD_byte, CD_Byte)).ireturn());
        run("dynamic null", CD_int, c -> c.ldc(NULL).invokevirtual(CD_Object, "hashCode", MethodTypeDesc.of(CD_int)).ireturn());
    }

    static CodeBuilder newBuilder(CodeBuilder c) {
        return c.new_(BUILDER).dup().ldc("text").invokespecial(BUILDER, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String));
    }

    /** Emits a call that sometimes moves objects. */
    static CodeBuilder collect(CodeBuilder c) {
        return c.iload(0).invokestatic(ClassDesc.of("HandAssembled"), "collectOn", MethodTypeDesc.of(CD_void, CD_int));
    }

    public static void collectOn(int call) {
        if (call < 2 || call == CALLS - 1) {
            System.gc();
        }
    }

    static void run(String name, ClassDesc result, Consumer<CodeBuilder> body) throws Exception {
        run(name, ClassFile.latestMajorVersion(), result, body);
    }

    /** Prints the outcomes of the first two calls and the last, which a compiler may have taken over. */
    static void run(String name, int version, ClassDesc result, Consumer<CodeBuilder> body) throws Exception {
        Method method = define(assemble(version, result, body)).getMethod("run", int.class);
        StringBuilder line = new StringBuilder(name);
        for (int call = 0; call < CALLS; call++) {
            Object outcome;
            try {
                outcome = method.invoke(null, call);
            } catch (InvocationTargetException e) {
                outcome = e.getCause();
            }
            if (call < 2 || call == CALLS - 1) {
                line.append(" | ").append(outcome);
            }
        }
        System.out.println(line);
    }

    static byte[] assemble(int version, ClassDesc result, Consumer<CodeBuilder> body) {
        int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC;
        return ClassFile.of().build(SELF, type -> {
            type.withVersion(version, 0).withMethodBody("run", MethodTypeDesc.of(result, CD_int), flags, body);
            for (ClassDesc small : List.of(CD_boolean, CD_byte, CD_char, CD_short)) {
                type.withField(small.displayName(), small, flags);
                type.withMethodBody(small.displayName(), MethodTypeDesc.of(small, CD_int), flags, c -> c.iload(0).ireturn());
            }
        });
    }

    static Class<?> define(byte[] bytes) {
        return new ClassLoader(HandAssembled.class.getClassLoader()) {
            final Class<?> defined = defineClass(null, bytes, 0, bytes.length);
        }.defined;
    }
}
