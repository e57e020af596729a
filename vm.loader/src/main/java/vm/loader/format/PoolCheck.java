package vm.loader.format;

import static vm.api.classfile.ConstantPool.CLASS;
import static vm.api.classfile.ConstantPool.DOUBLE;
import static vm.api.classfile.ConstantPool.DYNAMIC;
import static vm.api.classfile.ConstantPool.FIELD;
import static vm.api.classfile.ConstantPool.INTERFACE_METHOD;
import static vm.api.classfile.ConstantPool.INVOKE_DYNAMIC;
import static vm.api.classfile.ConstantPool.LONG;
import static vm.api.classfile.ConstantPool.METHOD;
import static vm.api.classfile.ConstantPool.METHOD_HANDLE;
import static vm.api.classfile.ConstantPool.METHOD_TYPE;
import static vm.api.classfile.ConstantPool.NAME_AND_TYPE;
import static vm.api.classfile.ConstantPool.STRING;
import static vm.api.classfile.ConstantPool.UTF8;
import static vm.loader.classfile.Bytes.u2;

import java.lang.invoke.MethodHandleInfo;
import vm.loader.classfile.Flags;
import vm.loader.classfile.ParsedPool;
import vm.loader.classfile.Versions;

/** Checks the entries of a constant pool (JVMS 4.4). */
final class PoolCheck {
    private final Input in;
    private final Names names;
    private final ParsedPool pool;
    private final byte[] bytes;
    private int bootstrapMethodsUsed;

    PoolCheck(Input in, Names names) {
        this.in = in;
        this.names = names;
        this.pool = in.pool;
        this.bytes = pool.bytes();
    }

    /** Returns how many bootstrap methods the class must have. */
    int run() {
        in.require(pool.size() >= 1, "Illegal constant pool size 0");
        for (int index = 1; index < pool.size(); index++) {
            checkShape(index);
        }
        for (int index = 1; index < pool.size(); index++) {
            checkMeaning(index);
        }
        return bootstrapMethodsUsed;
    }

    /** Once all entries have passed this, their text can be read. */
    private void checkShape(int index) {
        int at = pool.offset(index);
        int tag = pool.tag(index);
        switch (tag) {
            case UTF8 -> in.require(isModifiedUtf8(at + 2, u2(bytes, at)), "Illegal UTF8 string in constant pool");
            case LONG, DOUBLE -> in.require(index + 1 < pool.size(), "Invalid constant pool entry at the pool's end");
            case CLASS, STRING -> refersTo(at, UTF8);
            case FIELD, METHOD, INTERFACE_METHOD -> {
                refersTo(at, CLASS);
                refersTo(at + 2, NAME_AND_TYPE);
            }
            case NAME_AND_TYPE -> {
                refersTo(at, UTF8);
                refersTo(at + 2, UTF8);
            }
            case METHOD_HANDLE -> {
                requireVersion(tag, Versions.JAVA_7);
                refersTo(at + 1, memberTag(index));
            }
            case METHOD_TYPE -> {
                requireVersion(tag, Versions.JAVA_7);
                refersTo(at, UTF8);
            }
            case DYNAMIC, INVOKE_DYNAMIC -> {
                requireVersion(tag, tag == DYNAMIC ? Versions.JAVA_11 : Versions.JAVA_7);
                refersTo(at + 2, NAME_AND_TYPE);
                bootstrapMethodsUsed = Math.max(bootstrapMethodsUsed, pool.bootstrapIndex(index) + 1);
            }
            case ParsedPool.MODULE, ParsedPool.PACKAGE -> {
                if ((Flags.ofClass(in.u2(), in.version) & Flags.MODULE) != 0) {
                    throw FlagRules.notAClass(in);
                }
                throw in.fault("Unknown constant tag " + tag);
            }
            default -> {}
        }
    }

