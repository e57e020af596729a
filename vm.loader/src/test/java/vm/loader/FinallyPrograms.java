package vm.loader;

import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.ALOAD;
import static vm.bytecode.Opcodes.ASTORE;
import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.BIPUSH;
import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.IADD;
import static vm.bytecode.Opcodes.IAND;
import static vm.bytecode.Opcodes.IFGT;
import static vm.bytecode.Opcodes.IFNE;
import static vm.bytecode.Opcodes.ILOAD;
import static vm.bytecode.Opcodes.IMUL;
import static vm.bytecode.Opcodes.IRETURN;
import static vm.bytecode.Opcodes.ISTORE;
import static vm.bytecode.Opcodes.JSR;
import static vm.bytecode.Opcodes.NOP;
import static vm.bytecode.Opcodes.RET;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import vm.loader.classfile.Versions;

/** Random terminating {@link Probe} methods of nested {@code try}-{@code finally}, compiled the way of Java 1.4. */
final class FinallyPrograms {
    private static final int MAX_DEPTH = 4;

    private final Random random;
    private final MethodVisitor out;
    /** The subroutines that a {@code return} must call, innermost first. */
    private final Deque<Label> pending = new ArrayDeque<>();

    private FinallyPrograms(Random random, MethodVisitor out) {
        this.random = random;
        this.out = out;
    }

    /** {@code padding} is the number of idle instructions in each simple statement. */
    static byte[] next(Random random, int padding) {
        // Inference cannot follow every such program, so some are drawn again.
        while (true) {
            long seed = random.nextLong();
            if (Trial.of(write(new Random(seed), 0)).orElseThrow().host() == null) {
                return write(new Random(seed), padding);
            }
        }
    }

    private static byte[] write(Random random, int padding) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Versions.JAVA_4, Modifier.PUBLIC, "Probe", null, "java/lang/Object", null);
        MethodVisitor out = writer.visitMethod(Modifier.PUBLIC | Modifier.STATIC, "run", "(I)I", null, null);
        new FinallyPrograms(random, out).tryFinally(0, padding);
        out.visitVarInsn(ILOAD, 0);
        out.visitInsn(IRETURN);
        out.visitMaxs(3, 2 * MAX_DEPTH + 3);
        return writer.toByteArray();
    }

    private void statement(int depth, int padding) {
        out.visitVarInsn(ILOAD, 0);
        out.visitIntInsn(BIPUSH, 31);
        out.visitInsn(IMUL);
        out.visitIntInsn(BIPUSH, random.nextInt(100));
        out.visitInsn(IADD);
        out.visitVarInsn(ISTORE, 0);
        for (int i = 0; i < padding; i++) {
            out.visitInsn(NOP);
        }
        switch (random.nextInt(depth < MAX_DEPTH ? 7 : 3)) {
            case 0 -> {}
            case 1 -> sometimes(this::leave);
            case 2 ->
                sometimes(() -> {
                    out.visitInsn(ACONST_NULL);
                    out.visitInsn(ATHROW);
                });
            case 3 -> choice(depth + 1, padding);
            default -> tryFinally(depth + 1, padding);
        }
    }

    private void sometimes(Runnable body) {
        Label skip = new Label();
        pushBits(3);
        out.visitJumpInsn(random.nextBoolean() ? IFNE : IFGT, skip);
        body.run();
        out.visitLabel(skip);
        out.visitInsn(NOP);
    }

    private void leave() {
        pending.forEach(subroutine -> out.visitJumpInsn(JSR, subroutine));
        out.visitVarInsn(ILOAD, 0);
        out.visitInsn(IRETURN);
    }

    private void choice(int depth, int padding) {
        Label taken = new Label();
        Label end = new Label();
        pushBits(1);
        if (random.nextBoolean()) {
            out.visitTableSwitchInsn(0, 1, end, taken, end);
        } else {
            out.visitLookupSwitchInsn(end, new int[] {-5, 1}, new Label[] {end, taken});
        }
        out.visitLabel(taken);
        statement(depth, padding);
        out.visitLabel(end);
        out.visitInsn(NOP);
    }

    private void tryFinally(int depth, int padding) {
        Label start = new Label();
        Label handler = new Label();
        Label subroutine = new Label();
        Label normal = new Label();
        out.visitLabel(start);
        pending.push(subroutine);
        statement(depth, padding);
        pending.pop();
        out.visitJumpInsn(GOTO, normal);
        out.visitLabel(handler);
        out.visitVarInsn(ASTORE, 2 * depth + 1);
        out.visitJumpInsn(JSR, subroutine);
        out.visitVarInsn(ALOAD, 2 * depth + 1);
        out.visitInsn(ATHROW);
        out.visitLabel(subroutine);
        out.visitVarInsn(ASTORE, 2 * depth + 2);
        statement(depth, padding);
        out.visitVarInsn(RET, 2 * depth + 2);
        out.visitLabel(normal);
        out.visitJumpInsn(JSR, subroutine);
        // Declared last, so that inner handlers come first.
        out.visitTryCatchBlock(start, handler, handler, null);
    }

    private void pushBits(int mask) {
        out.visitVarInsn(ILOAD, 0);
        out.visitIntInsn(BIPUSH, mask);
        out.visitInsn(IAND);
    }
}
