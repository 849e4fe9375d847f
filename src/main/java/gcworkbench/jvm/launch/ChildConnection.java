package gcworkbench.jvm.launch;

import static java.util.Objects.requireNonNull;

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
    static {
        // Otherwise RMI looks up this machine's name, which can take seconds. It only names the workbench, which serves
        // nothing.
        System.setProperty("java.rmi.server.hostname", "127.0.0.1");
    }

    private static final String[] REQUEST_SIGNATURE = {Long.class.getName(), String.class.getName()};

    private final Path folder;
    private final String secret;
    private @Nullable JMXServiceURL address;
    private @Nullable JMXConnector connector;
    private @Nullable Throwable lastFailure;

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

    /** Returns false if the child did not answer. It is safe to send a request again. */
    boolean send(RequestQueue.Request request) {
        return call(beans -> beans.invoke(
                        new ObjectName(Protocol.BEAN),
                        request.kind().name(),
                        new Object[] {request.number(), request.argument()},
                        REQUEST_SIGNATURE))
                .isPresent();
    }

    /** Why the last call failed. Empty if it was answered. */
    Optional<Throwable> lastFailure() {
        return Optional.ofNullable(lastFailure);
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
            T answer = call.make(connector.getMBeanServerConnection());
            lastFailure = null;
            return Optional.of(answer);
        } catch (IOException | JMException | JMRuntimeException | OutOfMemoryError | SecurityException e) {
            // An OutOfMemoryError is the child's own, which JMX throws again here.
            lastFailure = e;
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