    private int memberTag(int handle) {
        boolean ofInterface = pool.tag(pool.handleMemberIndex(handle)) == INTERFACE_METHOD;
        return switch (pool.handleKind(handle)) {
            case MethodHandleInfo.REF_getField,
                    MethodHandleInfo.REF_getStatic,
                    MethodHandleInfo.REF_putField,
                    MethodHandleInfo.REF_putStatic -> FIELD;
            case MethodHandleInfo.REF_invokeVirtual, MethodHandleInfo.REF_newInvokeSpecial -> METHOD;
            case MethodHandleInfo.REF_invokeStatic, MethodHandleInfo.REF_invokeSpecial ->
                ofInterface && in.version >= Versions.JAVA_8 ? INTERFACE_METHOD : METHOD;
            case MethodHandleInfo.REF_invokeInterface -> INTERFACE_METHOD;
            default -> throw in.fault("Bad method handle kind at constant pool index " + handle);
        };
    }

    private void checkMeaning(int index) {
        switch (pool.tag(index)) {
            case CLASS -> names.checkClassName(pool.text(index));
            case NAME_AND_TYPE -> {
                if (pool.descriptor(index).startsWith("(")) {
                    names.checkMethodName(pool.name(index));
                    names.checkMethodDescriptor(pool.name(index), secondIndex(index));
                } else {
                    names.checkFieldName(pool.name(index));
                    names.checkFieldDescriptor(pool.name(index), secondIndex(index));
                }
            }
            case FIELD, DYNAMIC -> names.checkFieldDescriptor(pool.name(index), secondIndex(secondIndex(index)));
            case INTERFACE_METHOD, INVOKE_DYNAMIC ->
                names.checkMethodDescriptor(pool.name(index), secondIndex(secondIndex(index)));
            case METHOD -> {
                String name = pool.name(index);
                names.checkMethodDescriptor(name, secondIndex(secondIndex(index)));
                if (name.equals("<clinit>")) {
                    throw in.fault("Bad method name at constant pool index " + index);
                }
                names.checkInitializerDescriptor(name, pool.descriptor(index));
            }
            case METHOD_HANDLE -> checkHandleName(index);
            case METHOD_TYPE -> names.checkMethodDescriptor("", u2(bytes, pool.offset(index)));
            default -> {}
        }
    }

    private void checkHandleName(int index) {
        int kind = pool.handleKind(index);
        boolean namesConstructor = pool.name(pool.handleMemberIndex(index)).equals("<init>");
        if (kind >= MethodHandleInfo.REF_invokeVirtual
                && kind <= MethodHandleInfo.REF_newInvokeSpecial
                && namesConstructor != (kind == MethodHandleInfo.REF_newInvokeSpecial)) {
            throw in.fault(
                    "Bad " + (namesConstructor ? "method" : "constructor") + " name at constant pool index " + index);
        }
    }

    /** The NameAndType entry of a reference, or the descriptor of a NameAndType entry. */
    private int secondIndex(int index) {
        return u2(bytes, pool.offset(index) + 2);
    }

    private void refersTo(int at, int tag) {
        if (pool.tag(u2(bytes, at)) != tag) {
            throw in.fault("Invalid constant pool index " + u2(bytes, at));
        }
    }

    private void requireVersion(int tag, int version) {
        if (in.version < version) {
            throw in.fault("Class file version does not support constant tag " + tag);
        }
    }

    /** Early compilers wrote characters in more bytes than they need, so early versions allow that. */
    private boolean isModifiedUtf8(int start, int length) {
        byte[] text = bytes;
        int end = start + length;
        int at = start;
        while (at < end) {
            int first = text[at++];
            if (first > 0) {
                continue;
            }
            int following = (first & 0xE0) == 0xC0 ? 1 : (first & 0xF0) == 0xE0 ? 2 : 0;
            if (following == 0 || at + following > end) {
                return false;
            }
            int code = first & 0x1F;
            for (int i = 0; i < following; i++) {
                if ((text[at] & 0xC0) != 0x80) {
                    return false;
                }
                code = code << 6 | (text[at++] & 0x3F);
            }
            boolean shortest = following == 1 ? code == 0 || code >= 0x80 : code >= 0x800;
            if (!shortest && in.version >= Versions.JAVA_4) {
                return false;
            }
        }
        return true;
    }
}
