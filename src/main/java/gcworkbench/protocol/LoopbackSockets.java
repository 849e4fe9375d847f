package gcworkbench.protocol;

import java.io.IOException;
import java.io.Serializable;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.rmi.server.RMIClientSocketFactory;
import java.rmi.server.RMIServerSocketFactory;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps both ends of the JMX connection on the loopback interface, and away from any proxy. The client waits a second for each answer. */
public final class LoopbackSockets implements RMIClientSocketFactory, RMIServerSocketFactory, Serializable {
    private static final long serialVersionUID = 1;

    /** A JVM whose heap was full may never answer. */
    private static final int TIMEOUT_MILLIS = 1000;

    private transient volatile @Nullable ServerSocket listening;

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY) {
            // RMI would set its own time-outs, which are a minute or none, and the same for the whole process.
            @Override
            public synchronized void setSoTimeout(int ignored) throws SocketException {
                super.setSoTimeout(TIMEOUT_MILLIS);
            }
        };
        try {
            socket.connect(new InetSocketAddress(loopback(), port), TIMEOUT_MILLIS);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            return socket;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    @Override
    public ServerSocket createServerSocket(int port) throws IOException {
        ServerSocket server = new ServerSocket(port, 0, loopback()) {
            private final Set<Socket> accepted =
                    Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

            @Override
            public Socket accept() throws IOException {
                Socket socket = super.accept();
                accepted.add(socket);
                return socket;
            }

            @Override
            public void close() throws IOException {
                super.close();
                for (Socket socket : accepted.toArray(new Socket[0])) {
                    socket.close();
                }
            }
        };
        listening = server;
        return server;
    }

    /** RMI leaves its port and its connections open, and an exiting JVM would wait 300 ms for the threads that read them. */
    public void closeServer() throws IOException {
        ServerSocket server = listening;
        if (server != null) {
            server.close();
        }
    }

    // Spelled out, since the two JVMs may differ on whether they prefer IPv6.
    private static InetAddress loopback() throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    }

    // RMI pools connections by factory.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LoopbackSockets;
    }

    @Override
    public int hashCode() {
        return LoopbackSockets.class.hashCode();
    }
}
