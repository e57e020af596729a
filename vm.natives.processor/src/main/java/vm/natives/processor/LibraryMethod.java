package vm.natives.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A method of the JDK's class library.
 *
 * @param arguments the receiver, if there is one, and the parameters
 */
record LibraryMethod(String name, MethodTypeDesc type, List<ClassDesc> arguments, boolean isStatic, boolean isNative) {
    /** The methods of a class of the running JDK; none if there is no such class. */
    static List<LibraryMethod> declaredBy(String className) {
        ClassDesc owner = ClassDesc.of(className);
        Path homes = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/packages", owner.packageName());
        if (!Files.isDirectory(homes)) {
            return List.of();
        }
        try (DirectoryStream<Path> modules = Files.newDirectoryStream(homes)) {
            for (Path module : modules) {
                Path file = module.resolve(className.replace('.', '/') + ".class");
                if (Files.exists(file)) {
                    return ClassFile.of().parse(file).methods().stream()
                            .map(method -> of(owner, method))
                            .toList();
                }
            }
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static LibraryMethod of(ClassDesc owner, MethodModel method) {
        boolean isStatic = method.flags().has(AccessFlag.STATIC);
        List<ClassDesc> arguments = new ArrayList<>(method.methodTypeSymbol().parameterList());
        if (!isStatic) {
            arguments.addFirst(owner);
        }
        return new LibraryMethod(
                method.methodName().stringValue(),
                method.methodTypeSymbol(),
                arguments,
                isStatic,
                method.flags().has(AccessFlag.NATIVE));
    }

    /** Name and descriptor. */
    String key() {
        return name + type.descriptorString();
    }

    /** Whether a selector, which is a name and perhaps the start of a descriptor, picks this method. */
    boolean isSelectedBy(String selector) {
        return selector.contains("(") ? key().startsWith(selector) : name.equals(selector);
    }

    /** The first slot of an argument; for the number of arguments, the number of slots. */
    int slotOf(int argument) {
        int slot = 0;
        for (ClassDesc earlier : arguments.subList(0, argument)) {
            slot += "JD".contains(earlier.descriptorString()) ? 2 : 1;
        }
        return slot;
    }
}
