package vm.interp.threaded.processor;

import java.util.List;
import java.util.Locale;

/** The ways in which a node can come by an operand: what it holds for each, and how it reads the value. */
enum Form {
    SLOT,
    CONSTANT,
    AFFINE,
    FIELD,
    TREE;

    /** A field of a node, and the expression that fills it. */
    record Field(String type, String name, String value) {}

    static Form of(char letter) {
        for (Form form : values()) {
            if (form.letter() == letter) {
                return form;
            }
        }
        throw new IllegalArgumentException("no operand form has the letter " + letter);
    }

    char letter() {
        return name().charAt(0);
    }

    /** The fields for the operand {@code name}, filled from the {@code Operand} of the same name. */
    List<Field> fields(String type, String name) {
        Field slot = new Field("int", name, name + ".slotOffset()");
        return switch (this) {
            case SLOT -> List.of(slot);
            case CONSTANT -> List.of(new Field(type, name, fromBits(type, name + ".bits")));
            case AFFINE ->
                List.of(
                        slot,
                        new Field("int", name + "Mask", name + ".mask()"),
                        new Field("int", name + "Addend", "(int) " + name + ".bits"));
            case FIELD ->
                List.of(
                        slot,
                        new Field("int", name + "Offset", name + ".fieldOffset()"),
                        new Field("Site", name + "Site", name + ".site()"));
            case TREE -> List.of(new Field("Node", name, name + ".node()"));
        };
    }

    /** The expression for the operand's value. */
    String read(String type, String name) {
        String get = "Memory.get" + capitalized(type);
        return switch (this) {
            case SLOT -> "%s(fp + %s)".formatted(get, name);
            case CONSTANT -> name;
            case AFFINE -> "(%1$s(fp + %2$s) & %2$sMask) + %2$sAddend".formatted(get, name);
            case FIELD ->
                "%1$s(Node.address(thread, fp, Memory.getInt(fp + %2$s), %2$sSite) + %2$sOffset)".formatted(get, name);
            case TREE -> fromBits(type, name + ".eval(thread, fp)");
        };
    }

    static String capitalized(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    private static String fromBits(String type, String bits) {
        return switch (type) {
            case "int" -> "(int) " + bits;
            case "long" -> bits;
            case "float" -> "Float.intBitsToFloat((int) " + bits + ")";
            case "double" -> "Double.longBitsToDouble(" + bits + ")";
            default -> throw new IllegalArgumentException("an operand cannot be of type " + type);
        };
    }
}
