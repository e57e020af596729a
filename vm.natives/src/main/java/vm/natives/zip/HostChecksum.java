package vm.natives.zip;

import java.lang.reflect.InvocationTargetException;
import vm.natives.bridge.HostMethod;

/** The host's natives of a checksum. They work on guest arrays in place, so the thread stays running. */
final class HostChecksum {
    private final HostMethod ofByte;
    private final HostMethod ofMemory;

    HostChecksum(String className, String memoryMethod) {
        ofByte = new HostMethod(className, "update");
        ofMemory = new HostMethod(className, memoryMethod);
    }

    int update(int checksum, int value) {
        return call(ofByte, checksum, value);
    }

    int update(int checksum, long address, int length) {
        return call(ofMemory, checksum, address, 0, length);
    }

    private static int call(HostMethod method, Object... arguments) {
        try {
            return method.callInt(null, arguments);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(method + " failed", e);
        }
    }
}
