// The natives of java.io and java.util.zip, with their errors.
import module java.base;

public class FileStreams {
    static File folder;

    public static void main(String[] args) throws Exception {
        folder = Files.createTempDirectory("streams").toRealPath().toFile();
        File file = new File(folder, "data");
        streams(file);
        randomAccess(file);
        fileSystem(file);
        compression();
        show("cleaned up", () -> file.delete() && folder.delete());
    }

    static void streams(File file) throws Exception {
        show("missing", () -> new FileInputStream(file));
        show("folder", () -> new FileInputStream(folder));
        show("no parent", () -> new FileOutputStream(new File(file, "child")));
        byte[] big = new byte[300_000];
        new Random(1).nextBytes(big);
        try (var out = new FileOutputStream(file)) {
            out.write(200);
            out.write(big, 1, big.length - 1);
            out.write(big, big.length, 0);
            out.getFD().sync();
            act("bad range", () -> out.write(big, -1, 2));
            act("null array", () -> { try { out.write(null, 0, 1); } catch (NullPointerException e) { throw new Exception("NPE"); } });
        }
        try (var out = new FileOutputStream(file, true)) {
            out.write(7);
            show("appending position", () -> out.getChannel().position());
        }
        var in = new FileInputStream(file) { int fd = 99; };
        show("first", in::read);
        show("skip", () -> in.skip(9) + " " + in.available());
        show("rest", () -> Arrays.hashCode(in.readAllBytes()));
        show("end", () -> in.read() + " " + in.read(big) + " " + in.read(big, 5, 0));
        act("write to a reader", () -> new FileOutputStream(in.getFD()).write(1));
        show("close", () -> { try { in.close(); } finally { return in.getFD().valid(); } });
        show("closed read", in::read);
        show("closed available", in::available);
        act("closed sync", () -> in.getFD().sync());
        show("stdin", System.in::read);
        show("console", System::console);
    }

    static void randomAccess(File file) throws Exception {
        try (var random = new RandomAccessFile(file, "rwd")) {
            random.setLength(10);
            random.seek(20);
            random.writeLong(0x0102030405060708L);
            random.write(9);
            show("length", () -> random.length() + " " + random.getFilePointer());
            random.seek(18);
            show("across the hole", () -> Integer.toHexString(random.readInt()));
            random.setLength(5);
            show("truncated", () -> random.getFilePointer() + " " + random.read());
        }
    }

    static void fileSystem(File file) throws Exception {
        File other = new File(folder, "caf\u00e9 1");
        show("kinds", () -> file.isFile() + " " + folder.isDirectory() + " " + other.exists() + " " + file.length());
        show("create", () -> other.createNewFile() + " " + other.createNewFile());
        show("create below a file", () -> new File(file, "x").createNewFile());
        show("list", () -> new TreeSet<>(List.of(folder.list())).size() + " " + file.list());
        show("time", () -> other.setLastModified(1_000_000_000_000L) + " " + other.lastModified());
        show("permissions", () -> other.setExecutable(true) + " " + other.canExecute() + " " + other.setReadOnly());
        File nested = new File(folder, "a/b");
        show("mkdirs", () -> nested.mkdirs() + " " + new File(nested, "../b/./c").getCanonicalPath());
        show("rename", () -> other.renameTo(new File(nested, "c")) + " " + nested.delete());
        show("space", () -> folder.getTotalSpace() >= folder.getUsableSpace() && folder.getTotalSpace() > 0);
        show("delete", () -> new File(nested, "c").delete() && nested.delete() && nested.getParentFile().delete());
    }

    static void compression() throws Exception {
        byte[] text = "mortise and tenon ".repeat(500).getBytes();
        byte[] dictionary = "mortise".getBytes();
        for (int mix = 0; mix < 4; mix++) {
            ByteBuffer plain = buffer(mix & 1, text.length).put(text).flip();
            ByteBuffer packed = buffer(mix & 2, 1000);
            try (var deflater = new Deflater(1); var inflater = new Inflater()) {
                deflater.setDictionary(buffer(mix & 1, 7).put(dictionary).flip());
                deflater.setInput(plain);
                deflater.finish();
                while (!deflater.finished()) deflater.deflate(packed);
                inflater.setInput(packed.flip());
                show("needs a dictionary", () -> inflater.inflate(plain.clear()) + " " + inflater.needsDictionary());
                inflater.setDictionary(buffer(mix & 2, 7).put(dictionary).flip());
                show("round trip", () -> inflater.inflate(plain) + " " + plain.flip().equals(ByteBuffer.wrap(text)));
                show("totals", () -> deflater.getBytesWritten() + " " + deflater.getAdler() + " " + inflater.getAdler());
                inflater.reset();
                inflater.setInput(text);
                show("corrupt", () -> inflater.inflate(new byte[10]));
                show("consumed", inflater::getBytesRead);
            }
        }
        for (Checksum sum : List.of(new CRC32(), new Adler32(), new CRC32C())) {
            sum.update(1);
            sum.update(text, 3, 4000);
            sum.update(buffer(1, text.length).put(text).position(11));
            show(sum.getClass().getSimpleName(), sum::getValue);
        }
    }

    static ByteBuffer buffer(int direct, int size) {
        return direct != 0 ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size);
    }

    interface Action { void run() throws Exception; }

    static void act(String label, Action action) {
        show(label, () -> { action.run(); return "done"; });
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
