// The natives of sun.nio.fs and of file channels.
import static java.nio.file.StandardOpenOption.*;

import module java.base;

public class NioFiles {
    static Path folder;

    public static void main(String[] args) throws Exception {
        folder = Files.createTempDirectory("nio").toRealPath();
        Path file = Files.writeString(folder.resolve("file"), "0123456789");
        errors(file);
        attributes(file);
        channels(file);
        watch();
        try (var tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                show("delete", () -> { Files.delete(path); return path; });
            }
        }
    }

    static void errors(Path file) {
        show("missing", () -> Files.size(folder.resolve("none")));
        show("exists", () -> Files.createFile(file));
        show("not a folder", () -> Files.newDirectoryStream(file));
        show("not empty", () -> Files.deleteIfExists(folder));
        show("not a link", () -> Files.readSymbolicLink(file));
        show("loop", () -> Files.readString(Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"))));
        show("no such user", () -> folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("no such"));
    }

    static void attributes(Path file) throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
        show("link", () -> Files.readSymbolicLink(link) + " " + link.toRealPath() + " " + Files.isSameFile(link, file));
        show("hard link", () -> Files.getAttribute(Files.createLink(folder.resolve("hard"), file), "unix:nlink"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Files.setLastModifiedTime(file, FileTime.from(Instant.parse("2001-02-03T04:05:06.789Z")));
        Files.setOwner(file, Files.getOwner(file));
        Path copy = Files.copy(link, folder.resolve("copy"), StandardCopyOption.COPY_ATTRIBUTES);
        show("copy", () -> new TreeMap<>(Files.readAttributes(copy, "unix:size,mode,lastModifiedTime,owner,group")));
        show("move", () -> Files.readString(Files.move(copy, folder.resolve("moved"), StandardCopyOption.ATOMIC_MOVE)));
        show("store", () -> Files.getFileStore(file).type() + " " + (Files.getFileStore(file).getTotalSpace() > 0));
        show("extended", () -> {
            Files.setAttribute(file, "user:colour", new byte[] {1, 2});
            return Arrays.toString((byte[]) Files.getAttribute(file, "user:colour"));
        });
        try (var secure = (SecureDirectoryStream<Path>) Files.newDirectoryStream(folder)) {
            secure.move(Path.of("moved"), secure, Path.of("again"));
            show("relative", () -> secure.getFileAttributeView(Path.of("again"), BasicFileAttributeView.class).readAttributes().size());
            secure.deleteFile(Path.of("again"));
        }
    }

    static void channels(Path file) throws Exception {
        try (var channel = FileChannel.open(file, READ, WRITE);
                var other = FileChannel.open(folder.resolve("other"), READ, WRITE, CREATE)) {
            ByteBuffer[] parts = {ByteBuffer.allocate(3), ByteBuffer.allocateDirect(4)};
            show("scatter", () -> channel.read(parts) + " " + channel.position());
            show("gather", () -> other.write(new ByteBuffer[] {parts[1].flip(), parts[0].flip()}));
            show("transfer", () -> channel.transferTo(2, 5, other) + " " + other.transferFrom(channel, 12, 3));
            other.write(ByteBuffer.wrap("!".getBytes()), 1);
            other.truncate(14).force(true);
            show("contents", () -> Files.readString(folder.resolve("other")));
            MappedByteBuffer mapped = channel.map(FileChannel.MapMode.READ_WRITE, 5, 5000).load();
            mapped.put(0, (byte) 'x');
            mapped.force();
            show("mapped", () -> Files.readString(file).substring(0, 10) + " " + channel.size());
            try (Arena arena = Arena.ofConfined()) {
                show("segment", () -> channel.map(FileChannel.MapMode.READ_ONLY, 0, 10, arena).get(ValueLayout.JAVA_BYTE, 5));
            }
            try (FileLock lock = channel.lock(0, 5, false)) {
                show("overlap", () -> lock.isValid() + " " + channel.tryLock(4, 2, true));
            }
            Thread.currentThread().interrupt();
            show("interrupted", channel::size);
            Thread.interrupted();
        }
        try (var async = AsynchronousFileChannel.open(file)) {
            show("asynchronous", () -> async.read(ByteBuffer.allocate(100), 4950).get());
        }
    }

    static void watch() throws Exception {
        WatchService service = folder.getFileSystem().newWatchService();
        folder.register(service, StandardWatchEventKinds.ENTRY_CREATE);
        Files.createFile(folder.resolve("watched"));
        show("watched", () -> service.take().pollEvents().getFirst().context());
        service.close();
        show("closed watcher", service::take);
    }

    static void show(String label, Callable<?> check) {
        Object result;
        try {
            result = check.call();
        } catch (Throwable t) {
            result = t;
        }
        System.out.println(label + ": " + String.valueOf(result).replace(folder.toString(), "FOLDER"));
    }
}
