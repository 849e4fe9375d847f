package gcworkbench.jvm.watch;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Forwards one loopback port to another, as ssh -L does, and can be cut off. */
final class Forwarder implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private volatile int target;

    Forwarder(int target) throws IOException {
        this.target = target;
        inBackground(this::accept);
    }

    String address() {
        return "127.0.0.1:" + server.getLocalPort();
    }

    private interface Work {
        void run() throws IOException;
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException e) {
                // One end has closed.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private void accept() throws IOException {
        while (true) {
            Socket client = server.accept();
            int port = target;
            if (port == 0) {
                client.close();
            } else {
                Socket onward = new Socket(InetAddress.getLoopbackAddress(), port);
                sockets.addAll(List.of(client, onward));
                inBackground(() -> pipe(client, onward));
                inBackground(() -> pipe(onward, client));
            }
        }
    }

    private static void pipe(Socket from, Socket to) throws IOException {
        try (to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        }
    }

    /** Drops every connection. New ones go to this port, or are closed at once if it is 0. */
    void switchTo(int port) throws IOException {
        target = port;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        switchTo(0);
        server.close();
    }
}
