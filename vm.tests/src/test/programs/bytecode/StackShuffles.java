import static java.lang.classfile.TypeKind.*;
import static java.lang.constant.ConstantDescs.*;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Assembles and runs random code that keeps a deep operand stack, shuffles it with every form of dup, and overwrites
 * locals and fields whose old values are still on it. The argument, if any, is the number of methods.
 */
public class StackShuffles {
    static final ClassDesc SELF = ClassDesc.of("StackShuffles");
    static final List<TypeKind> KINDS = List.of(INT, LONG, FLOAT, DOUBLE, REFERENCE);
    static final int LOCALS_PER_KIND = 2;
    static final int MAX_VALUES = 8;

    /** Moves the top {@code moved} slots under {@code skipped} more, keeping a copy on top unless it is a swap. */
    record Shuffle(Opcode opcode, int moved, int skipped) {}

    static final List<Shuffle> SHUFFLES = List.of(
            new Shuffle(Opcode.DUP, 1, 0),
            new Shuffle(Opcode.DUP_X1, 1, 1),
            new Shuffle(Opcode.DUP_X2, 1, 2),
            new Shuffle(Opcode.DUP2, 2, 0),
            new Shuffle(Opcode.DUP2_X1, 2, 1),
            new Shuffle(Opcode.DUP2_X2, 2, 2),
            new Shuffle(Opcode.SWAP, 1, 1));

    static long digest;
    static int counter;

    final Random random;
    final CodeBuilder code;
    final List<TypeKind> stack = new ArrayList<>();

    StackShuffles(int seed, CodeBuilder code) {
        this.random = new Random(seed * 7919L);
        this.code = code;
    }

    public static void main(String[] args) throws Exception {
        int methods = args.length > 0 ? Integer.parseInt(args[0]) : 40;
        for (int seed = 0; seed < methods; seed++) {
            Runnable shuffled = assemble(seed);
            for (int call = 0; call < 100; call++) {
                shuffled.run();
            }
            System.out.println(seed + " " + digest);
        }
    }

    static Runnable assemble(int seed) throws Exception {
        byte[] bytes = ClassFile.of().build(ClassDesc.of("Shuffled" + seed), type -> type
                .withInterfaceSymbols(ClassDesc.of("java.lang.Runnable"))
                .withMethodBody(INIT_NAME, MTD_void, ClassFile.ACC_PUBLIC,
                        c -> c.aload(0).invokespecial(CD_Object, INIT_NAME, MTD_void).return_())
                .withMethodBody("run", MTD_void, ClassFile.ACC_PUBLIC, c -> new StackShuffles(seed, c).emitBody()));
        return (Runnable) MethodHandles.lookup().defineClass(bytes).getConstructor().newInstance();
    }

    void emitBody() {
        for (TypeKind kind : KINDS) {
            for (int i = 0; i < LOCALS_PER_KIND; i++) {
                produce(kind);
                code.storeLocal(pop(), local(kind, i));
            }
        }
        for (int step = 0; step < 200; step++) {
            emitStep();
        }
        while (!stack.isEmpty()) {
            consume();
        }
        code.return_();
    }

    void emitStep() {
        TypeKind kind = KINDS.get(random.nextInt(KINDS.size()));
        switch (stack.isEmpty() ? 0 : stack.size() > MAX_VALUES ? 3 + random.nextInt(4) : random.nextInt(15)) {
            case 0, 1 -> code.loadLocal(push(kind), anyLocal(kind));
            case 2 -> produce(kind);
            case 3 -> consume();
            case 4 -> code.storeLocal(stack.getLast(), anyLocal(pop()));
            case 5 -> discard();
            case 6, 7 -> combine();
            case 8 -> code.iinc(anyLocal(INT), random.nextInt(100));
            case 9 -> code.getstatic(SELF, "counter", push(INT).upperBound());
            case 10 -> branch();
            default -> shuffle(SHUFFLES.get(random.nextInt(SHUFFLES.size())));
        }
    }

    void produce(TypeKind kind) {
        if (kind == REFERENCE) {
            code.invokestatic(SELF, "nextObject", MethodTypeDesc.of(CD_Object));
        } else {
            code.invokestatic(SELF, "nextInt", MethodTypeDesc.of(CD_int)).conversion(INT, kind);
        }
        push(kind);
    }

    void consume() {
        code.invokestatic(SELF, "mix", MethodTypeDesc.of(CD_void, pop().upperBound()));
    }

    void discard() {
        int values = valuesIn(2);
        code.with(StackInstruction.of(values > 0 ? Opcode.POP2 : Opcode.POP));
        stack.subList(stack.size() - Math.max(values, 1), stack.size()).clear();
    }

    /** Subtracts the top value from the one under it, converting it first. */
    void combine() {
        if (stack.size() < 2 || stack.getLast() == REFERENCE || stack.get(stack.size() - 2) == REFERENCE) {
            return;
        }
        code.conversion(pop(), stack.getLast());
        switch (stack.getLast()) {
            case INT -> code.isub();
            case LONG -> code.lsub();
            case FLOAT -> code.fsub();
            default -> code.dsub();
        }
    }

    /** Replaces the top value on one of two paths. */
    void branch() {
        Label join = code.newLabel();
        TypeKind kind = stack.getLast();
        code.iload(anyLocal(INT)).iconst_4().iand().ifeq(join);
        consume();
        code.loadLocal(push(kind), anyLocal(kind)).labelBinding(join);
    }

    void shuffle(Shuffle shuffle) {
        int moved = valuesIn(shuffle.moved);
        int all = valuesIn(shuffle.moved + shuffle.skipped);
        if (moved > 0 && all > 0) {
            code.with(StackInstruction.of(shuffle.opcode));
            stack.addAll(stack.size() - all, List.copyOf(stack.subList(stack.size() - moved, stack.size())));
            if (shuffle.opcode == Opcode.SWAP) {
                pop();
            }
        }
    }

    /** How many values fill exactly the top slots, or 0 if that would split one. */
    int valuesIn(int slots) {
        int values = 0;
        while (slots > 0 && values < stack.size()) {
            slots -= stack.get(stack.size() - ++values).slotSize();
        }
        return slots == 0 ? values : 0;
    }

    TypeKind push(TypeKind kind) {
        stack.add(kind);
        return kind;
    }

    TypeKind pop() {
        return stack.removeLast();
    }

    int anyLocal(TypeKind kind) {
        return local(kind, random.nextInt(LOCALS_PER_KIND));
    }

    static int local(TypeKind kind, int number) {
        return 2 * (KINDS.indexOf(kind) * LOCALS_PER_KIND + number);
    }

    static int nextInt() {
        counter = counter * 1_103_515_245 + 12_345;
        return counter >> 8;
    }

    static Object nextObject() {
        return new int[] {nextInt()};
    }

    static void mix(long value) {
        digest = Long.rotateLeft(digest * 31 + value, 7);
    }

    static void mix(int value) {
        mix((long) value);
    }

    static void mix(float value) {
        mix(Float.floatToIntBits(value));
    }

    static void mix(double value) {
        mix(Double.doubleToLongBits(value));
    }

    static void mix(Object value) {
        mix(((int[]) value)[0]);
    }
}
