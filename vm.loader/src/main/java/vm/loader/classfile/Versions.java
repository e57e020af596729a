package vm.loader.classfile;

/** The major version of the class file format that came with each release that changed its rules. */
public final class Versions {
    public static final int JAVA_1 = 45;
    public static final int JAVA_4 = 48;
    public static final int JAVA_5 = 49;
    public static final int JAVA_6 = 50;
    public static final int JAVA_7 = 51;
    public static final int JAVA_8 = 52;
    public static final int JAVA_9 = 53;
    public static final int JAVA_11 = 55;
    public static final int JAVA_12 = 56;
    public static final int JAVA_16 = 60;
    public static final int JAVA_17 = 61;
    public static final int LATEST = 69;

    private Versions() {}

    /** The first version in which an attribute means anything. In older classes it is ignored, and so not checked. */
    public static int introducing(String attribute) {
        return switch (attribute) {
            case "Signature",
                    "EnclosingMethod",
                    "LocalVariableTypeTable",
                    "AnnotationDefault",
                    "RuntimeVisibleAnnotations",
                    "RuntimeInvisibleAnnotations",
                    "RuntimeVisibleParameterAnnotations",
                    "RuntimeInvisibleParameterAnnotations",
                    "RuntimeVisibleTypeAnnotations",
                    "RuntimeInvisibleTypeAnnotations" -> JAVA_5;
            case "StackMapTable" -> JAVA_6;
            case "BootstrapMethods" -> JAVA_7;
            case "NestHost", "NestMembers" -> JAVA_11;
            case "Record" -> JAVA_16;
            case "PermittedSubclasses" -> JAVA_17;
            default -> JAVA_1;
        };
    }
}
