package vm.tests.random;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes one random method by expanding the {@link Grammar}. Loops are counted and calls go to earlier methods, so it ends. */
final class MethodWriter {
    /** A written method, and roughly how many statements one call runs at most. */
    record Method(String name, Type result, long cost, String source) {}

    private static final Pattern NAME = Pattern.compile("<([A-Za-z.]+)>");
    private static final int EXPRESSION_DEPTH = 4;
    private static final int BLOCK_DEPTH = 3;
    private static final long MAX_COST = 1500;

    private final Dice dice;
    private final List<Method> earlier;
    private final Type result;
    private final List<String> counters = new ArrayList<>();
    private int blockDepth;
    private long repeats = 1;
    private long cost;

    MethodWriter(Dice dice, List<Method> earlier) {
        this.dice = dice;
        this.earlier = earlier;
        result = dice.type();
    }

    static String parameters() {
        return forEachType(type -> type.source + " " + type.prefix + 0, ", ");
    }

    static String forEachType(Function<Type, String> text, String separator) {
        return Arrays.stream(Type.values()).map(text).collect(Collectors.joining(separator));
    }

    Method write() {
        String name = "m" + earlier.size();
        StringBuilder body = new StringBuilder();
        for (int i = 1; i < Type.VARIABLES; i++) {
            int number = i;
            body.append(
                    forEachType(type -> type.source + " " + type.prefix + number + " = " + initial(type) + ";", " "));
        }
        // Small methods get inlined, and large ones keep many values alive.
        for (int count = dice.oneIn(3) ? 1 : 2 + dice.below(6); count > 0; count--) {
            body.append('\n').append(expand(dice.oneIn(2) ? "<try>" : "<statement>", EXPRESSION_DEPTH));
        }
        body.append('\n').append(forEachType(type -> "mix(" + variable(type) + ");", " "));
        body.append('\n').append(expand("return <result>;", EXPRESSION_DEPTH));
        String source = "static " + result.source + " " + name + "(" + parameters() + ") {\n" + body + "\n}\n";
        return new Method(name, result, cost + 1, source);
    }

    /** An alias of the parameter, or a fresh object that may never escape. */
    private String initial(Type type) {
        String fresh = switch (type) {
            case NODE -> "new Node(i0)";
            case INTS -> "new int[8]";
            default -> "round";
        };
        return dice.oneIn(2) ? fresh : type.prefix + 0;
    }

    private String expand(String rule, int depth) {
        return NAME.matcher(rule).replaceAll(match -> Matcher.quoteReplacement(expandName(match.group(1), depth)));
    }

    private String expandName(String name, int depth) {
        if (name.endsWith(".var") || name.endsWith(".call")) {
            Type type = Type.valueOf(name.substring(0, name.indexOf('.')));
            return name.endsWith(".var") ? variable(type) : call(type, depth);
        }
        return switch (name) {
            case "block" -> block("");
            case "loop" -> loop();
            case "counter" -> counters.isEmpty() ? "round" : dice.pick(counters);
            case "jump" ->
                counters.isEmpty()
                        ? "mix(1);"
                        : dice.pick(List.of("break ", "continue ")) + label(dice.pick(counters)) + ";";
            case "round" -> Integer.toString(100 + dice.below(130));
            case "result" -> expand(valueOf(result), depth);
            case "statement" -> {
                cost += repeats;
                yield expand(dice.pick(Grammar.rulesOf(name, blockDepth >= BLOCK_DEPTH)), EXPRESSION_DEPTH);
            }
            default -> expand(dice.pick(Grammar.rulesOf(name, depth <= 0)), depth - 1 - dice.below(2));
        };
    }

    private static String valueOf(Type type) {
        return "<" + type.name().toLowerCase(Locale.ROOT) + ">";
    }

    private String variable(Type type) {
        return type.prefix + dice.below(Type.VARIABLES);
    }

    private String call(Type type, int depth) {
        List<Method> affordable = earlier.stream()
                .filter(method -> method.result == type && cost + repeats * method.cost <= MAX_COST)
                .toList();
        if (affordable.isEmpty()) {
            return variable(type);
        }
        Method callee = dice.pick(affordable);
        cost += repeats * callee.cost;
        return callee.name + expand("(" + forEachType(MethodWriter::valueOf, ", ") + ")", depth - 1);
    }

    private String block(String start) {
        blockDepth++;
        String statements = expand("\n<statement>".repeat(1 + dice.below(2)), EXPRESSION_DEPTH);
        blockDepth--;
        return "{ " + start + statements + "\n}";
    }

    private String loop() {
        int rounds = 2 + dice.below(repeats == 1 && dice.oneIn(4) ? 200 : 8);
        String counter = "c" + counters.size();
        repeats *= rounds;
        String head = expand("<loop.head>", EXPRESSION_DEPTH).replace("$", Integer.toString(rounds));
        counters.add(counter);
        String body = block(expand("<loop.start>", EXPRESSION_DEPTH).replace("#", counter));
        counters.removeLast();
        repeats /= rounds;
        return label(counter) + ": " + head.replace("#", counter) + " " + body;
    }

    private static String label(String counter) {
        return counter + "Loop";
    }
}
