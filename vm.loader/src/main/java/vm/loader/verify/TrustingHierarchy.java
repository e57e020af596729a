package vm.loader.verify;

/** Loads nothing and objects to nothing: for following the flow of code that is already known to be sound. */
record TrustingHierarchy(String thisName) implements Hierarchy {
    @Override
    public boolean isInterface(String name) {
        return true;
    }

    @Override
    public boolean isSubclass(String name, String ancestor) {
        return true;
    }

    @Override
    public String commonSuperclass(String first, String second) {
        return Types.OBJECT_NAME;
    }

    @Override
    public boolean extendsClass(String name) {
        return true;
    }

    @Override
    public boolean implementsDirectly(String name) {
        return true;
    }

    @Override
    public boolean declaresField(String name, String descriptor) {
        return true;
    }

    @Override
    public boolean isProtectedElsewhere(String owner, String name, String descriptor) {
        return false;
    }
}
