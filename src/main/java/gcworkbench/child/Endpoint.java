package gcworkbench.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.protocol.ChildRequest;
import gcworkbench.protocol.LoopbackSockets;
import gcworkbench.protocol.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.Map;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.DynamicMBean;
import javax.management.JMException;
import javax.management.MBeanInfo;
import javax.management.MBeanServer;
import javax.management.MBeanServerBuilder;
import javax.management.MBeanServerDelegate;
import javax.management.ObjectName;
import javax.management.remote.JMXAuthenticator;
import javax.management.remote.JMXConnectorServer;
import javax.management.remote.JMXServiceURL;
import javax.management.remote.rmi.RMIConnectorServer;
import javax.security.auth.Subject;
import org.jspecify.annotations.Nullable;

/**
 * The child's JMX connector: on loopback only, guarded by the run's secret, with one bean in a server of its own, so
 * that the platform's server is neither started nor exposed.
 */
final class Endpoint {
    /** Called on RMI's threads. */
    interface Handler {
        double[] sample();

        void handle(long number, ChildRequest request, String argument);
    }

    private final LoopbackSockets sockets = new LoopbackSockets();
    private final RMIConnectorServer server;

    Endpoint(Path folder, Handler handler) throws IOException, JMException {
        Path secretFile = folder.resolve(Protocol.SECRET_FILE);
        byte[] secret = Files.readAllBytes(secretFile);
        Files.delete(secretFile);

        keepRmiFromLogging();
        MBeanServer beans = new MBeanServerBuilder().newMBeanServer("gcworkbench", null, new MBeanServerDelegate());
        ObjectName name = new ObjectName(Protocol.BEAN);
        beans.registerMBean(new Bean(handler), name);

        Map<String, Object> settings = Map.of(
                RMIConnectorServer.CREDENTIALS_FILTER_PATTERN,
                "java.lang.String;!*",
                JMXConnectorServer.AUTHENTICATOR,
                new SecretCheck(secret));
        server = new RMIConnectorServer(
                new JMXServiceURL("rmi", "127.0.0.1", 0),
                settings,
                new SilentRmiServer(sockets, name, settings),
                beans);
        server.start();

        Path unfinished = folder.resolve(Protocol.ADDRESS_FILE + ".part");
        Files.writeString(unfinished, server.getAddress().toString());
        Files.move(unfinished, folder.resolve(Protocol.ADDRESS_FILE), StandardCopyOption.ATOMIC_MOVE);
    }

    /**
     * RMI would start java.util.logging, whose classes and objects would show on the charts. It decides once, as this
     * class is initialised, so the property need not stay.
     */
    private static void keepRmiFromLogging() {
        String property = "sun.rmi.log.useOld";
        if (System.getProperties().putIfAbsent(property, "true") == null) {
            try {
                Class.forName("sun.rmi.runtime.Log");
            } catch (ClassNotFoundException e) {
                // This JDK's RMI logs in some other way.
            } finally {
                System.clearProperty(property);
            }
        }
    }

    void close() throws IOException {
        server.stop();
        sockets.closeServer();
    }

    private static final class SecretCheck implements JMXAuthenticator {
        private final byte[] secret;

        SecretCheck(byte[] secret) {
            this.secret = secret;
        }

        @Override
        public @Nullable Subject authenticate(@Nullable Object credentials) {
            if (credentials instanceof String
                    && MessageDigest.isEqual(secret, ((String) credentials).getBytes(UTF_8))) {
                return null;
            }
            throw new SecurityException("The secret is wrong or missing");
        }
    }

    /** Dynamic, which spares the child the classes and the garbage of introspection. An operation is a request. */
    private static final class Bean implements DynamicMBean {
        private final Handler handler;

        Bean(Handler handler) {
            this.handler = handler;
        }

        @Override
        public Object getAttribute(String name) throws AttributeNotFoundException {
            if (!name.equals(Protocol.SAMPLE)) {
                throw new AttributeNotFoundException(name);
            }
            return handler.sample();
        }

        @Override
        public Object invoke(String request, Object[] arguments, String[] signature) {
            handler.handle((Long) arguments[0], ChildRequest.valueOf(request), (String) arguments[1]);
            return "";
        }

        @Override
        public void setAttribute(Attribute attribute) throws AttributeNotFoundException {
            throw new AttributeNotFoundException(attribute.getName());
        }

        @Override
        public AttributeList getAttributes(String[] names) {
            return new AttributeList();
        }

        @Override
        public AttributeList setAttributes(AttributeList attributes) {
            return new AttributeList();
        }

        @Override
        public MBeanInfo getMBeanInfo() {
            return new MBeanInfo(Bean.class.getName(), "Samples and requests", null, null, null, null);
        }
    }
}
