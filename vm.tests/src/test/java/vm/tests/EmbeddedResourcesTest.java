package vm.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vm.kernel.Tenon;

/** What an embedded VM holds in the operating system is its own, and goes when it is closed. */
class EmbeddedResourcesTest {
    @TempDir
    Path folder;

    @Test
    void streamsServeChannelsAndChildProcesses() throws IOException {
        String printed = run("in the VM\n", """
                System.out.println(System.in.available() + " " + (char) System.in.read());
                new FileOutputStream(FileDescriptor.out).getChannel().write(ByteBuffer.wrap("channel\\n".getBytes()));
                new ProcessBuilder("echo", "child").inheritIO().start().waitFor();
                """);
        assertEquals("10 i\nchannel\nchild\n", printed);
    }

    @Test
    void aGuestCannotCloseOrUseTheHostsDescriptors() throws IOException {
        Path file = folder.resolve("of the host");
        try (FileOutputStream ofHost = new FileOutputStream(file.toFile())) {
            String printed =
                    run("", """
                    var unsafeField = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
                    unsafeField.setAccessible(true);
                    var unsafe = (sun.misc.Unsafe) unsafeField.get(null);
                    var stale = new FileDescriptor();
                    unsafe.putInt(stale, unsafe.objectFieldOffset(FileDescriptor.class.getDeclaredField("fd")), %s);
                    try (var out = new FileOutputStream(stale)) {
                        out.write(1);
                    } catch (IOException e) {
                        System.out.print(e.getMessage());
                    }
                    """.formatted(descriptorsOf(file).getFirst().getFileName()));
            assertEquals("Bad file descriptor", printed);
            ofHost.write(2);
        }
        assertEquals(1, Files.size(file));
    }

    @Test
    void closingEndsBlockedCallsAndFreesFiles() throws IOException {
        Path held = Files.createDirectory(folder.resolve("held")).toRealPath();
        run("", """
                Path held = Path.of("%s");
                Path file = Files.write(held.resolve("file"), new byte[10]);
                kept = List.of(new FileInputStream(file.toFile()), Files.newDirectoryStream(held),
                        FileChannel.open(file).map(FileChannel.MapMode.READ_ONLY, 0, 10));
                Pipe pipe = Pipe.open();
                Selector selector = Selector.open();
                for (Callable<?> call : List.<Callable<?>>of(() -> pipe.source().read(ByteBuffer.allocate(1)), selector::select)) {
                    Thread thread = Thread.ofPlatform().daemon().start(new FutureTask<>(call));
                    while (Arrays.stream(thread.getStackTrace()).noneMatch(f -> f.isNativeMethod() && List.of("read0", "wait").contains(f.getMethodName()))) {
                        Thread.sleep(5);
                    }
                }
                """.formatted(held));
        assertEquals(List.of(), descriptorsOf(held));
        assertEquals(
                List.of(),
                Files.readAllLines(Path.of("/proc/self/maps")).stream()
                        .filter(line -> line.contains(held.toString()))
                        .toList());
        assertEquals(
                List.of(),
                Thread.getAllStackTraces().values().stream()
                        .flatMap(Stream::of)
                        .filter(frame -> frame.getClassName().equals("vm.natives.bridge.HostMethod"))
                        .toList());
    }

    /** Runs statements as the main method of a new VM, closes it, and returns what it printed. */
    private String run(String input, String statements) throws IOException {
        String source = "import module java.base; class Guest { static Object kept;"
                + " public static void main(String[] args) throws Exception {" + statements + "} }";
        JdkTools.run("javac", "-nowarn", Files.writeString(folder.resolve("Guest.java"), source));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (Tenon vm = Tenon.builder()
                .classPath(folder)
                .in(new ByteArrayInputStream(input.getBytes(UTF_8)))
                .out(out)
                .err(err)
                .build()) {
            assertEquals(0, vm.runMain("Guest"), () -> err.toString(UTF_8));
        }
        return out.toString(UTF_8);
    }

    /** The process's descriptors for a file, or for a folder and what is in it. */
    private static List<Path> descriptorsOf(Path place) throws IOException {
        Path real = place.toRealPath();
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            return descriptors.filter(link -> leadsTo(link, real)).toList();
        }
    }

    private static boolean leadsTo(Path link, Path place) {
        try {
            return Files.readSymbolicLink(link).startsWith(place);
        } catch (IOException _) {
            return false; // Closed since it was listed.
        }
    }
}
