package vm.tests.random;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What random code is made of. A rule is Java text in which {@code <name>} stands for any rule of that name, and a rule
 * that is listed twice is chosen twice as often. Where code may nest no deeper, a rule of {@code <name.leaf>} is chosen
 * instead, if there are any. {@link MethodWriter} expands a few more names, which depend on the context.
 */
final class Grammar {
    private static final Map<String, List<String>> RULES = Map.ofEntries(
            rules("int.leaf", "<INT.var>", "<INT.var>", "<counter>", "<counter>", "<int.constant>", "sharedInt", "round"),
            rules("int.constant", "0", "1", "(-1)", "2", "7", "31", "33", "255", "(-32768)", "Integer.MAX_VALUE", "Integer.MIN_VALUE"),
            rules("int",
                    "<int.leaf>", "<int.leaf>", "<int.place>", "<int.place>", "(<int> <operator> <int>)", "(<int> <operator> <int>)",
                    "(<int> <shift> <int>)", "(<int> <division> <divisor>)", "(-<int>)", "((<narrow>) <int>)", "((int) <long>)",
                    "((int) <double>)", "(<int.place>++)", "(--<INT.var>)", "(<int.place> <operator>= <int>)", "(<INT.var> = <int>)",
                    "(<test> ? <int> : <int>)", "<ints>.length", "shapes[<int> & 3].apply(<int>)", "((Sized) <node>).size()",
                    "<node>.add(<divisor>)", "<INT.call>", "<int.library>", "(<late> ? <int.late> : <int.leaf>)"),
            rules("int.late", "Lazy.value++", "loadShape(1)", "loadShape(2)", "loadShape(3)", "<int>"),
            rules("int.library",
                    "Math.min(<int>, <int>)", "Math.abs(<int>)", "Integer.rotateLeft(<int>, <int>)", "Long.bitCount(<long>)",
                    "Long.compare(<long>, <long>)", "Integer.valueOf(<int>).hashCode()", "(\"s\" + <int>).hashCode()",
                    "twice(x -> x * 5 + sharedInt++, <int>)", "twice(shapes[<int> & 3]::apply, <int>)",
                    "Math.addExact(<int.leaf>, <int.leaf>)"),
            rules("int.place",
                    "<INT.var>", "<INT.var>", "sharedInt", "sharedShort", "<node>.number", "<node>.number", "<node>.tiny",
                    "<ints>[<index>]", "<ints>[<index>]", "bytes[<index>]", "chars[<index>]"),
            rules("index", "<int> & 7", "<int> & 7", "<int> & 7", "<counter> & 7", "<counter> & 7", "3", "<late> ? <int> : 0", "(<int> & 63) / 7"),
            rules("divisor", "(<int> | 1)", "(<int> | 1)", "3", "8", "(-1)", "(<late> ? 0 : 5)", "(<int> + 1)"),
            rules("long.leaf", "<LONG.var>", "<LONG.var>", "sharedLong", "1L", "(-5L)", "0xFFFFFFFFL", "Long.MAX_VALUE", "Long.MIN_VALUE"),
            rules("long",
                    "<long.leaf>", "<long.place>", "(<long> <operator> <long>)", "(<long> <operator> <int>)", "(<long> <shift> <int>)",
                    "(<long> <division> <divisor>)", "(-<long>)", "((long) <int>)", "((long) <double>)", "(<long.place>--)",
                    "(<long.place> <operator>= <long>)", "(<test> ? <long> : <long>)", "<LONG.call>"),
            rules("long.place", "<LONG.var>", "sharedLong", "<node>.wide", "<node>.guarded", "longs[<index>]"),
            rules("double.leaf", "<DOUBLE.var>", "<DOUBLE.var>", "sharedDouble", "0.1", "(-0.0)", "1e19", "2.5"),
            rules("double",
                    "<double.leaf>", "<double.place>", "(<double> <real.operator> <double>)", "((float) <double> <real.operator> (float) <long>)",
                    "(-<double>)", "((double) <int>)", "((double) <long>)", "(<double.place> += <double>)", "Math.sqrt(<double>)",
                    "(<test> ? <double> : <double>)", "<DOUBLE.call>"),
            rules("double.place", "<DOUBLE.var>", "sharedDouble", "<node>.real", "floats[<index>]"),
            rules("node.leaf", "<NODE.var>", "<NODE.var>", "<NODE.var>", "sharedNode"),
            rules("node",
                    "<node.leaf>", "<node.leaf>", "<node.leaf>", "<node.place>", "new Node(<int>)", "new Node(<int>, <node>)", "new Leaf(<int>)",
                    "(<node.place> = <node>)", "(<test> ? <node> : <node>)", "(<late> ? <node.late> : <node.leaf>)", "<NODE.call>"),
            rules("node.late", "null", "(Leaf) <node>", "(Node) objects[<index>]", "(sharedNode = <NODE.var>)"),
            rules("node.place", "<NODE.var>", "sharedNode", "<node>.next", "nodes[<index>]"),
            rules("ints.leaf", "<INTS.var>", "<INTS.var>", "sharedInts"),
            rules("ints",
                    "<ints.leaf>", "<ints.leaf>", "<ints.leaf>", "<ints.place>", "(new int[8 + (<int> & 3)])", "<ints>.clone()",
                    "(new int[] {<int>, 1, 2, 3, <int>, 5, 6, 7})", "(new int[2][9])[1]", "(<ints.place> = <ints>)",
                    "(<late> ? <ints.late> : <ints.leaf>)", "<INTS.call>"),
            rules("ints.late", "null", "new int[<int> % 9]", "(int[]) objects[<index>]"),
            rules("ints.place", "<INTS.var>", "sharedInts", "<node>.data"),
            rules("operator", "+", "+", "-", "*", "&", "|", "^"),
            rules("real.operator", "+", "-", "*", "/", "%"),
            rules("shift", "<<", ">>", ">>>"),
            rules("division", "/", "%"),
            rules("narrow", "byte", "char", "short"),
            rules("comparison", "==", "!=", "<", "<=", ">", ">="),
            rules("late", "round == <round>", "round > <round>", "round > <round> && (<counter> & 3) == 2"),
            rules("test.leaf", "<INT.var> <comparison> <int.leaf>", "(<counter> & 1) == 0", "<late>"),
            rules("test",
                    "<test.leaf>", "<INT.var> <comparison> <int>", "<long> <comparison> <LONG.var>", "<double> <comparison> <DOUBLE.var>",
                    "(Object) <node> == <node>", "<ints> != null", "(Object) <node> instanceof Leaf", "objects[<index>] instanceof Sized",
                    "(<node>.flag ^= <test>)", "!(<test>)", "(<test> && <test>)", "(<test> || <test>)"),
            rules("statement.leaf",
                    "<INT.var> = <int>;", "<int.place> <operator>= <int>;", "<ints>[<index>] = <int>;", "<long.place> = <long>;",
                    "<DOUBLE.var> = <double>;", "<double.place> -= <double>;", "<node.place> = <node>;", "<ints.place> = <ints>;", "objects[<index>] = <node>;",
                    "objects[<index>] = <ints>;", "mix(<int>);", "mix(<int>);", "mix(<long>);", "mix(<double>);",
                    "System.arraycopy(<ints>, <int> & 3, <ints>, <int> & 3, <int> & 3);", "if (<test>) <jump>",
                    "if (<late> && <test>) throw new Failure(<int>);", "if (<late> && <test>) return <result>;"),
            rules("statement",
                    "<statement.leaf>", "<statement.leaf>", "<statement.leaf>", "<statement.leaf>", "<loop>", "<loop>", "<try>", "<try>",
                    "if (<test>) <block>", "if (<test>) <block> else <block>", "synchronized (<node>) <block>",
                    "switch (<int> & 7) { case 0: <block> case 1: <block> break; case 2, 4: <block> break; default: <block> }",
                    "switch (+<int>) { case -1 -> <block> case 255 -> <block> case Integer.MIN_VALUE -> <block> default -> {} }"),
            rules("try",
                    "try <block> catch (RuntimeException e) { mix(e); }", "try <block> catch (RuntimeException e) { mix(e); }",
                    "try <block> catch (ArithmeticException | NullPointerException _) <block>",
                    "try <block> catch (Failure | ArrayIndexOutOfBoundsException _) <block> finally { <statement.leaf> }",
                    "try <block> finally { <statement.leaf> }"),
            // In a loop's head # is its counter and $ the most rounds that it may make.
            rules("loop.head",
                    "for (int # = 0; # < $; #++)", "for (int # = $; # > 0; #--)", "for (int # = 0; # < $ && <test>; # += 3)",
                    "for (int # = Integer.MAX_VALUE - $ / 2; # != Integer.MIN_VALUE + $ / 2; #++)",
                    "for (int # = 0; # < Math.min($, <INTS.var>.length); #++)", "for (int # = <int> & 3; # <= $; #++)"),
            rules("loop.start", "", "", "<INT.var> += #;", "<INTS.var>[# & 7] += <INTS.var>[7 - (# & 7)];", "if (# > 0) <INT.var> += <INTS.var>[# - 1];"));

    private Grammar() {}

    /** The rules of a name, or if {@code asLeaf} those that nest no further. */
    static List<String> rulesOf(String name, boolean asLeaf) {
        List<String> rules = Objects.requireNonNull(RULES.get(name), name);
        return asLeaf ? RULES.getOrDefault(name + ".leaf", rules) : rules;
    }

    private static Map.Entry<String, List<String>> rules(String name, String... rules) {
        return entry(name, List.of(rules));
    }
}
