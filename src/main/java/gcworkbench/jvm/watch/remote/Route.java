package gcworkbench.jvm.watch.remote;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Makes the sockets of one JMX connection. A server's stub names the host and port by which the server knows itself, which
 * cannot be reached behind a forwarded port or in a container. So sockets go to the host that the user named.
 */
final class Route implements Closeable {
    /** Which port is taken for the one that a stub names. */
    enum Port {
        /** The server has one port for its registry and its objects, which may be forwarded under another number. */
        AS_GIVEN,
        AS_IN_STUB
    }

    private static final int CONNECT_MILLIS = 5000;
    private static final int ANSWER_MILLIS = 10_000;

    private final JmxAddress address;
    private final Port choice;
    private final Tls tls;
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
    private volatile int stubPort;
    private volatile boolean closed;

    Route(JmxAddress address, Port choice, Tls tls) {
        this.address = address;
        this.choice = choice;
        this.tls = tls;
    }

    JmxAddress address() {
        return address;
    }

    /** The port that the server's stub named, or 0 if no stub has been read. */
    int stubPort() {
        return stubPort;
    }

    boolean isClosed() {
        return closed;
    }

    Socket toRegistry(boolean useTls) throws IOException {
        return connect(address.port(), useTls);
    }

    Socket toServer(int portInStub, boolean useTls) throws IOException {
        stubPort = portInStub;
        if (!useTls && tls.isRequired()) {
            throw new RemoteFailure(
                    RemoteFailure.Kind.OTHER,
                    "A certificate was given, but the JVM does not use TLS. Nothing has been sent to it.");
        }
        return connect(choice == Port.AS_GIVEN && address.port() > 0 ? address.port() : portInStub, useTls);
    }

    private Socket connect(int port, boolean useTls) throws IOException {
        return useTls ? tls.connect(() -> connect(port), address.host(), port) : connect(port);
    }

    private Socket connect(int port) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY) {
            // RMI would set its own time-outs, which are a minute or none, and the same for the whole process.
            @Override
            public synchronized void setSoTimeout(int ignored) throws SocketException {
                super.setSoTimeout(ANSWER_MILLIS);
            }
        };
        sockets.removeIf(Socket::isClosed);
        sockets.add(socket);
        if (closed) {
            socket.close();
        }
        socket.connect(new InetSocketAddress(address.host(), port), CONNECT_MILLIS);
        socket.setSoTimeout(ANSWER_MILLIS);
        return socket;
    }

    /** Ends any call that is under way. */
    @Override
    public void close() {
        closed = true;
        for (Socket socket : sockets) {
            try {
                socket.close();
            } catch (IOException e) {
                // There is nothing left to do with it.
            }
        }
    }
}
