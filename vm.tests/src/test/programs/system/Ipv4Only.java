// The guest's own property decides which IP versions it uses.
// Flags: -Djava.net.preferIPv4Stack=true
import module java.base;

public class Ipv4Only {
    public static void main(String[] args) throws Exception {
        try (var server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                var client = SocketChannel.open(server.getLocalAddress())) {
            System.out.println(client.socket().getInetAddress());
        }
        try (var channel = SocketChannel.open(StandardProtocolFamily.INET6)) {
            System.out.println("opened");
        } catch (UnsupportedOperationException e) {
            System.out.println(e.getMessage());
        }
    }
}
