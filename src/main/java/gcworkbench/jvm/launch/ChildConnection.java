package gcworkbench.jvm.launch;

import static java.util.Objects.requireNonNull;

import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.Protocol;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXServiceURL;
import javax.management.remote.rmi.RMIConnector;
import org.jspecify.annotations.Nullable;

/**
 * The host's JMX connection to one child. Used by one thread. A call gives up after a second, since a JVM whose heap
 * was full may never answer it; the next call connects afresh.
 */
public final class ChildConnection implements Closeable {
    /** Kept, since a logger that is collected forgets its level. */
    private static final Logger JMX_LOG = Logger.getLogger("javax.management.remote");

    static {
        // JMX warns on standard error when a child ends in the middle of a call, which is a matter of course here.
        JMX_LOG.setLevel(Level.OFF);
        System.setProperty("sun.rmi.transport.tcp.responseTimeout", "1000");
        System.setProperty("sun.rmi.transport.tcp.handshakeTimeout", "1000");
        // By default RMI keeps a dead child's sockets for 15 s, and a thread that retries it for nine minutes.
        System.setProperty("sun.rmi.transport.connectionTimeout", "2000");
        System.setProperty("sun.rmi.dgc.cleanInterval", "200");
        System.setProperty("java.rmi.server.hostname", "127.0.0.1");
    }

    private static final String[] ORDER_SIGNATURE = {Long.class.getName(), String.class.getName()};

    private final Path folder;
    private final String secret;
    private @Nullable JMXServiceURL address;
    private @Nullable JMXConnector connector;

    /** Leaves a fresh secret in the folder, for the child that is about to start there. */
    public ChildConnection(Path folder) throws IOException {
        this.folder = folder;
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        secret = HexFormat.of().formatHex(random);
        Path file = folder.resolve(Protocol.SECRET_FILE);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            restrictToOwner(Files.createFile(file));
        }
        Files.writeString(file, secret);
    }

    private static void restrictToOwner(Path file) throws IOException {
        AclFileAttributeView access = Files.getFileAttributeView(file, AclFileAttributeView.class);
        if (access != null) {
            access.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(access.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .build()));
        }
    }

    /** Whether the child has opened its endpoint. */
    public boolean findAddress() throws IOException {
        Path file = folder.resolve(Protocol.ADDRESS_FILE);
        if (address == null && Files.exists(file)) {
            address = new JMXServiceURL(Files.readString(file));
        }
        return address != null;
    }

    /** Empty if the child did not answer. */
    public Optional<double[]> sample() {
        return call(beans -> (double[]) beans.getAttribute(null, Protocol.SAMPLE));
    }

    /** Returns false if the child did not answer. It is safe to repeat an order under the same number. */
    public boolean send(long number, ChildRequest order, String argument) {
        return call(beans -> beans.invoke(
                        new ObjectName(Protocol.BEAN), order.name(), new Object[] {number, argument}, ORDER_SIGNATURE))
                .isPresent();
    }

    private interface Call<T> {
        T make(MBeanServerConnection beans) throws IOException, JMException;
    }

    private <T> Optional<T> call(Call<T> call) {
        try {
            if (connector == null) {
                JMXConnector fresh = new RMIConnector(
                        requireNonNull(address),
                        Map.of(JMXConnector.CREDENTIALS, secret, "jmx.remote.x.client.connection.check.period", "0"));
                fresh.connect();
                connector = fresh;
            }
            return Optional.of(call.make(connector.getMBeanServerConnection()));
        } catch (IOException | JMException | JMRuntimeException | OutOfMemoryError | SecurityException e) {
            // The error is the child's own, which JMX throws again here.
            disconnect();
            return Optional.empty();
        }
    }

    private void disconnect() {
        try {
            if (connector != null) {
                connector.close();
            }
        } catch (IOException e) {
            // The child has gone, or is not answering.
        }
        connector = null;
    }

    @Override
    public void close() throws IOException {
        disconnect();
        address = null;
        Files.deleteIfExists(folder.resolve(Protocol.SECRET_FILE));
        Files.deleteIfExists(folder.resolve(Protocol.ADDRESS_FILE));
    }
}
