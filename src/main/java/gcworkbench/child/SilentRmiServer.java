package gcworkbench.child;

import gcworkbench.protocol.LoopbackSockets;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.rmi.MarshalledObject;
import java.rmi.server.UnicastRemoteObject;
import java.util.Map;
import javax.management.AttributeNotFoundException;
import javax.management.InstanceNotFoundException;
import javax.management.MBeanException;
import javax.management.ObjectName;
import javax.management.ReflectionException;
import javax.management.remote.rmi.RMIConnection;
import javax.management.remote.rmi.RMIConnectionImpl;
import javax.management.remote.rmi.RMIJRMPServerImpl;
import javax.security.auth.Subject;
import org.jspecify.annotations.Nullable;

/**
 * JMX over RMI, whose connections close without a word. The JDK's own log a warning when a call arrives just as they
 * close, and it would be printed among the workload's own output.
 */
final class SilentRmiServer extends RMIJRMPServerImpl {
    private static final ObjectInputFilter ALLOWED_CLASSES = ObjectInputFilter.Config.createFilter(
            "java.lang.*;java.rmi.MarshalledObject;java.rmi.dgc.*;java.rmi.server.*;javax.management.ObjectName;!*");

    private final LoopbackSockets sockets;
    private final ObjectName onlyBean;

    SilentRmiServer(LoopbackSockets sockets, ObjectName onlyBean, Map<String, ?> settings) throws IOException {
        super(0, sockets, sockets, settings);
        this.sockets = sockets;
        this.onlyBean = onlyBean;
    }

    @Override
    protected RMIConnection makeClient(String id, @Nullable Subject subject) throws IOException {
        Connection connection = new Connection(id);
        UnicastRemoteObject.exportObject(connection, 0, sockets, sockets, ALLOWED_CLASSES);
        return connection;
    }

    /** The three calls that the host makes each hold the monitor, and so come wholly before closing or are refused. */
    private final class Connection extends RMIConnectionImpl {
        private boolean closed;

        // With no subject, JMX skips the access-control wrapping of each call, and its garbage.
        Connection(String id) {
            super(SilentRmiServer.this, id, getDefaultClassLoader(), null, Map.of());
        }

        /** A poll leaves the bean unnamed: reading an ObjectName off the wire would be a fifth of its garbage. */
        @Override
        public synchronized Object getAttribute(
                @Nullable ObjectName unnamed, String attribute, @Nullable Subject delegate)
                throws MBeanException, AttributeNotFoundException, InstanceNotFoundException, ReflectionException,
                        IOException {
            requireOpen();
            return super.getAttribute(onlyBean, attribute, delegate);
        }

        @Override
        @SuppressWarnings("rawtypes") // As the JDK declares it.
        public synchronized Object invoke(
                ObjectName name,
                String operation,
                MarshalledObject arguments,
                String[] signature,
                @Nullable Subject delegate)
                throws InstanceNotFoundException, MBeanException, ReflectionException, IOException {
            requireOpen();
            return super.invoke(name, operation, arguments, signature, delegate);
        }

        /** A client tries this when another call has failed. */
        @Override
        public synchronized String getDefaultDomain(@Nullable Subject delegate) throws IOException {
            requireOpen();
            return super.getDefaultDomain(delegate);
        }

        private void requireOpen() throws IOException {
            if (closed) {
                throw new IOException("The connection is closed");
            }
        }

        @Override
        public void close() throws IOException {
            synchronized (this) {
                closed = true;
            }
            super.close();
        }
    }
}
