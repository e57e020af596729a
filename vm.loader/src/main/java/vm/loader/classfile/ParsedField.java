package vm.loader.classfile;

import java.lang.reflect.Modifier;
import vm.api.classfile.FieldInfo;

final class ParsedField extends Member implements FieldInfo {
    ParsedField(ParsedPool pool, int start) {
        super(pool, start + 2);
    }

    @Override
    public int accessFlags() {
        return Flags.ofField(rawFlags());
    }

    @Override
    public int constantValueIndex() {
        return Modifier.isStatic(rawFlags()) ? indexIn("ConstantValue") : 0;
    }
}
