package vm.loader.classfile;

import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodInfo;
import vm.loader.verify.Subroutines;

/** A method, whose code is decoded on first use. */
public final class ParsedMethod extends Member implements MethodInfo {
    // Set without a lock: bodies are immutable, and those of threads that race are alike.
    private @Nullable MethodBody body;

    ParsedMethod(ParsedPool pool, int start) {
        super(pool, start + 2);
    }

    @Override
    public int accessFlags() {
        return Flags.ofMethod(rawFlags(), name(), pool.version());
    }

    @Override
    public int[] exceptionIndexes() {
        return indexesIn("Exceptions");
    }

    /** The code as it is written, subroutines included. */
    public @Nullable CodeAttribute code() {
        int start = find("Code");
        return start == ABSENT ? null : new CodeAttribute(pool, start);
    }

    @Override
    public @Nullable MethodBody body() {
        MethodBody known = body;
        if (known == null) {
            CodeAttribute code = code();
            known = code == null ? null : Subroutines.expand(pool, this, code);
            body = known;
        }
        return known;
    }
}
