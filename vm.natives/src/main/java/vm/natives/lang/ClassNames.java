package vm.natives.lang;

/** Judges the class names that guest code passes in. */
final class ClassNames {
    private static final int MAX_DIMENSIONS = 255;

    private ClassNames() {}

    static String withSlashes(String name) {
        return name.replace('.', '/');
    }

    /** Whether a class or array class could have this name, which has slashes. */
    static boolean isWellFormed(String name) {
        int dimensions = 0;
        while (name.startsWith("[", dimensions)) {
            dimensions++;
        }
        if (dimensions == 0) {
            return isClassName(name);
        }
        String element = name.substring(dimensions);
        boolean isClass = element.startsWith("L") && element.endsWith(";");
        return dimensions <= MAX_DIMENSIONS
                && (isClass
                        ? isClassName(element.substring(1, element.length() - 1))
                        : element.length() == 1 && "ZBCSIFJD".contains(element));
    }

    private static boolean isClassName(String name) {
        return !name.isEmpty()
                && name.indexOf(';') < 0
                && name.indexOf('[') < 0
                && !name.startsWith("/")
                && !name.endsWith("/")
                && !name.contains("//");
    }
}
