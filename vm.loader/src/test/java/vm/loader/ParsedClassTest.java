package vm.loader;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.attribute.LineNumberInfo;
import java.lang.classfile.attribute.LocalVariableInfo;
import java.lang.classfile.constantpool.LongEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import vm.api.classfile.ClassFile;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodInfo;
import vm.loader.classfile.Versions;
import vm.loader.format.FormatCheck;

/** The parser reads what the JDK's own does. */
final class ParsedClassTest {
    @Test
    void readsPoolsAndMethods() {
        for (Class<?> specimen : Specimens.ALL) {
            ClassFile file = parse(specimen);
            ClassModel model = java.lang.classfile.ClassFile.of().parse(file.bytes());
            assertEquals(model.thisClass().asInternalName(), file.name());
            assertEquals(model.flags().flagsMask(), file.accessFlags());
            for (PoolEntry entry : model.constantPool()) {
                assertEquals(entry.tag(), file.pool().tag(entry.index()));
                if (entry instanceof Utf8Entry text) {
                    assertEquals(text.stringValue(), file.pool().text(entry.index()));
                } else if (entry instanceof LongEntry number) {
                    assertEquals(number.longValue(), file.pool().bits(entry.index()));
                }
            }
            for (int i = 0; i < model.methods().size(); i++) {
                MethodModel expected = model.methods().get(i);
                MethodInfo method = file.methods().get(i);
                assertEquals(expected.methodName().stringValue(), method.name());
                assertEquals(expected.code().isPresent(), method.body() != null);
                expected.findAttribute(Attributes.code())
                        .ifPresent(code -> compare(code, Objects.requireNonNull(method.body())));
            }
        }
    }

    private static void compare(CodeAttribute expected, MethodBody body) {
        assertArrayEquals(expected.codeArray(), body.code());
        assertEquals(expected.exceptionHandlers().size(), body.handlers().size());
        expected.findAttribute(Attributes.lineNumberTable()).ifPresent(table -> {
            for (LineNumberInfo line : table.lineNumbers()) {
                assertEquals(line.lineNumber(), body.line(line.startPc()));
            }
        });
        expected.findAttribute(Attributes.localVariableTable()).ifPresent(table -> {
            for (LocalVariableInfo local : table.localVariables()) {
                assertEquals(
                        local.name().stringValue(), body.localName(local.slot(), local.startPc() + local.length() / 2));
            }
        });
    }

    @Test
    void readsRecordsNestsAndAnnotations() {
        ClassFile circle = parse(Specimens.Circle.class);
        List<ClassFile.RecordComponent> components = Objects.requireNonNull(circle.recordComponents());
        assertEquals("vm/loader/Specimens", circle.pool().text(circle.nestHostIndex()));
        assertEquals("Ljava/util/List<Ljava/lang/String;>;", components.get(1).signature());
        assertTrue(components.get(0).hasAnnotation("Lvm/loader/Specimens$Marked;"));
        assertFalse(components.get(0).hasAnnotation("Ljava/lang/Deprecated;"));
        assertEquals(
                ConstantPool.METHOD_HANDLE,
                circle.pool().tag(circle.bootstrapMethod(0).handleIndex()));
    }

    @Test
    void ignoresAttributesThatAreNewerThanTheClass() {
        byte[] bytes = HostClass.bytesOf(Specimens.Circle.class);
        bytes[7] = Versions.JAVA_11;
        assertNull(FormatCheck.parse(bytes, "Circle", false).recordComponents());
    }

    @Test
    void acceptsPreviewClassesOnlyWhenAskedTo() {
        byte[] bytes = HostClass.bytesOf(Specimens.class);
        Arrays.fill(bytes, 4, 6, (byte) 0xFF);
        assertEquals(
                "vm/loader/Specimens",
                FormatCheck.parse(bytes, "Specimens", true).name());
        assertTrue(Trial.of(bytes).orElseThrow().agreesOnErrorClass());
    }

    private static ClassFile parse(Class<?> type) {
        return FormatCheck.parse(HostClass.bytesOf(type), type.getName(), false);
    }
}
