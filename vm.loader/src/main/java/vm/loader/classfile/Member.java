package vm.loader.classfile;

import vm.api.classfile.ClassFile;

/** What fields, methods and record components share: a name, a descriptor and attributes, in that order. */
class Member extends AttributeTable implements ClassFile.RecordComponent {
    private final int nameOffset;

    Member(ParsedPool pool, int nameOffset) {
        super(pool, nameOffset + 4);
        this.nameOffset = nameOffset;
    }

    @Override
    public final String name() {
        return pool.textAt(nameOffset);
    }

    @Override
    public final String descriptor() {
        return pool.textAt(nameOffset + 2);
    }

    /** The flags of a field or method as they are written. */
    final int rawFlags() {
        return Bytes.u2(bytes, nameOffset - 2);
    }

    final int end() {
        return end(bytes, nameOffset + 4);
    }
}
