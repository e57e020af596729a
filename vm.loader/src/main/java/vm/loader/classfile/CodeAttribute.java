package vm.loader.classfile;

import static vm.loader.classfile.AttributeTable.ABSENT;
import static vm.loader.classfile.Bytes.s4;
import static vm.loader.classfile.Bytes.u2;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;

/** A method's code as it is written. Debugging tables are searched in place. */
public final class CodeAttribute implements MethodBody {
    private static final String LINES = "LineNumberTable";
    private static final String LOCALS = "LocalVariableTable";

    private final int maxStack;
    private final int maxLocals;
    private final byte[] code;
    private final List<ExceptionHandler> handlers;
    private final AttributeTable attributes;

    CodeAttribute(ParsedPool pool, int start) {
        byte[] bytes = pool.bytes();
        maxStack = u2(bytes, start);
        maxLocals = u2(bytes, start + 2);
        int at = start + 8 + s4(bytes, start + 4);
        code = Arrays.copyOfRange(bytes, start + 8, at);
        ExceptionHandler[] table = new ExceptionHandler[u2(bytes, at)];
        at += 2;
        for (int i = 0; i < table.length; i++) {
            table[i] = new ExceptionHandler(u2(bytes, at), u2(bytes, at + 2), u2(bytes, at + 4), u2(bytes, at + 6));
            at += 8;
        }
        handlers = List.of(table);
        attributes = new AttributeTable(pool, at);
    }

    @Override
    public int maxLocals() {
        return maxLocals;
    }

    @Override
    public int maxStack() {
        return maxStack;
    }

    @Override
    public byte[] code() {
        return code;
    }

    @Override
    public List<ExceptionHandler> handlers() {
        return handlers;
    }

    public byte @Nullable [] stackMapTable() {
        return attributes.attribute("StackMapTable");
    }

    @Override
    public int line(int bci) {
        byte[] bytes = attributes.bytes;
        int nearest = 0;
        int line = -1;
        for (int table = attributes.find(LINES); table != ABSENT; table = attributes.findAfter(LINES, table)) {
            for (int at = table + 2; at < table + attributes.length(table); at += 4) {
                int start = u2(bytes, at);
                if (start == bci) {
                    return u2(bytes, at + 2);
                }
                if (start < bci && start >= nearest) {
                    nearest = start;
                    line = u2(bytes, at + 2);
                }
            }
        }
        return line;
    }

    @Override
    public @Nullable String localName(int slot, int bci) {
        for (int at : localVariables()) {
            int start = u2(attributes.bytes, at);
            if (u2(attributes.bytes, at + 8) == slot && bci >= start && bci <= start + u2(attributes.bytes, at + 2)) {
                return attributes.pool.textAt(at + 4);
            }
        }
        return null;
    }

    /** The offset in the class file of each entry of the local variable tables. */
    public int[] localVariables() {
        int[] entries = {};
        for (int table = attributes.find(LOCALS); table != ABSENT; table = attributes.findAfter(LOCALS, table)) {
            int known = entries.length;
            entries = Arrays.copyOf(entries, known + u2(attributes.bytes, table));
            for (int i = known; i < entries.length; i++) {
                entries[i] = table + 2 + 10 * (i - known);
            }
        }
        return entries;
    }
}
