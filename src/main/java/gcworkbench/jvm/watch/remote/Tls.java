package gcworkbench.jvm.watch.remote;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/**
 * Decides which servers are trusted. A server's certificate must name the host, unless it is the very certificate that the
 * user gave. That is what makes TLS work through a forwarded port, where the host is localhost.
 *
 * @param given empty if those are trusted that the JDK trusts, or that javax.net.ssl.trustStore names
 */
record Tls(List<Certificate> given) {
    /** Opens a socket without TLS. */
    interface PlainSockets {
        Socket open() throws IOException;
    }

    static Tls trusting(Optional<Path> file) throws RemoteFailure {
        if (file.isEmpty()) {
            return new Tls(List.of());
        }
        try (InputStream in = Files.newInputStream(file.get())) {
            Tls tls =
                    new Tls(List.copyOf(CertificateFactory.getInstance("X.509").generateCertificates(in)));
            if (tls.isRequired()) {
                return tls;
            }
        } catch (IOException | CertificateException e) {
            // The sentence below covers a file that is missing too.
        }
        throw new RemoteFailure(
                RemoteFailure.Kind.OTHER,
                "No certificate can be read from " + file.get().getFileName()
                        + ". It must be a PEM or DER file, such as keytool -exportcert writes.");
    }

    boolean isRequired() {
        return !given.isEmpty();
    }

    Socket connect(PlainSockets sockets, String host, int port) throws IOException {
        if (isRequired()) {
            SSLSocket socket = handshake(sockets.open(), host, port, false);
            if (given.contains(socket.getSession().getPeerCertificates()[0])) {
                return socket;
            }
            socket.close();
        }
        return handshake(sockets.open(), host, port, true);
    }

    private SSLSocket handshake(Socket plain, String host, int port, boolean mustNameHost) throws IOException {
        SSLSocket socket = (SSLSocket) context().getSocketFactory().createSocket(plain, host, port, true);
        if (mustNameHost) {
            SSLParameters parameters = socket.getSSLParameters();
            parameters.setEndpointIdentificationAlgorithm("HTTPS");
            socket.setSSLParameters(parameters);
        }
        socket.startHandshake();
        return socket;
    }

    private SSLContext context() throws IOException {
        try {
            if (given.isEmpty()) {
                return SSLContext.getDefault();
            }
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate : given) {
                store.setCertificateEntry("trusted " + store.size(), certificate);
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(clientKeys(), trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw unreadableStore();
        }
    }

    /** From the standard properties, for a JVM that asks for a client certificate. */
    private static KeyManager[] clientKeys() throws GeneralSecurityException, RemoteFailure {
        String file = System.getProperty("javax.net.ssl.keyStore");
        if (file == null) {
            return new KeyManager[0];
        }
        char[] password =
                System.getProperty("javax.net.ssl.keyStorePassword", "").toCharArray();
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        try {
            keys.init(KeyStore.getInstance(new File(file), password), password);
        } catch (IOException | IllegalArgumentException e) {
            throw unreadableStore();
        }
        return keys.getKeyManagers();
    }

    private static RemoteFailure unreadableStore() {
        return new RemoteFailure(
                RemoteFailure.Kind.OTHER, "The key store or trust store that javax.net.ssl names cannot be read.");
    }
}
