package vm.loader.source;

/**
 * The bytes of a class file.
 *
 * @param location the module, jar or directory that holds it
 * @param trusted whether it comes from the JDK's image
 */
@SuppressWarnings("ArrayRecordComponent") // It is passed on at once, and never compared.
public record FoundClass(byte[] bytes, String location, boolean trusted) {}
