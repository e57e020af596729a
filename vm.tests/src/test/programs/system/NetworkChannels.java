// Sockets of each kind over loopback, and the ways of ending a blocked call.
import module java.base;
import jdk.net.ExtendedSocketOptions;

public class NetworkChannels {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(LOOPBACK, 0);
    static Path folder;

    public static void main(String[] args) throws Exception {
        folder = Files.createTempDirectory("net");
        addresses();
        sockets();
        unblocking();
        selector();
        datagrams();
        unixDomain();
        asynchronous();
        show("inherited", System::inheritedChannel);
        Files.delete(folder);
    }

    static void addresses() throws Exception {
        show("localhost", () -> List.of(InetAddress.getAllByName("localhost")));
        NetworkInterface loopback = NetworkInterface.getByInetAddress(LOOPBACK);
        show("interface", () -> loopback + " " + loopback.isUp() + " " + loopback.isLoopback() + " " + loopback.getMTU());
        show("bindings", loopback::getInterfaceAddresses);
        show("found again", () -> NetworkInterface.getByIndex(loopback.getIndex()).equals(NetworkInterface.getByName("lo")));
        show("listed", () -> NetworkInterface.networkInterfaces().anyMatch(loopback::equals));
        show("unknown", () -> NetworkInterface.getByName("no such"));
    }

    static void sockets() throws Exception {
        try (var server = new ServerSocket(0, 5, LOOPBACK);
                var client = new Socket(LOOPBACK, server.getLocalPort());
                var served = server.accept()) {
            show("peers", () -> served.getRemoteSocketAddress().equals(client.getLocalSocketAddress()));
            show("in use", () -> new ServerSocket(server.getLocalPort(), 5, LOOPBACK));
            client.setTcpNoDelay(true);
            client.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, 77);
            show("options", () -> client.getTcpNoDelay() + " " + client.getOption(ExtendedSocketOptions.TCP_KEEPIDLE));
            served.setSoTimeout(20);
            show("timeout", served.getInputStream()::read);
            served.setSoTimeout(0);
            byte[] big = new byte[1 << 20];
            new Random(2).nextBytes(big);
            var received = start(() -> Arrays.equals(big, served.getInputStream().readAllBytes()));
            client.getOutputStream().write(big);
            client.shutdownOutput();
            show("a megabyte", received::get);
        }
        try (var deaf = SocketChannel.open().bind(ANY_PORT)) {
            show("refused", () -> SocketChannel.open(deaf.getLocalAddress()));
        }
    }

    static void unblocking() throws Exception {
        var server = ServerSocketChannel.open().bind(ANY_PORT);
        var client = SocketChannel.open(server.getLocalAddress());
        try (var served = server.accept()) {
            var reading = new FutureTask<>(() -> client.read(ByteBuffer.allocate(1)));
            Thread reader = Thread.ofPlatform().start(reading);
            awaitNative(reader, "read0");
            System.gc();
            reader.interrupt();
            show("interrupted read", reading::get);
        }
        var accepting = new FutureTask<>(server::accept);
        awaitNative(Thread.ofPlatform().start(accepting), "accept");
        server.close();
        show("closed accept", accepting::get);
    }

    static void selector() throws Exception {
        Pipe pipe = Pipe.open();
        try (Selector selector = Selector.open(); var source = pipe.source(); var sink = pipe.sink()) {
            source.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            show("nothing yet", () -> selector.select(10) + " " + source.read(ByteBuffer.allocate(1)));
            var selecting = start(selector::select);
            selector.wakeup();
            show("woken", selecting::get);
            sink.write(ByteBuffer.allocate(3));
            show("ready", () -> selector.select() + " " + source.read(ByteBuffer.allocate(9)));
        }
    }

    static void datagrams() throws Exception {
        try (var a = DatagramChannel.open().bind(ANY_PORT); var b = DatagramChannel.open().bind(ANY_PORT)) {
            a.send(ByteBuffer.allocate(5), b.getLocalAddress());
            show("sender", () -> b.receive(ByteBuffer.allocate(9)).equals(a.getLocalAddress()));
            b.connect(a.getLocalAddress()).write(ByteBuffer.allocate(7));
            DatagramPacket packet = new DatagramPacket(new byte[9], 9);
            a.socket().receive(packet);
            show("packet", () -> packet.getLength() + " " + b.disconnect().isConnected());
        }
    }

    static void unixDomain() throws Exception {
        var address = UnixDomainSocketAddress.of(folder.resolve("socket"));
        try (var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address);
                var client = SocketChannel.open(address);
                var served = server.accept()) {
            client.write(ByteBuffer.allocate(4));
            show("unix", () -> served.getLocalAddress() + " " + served.read(ByteBuffer.allocate(9)));
            show("peer", () -> served.getOption(ExtendedSocketOptions.SO_PEERCRED).user());
        }
        Files.delete(address.getPath());
    }

    static void asynchronous() throws Exception {
        try (var server = AsynchronousServerSocketChannel.open().bind(ANY_PORT);
                var client = AsynchronousSocketChannel.open()) {
            var accepting = server.accept();
            client.connect(server.getLocalAddress()).get();
            try (var served = accepting.get()) {
                var reading = served.read(ByteBuffer.allocate(9));
                show("asynchronous", () -> client.write(ByteBuffer.allocate(6)).get() + " " + reading.get());
            }
        }
    }

    static void awaitNative(Thread thread, String method) throws InterruptedException {
        while (Stream.of(thread.getStackTrace()).noneMatch(f -> f.isNativeMethod() && f.getMethodName().equals(method))) {
            Thread.sleep(5);
        }
    }

    static <T> Future<T> start(Callable<T> job) {
        var task = new FutureTask<>(job);
        Thread.ofPlatform().start(task);
        return task;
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
