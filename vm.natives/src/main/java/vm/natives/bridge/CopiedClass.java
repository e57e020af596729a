package vm.natives.bridge;

import java.util.ArrayList;
import java.util.List;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;

/** A class whose objects cross the bridge field by field. Both sides have the same class file, so fields pair up by name. */
record CopiedClass(GuestClass guest, Class<?> host, List<Field> fields) {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final List<String> ALL = List.of("*");

    /** The fields that natives use of a class, or null if its objects never cross. */
    private static @Nullable List<String> fieldsOf(String className) {
        return switch (className) {
            case "java/io/File" -> List.of("path");
            case "java/io/FileDescriptor" -> List.of("fd", "append");
            case "java/io/FileInputStream", "java/io/FileOutputStream", "java/io/RandomAccessFile" -> List.of("fd");
            case "java/util/zip/Inflater" -> List.of("inputConsumed", "outputConsumed");
            case "sun/nio/fs/UnixException" -> List.of("errno", "msg");
            case "java/lang/ProcessHandleImpl$Info",
                    "java/net/Inet4Address",
                    "java/net/Inet6Address",
                    "java/net/Inet6Address$Inet6AddressHolder",
                    "java/net/InetAddress$InetAddressHolder",
                    "java/net/InetSocketAddress",
                    "java/net/InetSocketAddress$InetSocketAddressHolder",
                    "java/net/InterfaceAddress",
                    "java/net/NetworkInterface",
                    "sun/nio/fs/UnixFileAttributes",
                    "sun/nio/fs/UnixFileStoreAttributes",
                    "sun/nio/fs/UnixMountEntry" -> ALL;
            case "com/sun/management/internal/OperatingSystemImpl",
                    "java/io/UnixFileSystem",
                    "java/lang/ProcessImpl",
                    "java/net/Inet4AddressImpl",
                    "java/net/Inet6AddressImpl",
                    "java/util/zip/Deflater" -> List.of();
            default -> null;
        };
    }

    static boolean isListed(String className) {
        return fieldsOf(className) != null;
    }

    /** Pairs the fields of a class or, for a program's subclass, of its nearest listed superclass. */
    static CopiedClass of(GuestClass type) {
        for (GuestClass listed = type; listed != null; listed = listed.superclass()) {
            List<String> names = fieldsOf(listed.name());
            if (names != null) {
                return new CopiedClass(listed, HostMethod.hostClass(listed.name()), pair(listed, names));
            }
        }
        throw new IllegalArgumentException(type + " cannot cross the bridge");
    }

    private static List<Field> pair(GuestClass type, List<String> names) {
        List<Field> fields = new ArrayList<>();
        for (GuestClass owner = type; owner != null; owner = owner.superclass()) {
            for (GuestField field : owner.fields()) {
                if (!field.isStatic() && (names.equals(ALL) || names.contains(field.name()))) {
                    Class<?> hostOwner = HostMethod.hostClass(owner.name());
                    fields.add(new Field(field, UNSAFE.objectFieldOffset(hostOwner, field.name())));
                }
            }
        }
        return fields;
    }

    /** A host object on which no constructor has run. */
    Object blank() {
        try {
            return UNSAFE.allocateInstance(host);
        } catch (InstantiationException e) {
            throw new LinkageError("cannot make a host " + host, e);
        }
    }

    /** A guest field, and where a host object has it. Primitives are slot bits. */
    record Field(GuestField guest, long hostOffset) {
        @Nullable
        Object getReference(Object holder) {
            return UNSAFE.getReference(holder, hostOffset);
        }

        void setReference(Object holder, @Nullable Object value) {
            UNSAFE.putReference(holder, hostOffset, value);
        }

        long getBits(Object holder) {
            return switch (guest.kind().shift()) {
                case 0 -> UNSAFE.getByte(holder, hostOffset);
                case 1 -> UNSAFE.getShort(holder, hostOffset);
                case 2 -> UNSAFE.getInt(holder, hostOffset);
                default -> UNSAFE.getLong(holder, hostOffset);
            };
        }

        void setBits(Object holder, long bits) {
            switch (guest.kind().shift()) {
                case 0 -> UNSAFE.putByte(holder, hostOffset, (byte) bits);
                case 1 -> UNSAFE.putShort(holder, hostOffset, (short) bits);
                case 2 -> UNSAFE.putInt(holder, hostOffset, (int) bits);
                default -> UNSAFE.putLong(holder, hostOffset, bits);
            }
        }
    }
}
