package vm.tests.random;

/** The types of a random program's variables. Each method has a parameter of each, named by its prefix and 0. */
enum Type {
    INT("int", "i"),
    LONG("long", "l"),
    DOUBLE("double", "d"),
    NODE("Node", "n"),
    INTS("int[]", "a");

    /** How many variables of each type a method has. */
    static final int VARIABLES = 3;

    final String source;
    final String prefix;

    Type(String source, String prefix) {
        this.source = source;
        this.prefix = prefix;
    }
}
