package gcworkbench.jvm.watch.remote;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.rmi.server.RMISocketFactory;
import java.security.Security;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLSocketFactory;

/**
 * Has RMI ask a {@link Route} for the sockets to a server's stub. A stub brings its own socket factory, or none, so RMI
 * offers only hooks for the whole process. They are set when a remote JVM is first watched. The workbench uses TLS for
 * nothing else, and its own children's stubs bring a factory that does not come here.
 */
public final class RoutedSockets extends SSLSocketFactory {
    private static final ThreadLocal<Route> CONNECTING = new ThreadLocal<>();

    /** By the host and port in a stub. RMI also calls these from a thread of its own, to renew its leases. */
    private static final Map<String, Route> ROUTES = new ConcurrentHashMap<>();

    /** The JDK calls this, by the name that {@link #install} gives it. */
    public RoutedSockets() {}

    static synchronized void install() throws IOException {
        if (RMISocketFactory.getSocketFactory() != null) {
            return;
        }
        // Otherwise RMI looks up this machine's name, which can take seconds.
        System.setProperty("java.rmi.server.hostname", "127.0.0.1");
        Security.setProperty("ssl.SocketFactory.provider", RoutedSockets.class.getName());
        RMISocketFactory.setSocketFactory(new RMISocketFactory() {
            @Override
            public Socket createSocket(String host, int port) throws IOException {
                return routeTo(host, port).toServer(port, false);
            }

            @Override
            public ServerSocket createServerSocket(int port) throws IOException {
                return getDefaultSocketFactory().createServerSocket(port);
            }
        });
    }

    /** The stubs that this thread meets from now on belong to the route. */
    static void useOnThisThread(Route route) {
        CONNECTING.set(route);
    }

    private static Route routeTo(String host, int port) throws IOException {
        Route connecting = CONNECTING.get();
        Route route = ROUTES.compute(
                host + ":" + port,
                (endpoint, known) -> connecting != null && (known == null || known.isClosed()) ? connecting : known);
        if (route == null) {
            throw new IOException("No JVM is being watched there.");
        } else if (connecting != null && !route.address().equals(connecting.address())) {
            throw RemoteFailure.sameEndpoint();
        }
        return connecting == null ? route : connecting;
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return routeTo(host, port).toServer(port, true);
    }

    @Override
    public Socket createSocket(Socket socket, String host, int port, boolean autoClose) {
        throw onlyForRmi();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
        throw onlyForRmi();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        throw onlyForRmi();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
        throw onlyForRmi();
    }

    @Override
    public String[] getDefaultCipherSuites() {
        throw onlyForRmi();
    }

    @Override
    public String[] getSupportedCipherSuites() {
        throw onlyForRmi();
    }

    private static UnsupportedOperationException onlyForRmi() {
        return new UnsupportedOperationException("This factory serves only RMI's stubs.");
    }
}
