package vm.loader.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vm.api.classfile.ConstantPool;
import vm.loader.classfile.Versions;

/** Checks the layout of a Code attribute (JVMS 4.7.3) and its debugging tables. Instructions are the verifier's. */
final class CodeCheck extends AttributesCheck {
    private static final int MAX_CODE_LENGTH = 0xFFFF;

    private final Names names;
    private final int maxLocals;
    private final int codeLength;
    private final Set<Long> variables = new HashSet<>();
    private final List<Long> genericVariables = new ArrayList<>();

    private CodeCheck(Input in, Names names, int maxLocals, int codeLength) {
        super(in);
        this.names = names;
        this.maxLocals = maxLocals;
        this.codeLength = codeLength;
    }

    static void check(Input in, Names names, int argumentSlots) {
        in.skip(2);
        int maxLocals = in.u2();
        in.require(argumentSlots <= maxLocals, "Arguments can't fit into locals");
        int codeLength = in.length();
        if (codeLength == 0 || codeLength > MAX_CODE_LENGTH) {
            throw in.fault("Invalid method Code length " + codeLength);
        }
        in.skip(codeLength);
        for (int left = in.u2(); left > 0; left--) {
            int start = in.u2();
            int end = in.u2();
            in.require(start < end && end <= codeLength, "Illegal exception table range");
            in.require(in.u2() < codeLength, "Illegal exception table handler");
            in.optionalIndex(ConstantPool.CLASS, "catch type");
        }
        CodeCheck attributes = new CodeCheck(in, names, maxLocals, codeLength);
        attributes.run();
        attributes.matchGenericVariables();
    }

    @Override
    boolean readBody(String name, int end) {
        switch (name) {
            case "LineNumberTable" -> {
                for (int left = in.u2(); left > 0; left--) {
                    in.require(in.u2() < codeLength, "Invalid pc in LineNumberTable");
                    in.skip(2);
                }
            }
            case "LocalVariableTable" -> {
                for (int left = in.u2(); left > 0; left--) {
                    boolean isNew = variables.add(readVariable(name, false));
                    in.require(isNew || in.version < Versions.JAVA_5, "Duplicated LocalVariableTable attribute entry");
                }
            }
            case "LocalVariableTypeTable" -> {
                for (int left = in.u2(); left > 0; left--) {
                    genericVariables.add(readVariable(name, true));
                }
            }
            case "StackMapTable" -> {
                once(name);
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Returns what identifies the variable: its range, name and slot. */
    private long readVariable(String table, boolean generic) {
        int start = in.u2();
        int length = in.u2();
        if (start >= codeLength || start + length > codeLength) {
            throw in.fault(
                    start >= codeLength
                            ? "Invalid pc " + start + " in " + table
                            : "Invalid length " + length + " in " + table);
        }
        int name = in.index(ConstantPool.UTF8, "local variable name");
        int type = in.index(ConstantPool.UTF8, "local variable signature");
        names.checkFieldName(in.pool.text(name));
        int size = generic ? 1 : names.checkFieldDescriptor(in.pool.text(name), type);
        int slot = in.u2();
        if (slot + size > maxLocals) {
            throw in.fault("Invalid index " + slot + " in " + table);
        }
        return (long) start << 48 | (long) length << 32 | (long) name << 16 | slot;
    }

    private void matchGenericVariables() {
        if (!variables.isEmpty()) {
            for (Long variable : genericVariables) {
                in.require(variables.remove(variable), "LVTT entry does not match any LVT entry of its own");
            }
        }
    }
}
