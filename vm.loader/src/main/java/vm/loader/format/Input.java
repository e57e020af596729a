package vm.loader.format;

import vm.api.classfile.ConstantPool;
import vm.api.loading.BadClassException;
import vm.loader.classfile.Bytes;
import vm.loader.classfile.ParsedPool;

/** A cursor over a class file that is not yet known to be well formed, and the wording of its faults. */
final class Input {
    final ParsedPool pool;
    final int version;
    String className;
    int at;

    private final byte[] bytes;

    /** Starts after the constant pool. */
    Input(ParsedPool pool, String className) {
        this.pool = pool;
        this.version = pool.version();
        this.className = className;
        this.bytes = pool.bytes();
        this.at = pool.end();
    }

    int u1() {
        skip(1);
        return Bytes.u1(bytes, at - 1);
    }

    int u2() {
        skip(2);
        return Bytes.u2(bytes, at - 2);
    }

    /** Reads the four-byte length of something that follows, and that must therefore fit. */
    int length() {
        skip(4);
        int length = Bytes.s4(bytes, at - 4);
        if (length < 0 || length > bytes.length - at) {
            throw ParsedPool.truncated();
        }
        return length;
    }

    void skip(int count) {
        if (count > bytes.length - at) {
            throw ParsedPool.truncated();
        }
        at += count;
    }

    /** Reads the index of an entry that must have a tag. {@code role} says what it is for. */
    int index(int tag, String role) {
        return checked(u2(), tag, role);
    }

    /** Like {@link #index}, but 0 is allowed too. */
    int optionalIndex(int tag, String role) {
        int index = u2();
        return index == 0 ? 0 : checked(index, tag, role);
    }

    String text(String role) {
        return pool.text(index(ConstantPool.UTF8, role));
    }

    /** Reads a count, and then that many indexes of Class entries. */
    void classes(String role) {
        for (int left = u2(); left > 0; left--) {
            index(ConstantPool.CLASS, role);
        }
    }

    private int checked(int index, int tag, String role) {
        if (pool.tag(index) != tag) {
            throw fault("Invalid constant pool index " + index + " for " + role);
        }
        return index;
    }

    void require(boolean condition, String otherwise) {
        if (!condition) {
            throw fault(otherwise);
        }
    }

    BadClassException fault(String what) {
        return error(what + " in class file " + className);
    }

    static BadClassException error(String message) {
        return new BadClassException(ClassFormatError.class, message);
    }
}
