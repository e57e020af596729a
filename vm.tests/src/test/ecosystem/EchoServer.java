import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.stream.IntStream;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;

/** Starts Jetty on a free loopback port, sends it concurrent requests, and stops it. */
public class EchoServer extends Handler.Abstract {
    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (!Request.getPathInContext(request).equals("/reverse")) {
            return false;
        }
        String reversed = new StringBuilder(Content.Source.asString(request)).reverse().toString();
        Content.Sink.write(response, true, reversed, callback);
        return true;
    }

    public static void main(String[] args) throws Exception {
        Server server = new Server(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
        server.setHandler(new EchoServer());
        server.start();
        URI root = URI.create("http://127.0.0.1:" + ((ServerConnector) server.getConnectors()[0]).getLocalPort());
        try (HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
            IntStream.rangeClosed(1, 20)
                    .mapToObj(i -> post(root.resolve("/reverse"), ("request " + i + ";").repeat(50 * i * i)))
                    .map(request -> client.sendAsync(request, HttpResponse.BodyHandlers.ofString()))
                    .toList()
                    .forEach(reply -> System.out.println(reply.join().statusCode() + " " + reply.join().body().hashCode()));
            HttpRequest missing = post(root.resolve("/missing"), "");
            System.out.println(client.send(missing, HttpResponse.BodyHandlers.discarding()).statusCode());
        } finally {
            server.stop();
        }
        System.out.println(server.getState());
    }

    private static HttpRequest post(URI target, String body) {
        return HttpRequest.newBuilder(target).POST(HttpRequest.BodyPublishers.ofString(body)).build();
    }
}
