import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.util.ArrayList;
import java.util.List;

// Flags: -XX:MaxMetaspaceSize=24m

/** Classes that are kept run into the limit on metadata, and classes that are dropped never do. */
public class MetadataLimit {
    static final class Loader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] arguments) {
        byte[] bytes = ClassFile.of().build(ClassDesc.of("Bulky"), type -> type.withMethodBody(
                "idle", ConstantDescs.MTD_void, ClassFile.ACC_STATIC, code -> {
                    for (int i = 0; i < 30_000; i++) {
                        code.nop();
                    }
                    code.return_();
                }));
        List<Class<?>> kept = new ArrayList<>();
        try {
            while (kept.size() < 10_000) {
                kept.add(new Loader().define(bytes));
            }
            System.out.println("no limit");
        } catch (OutOfMemoryError e) {
            kept.clear();
            System.out.println(e.getMessage());
        }
        int dropped = 0;
        while (dropped < 3_000) {
            new Loader().define(bytes);
            dropped++;
        }
        System.out.println(dropped);
    }
}
