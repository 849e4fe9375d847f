package gcworkbench.jvm.watch.remote;

import gcworkbench.jvm.watch.source.Deadline;
import java.io.IOException;
import java.rmi.NoSuchObjectException;
import java.rmi.server.RMIClientSocketFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import javax.management.JMException;
import javax.management.MBeanServerConnection;
import javax.management.remote.JMXConnector;
import javax.management.remote.rmi.RMIConnector;
import javax.naming.NamingException;

/** One connection to a remote JVM. Every call has a deadline, and every failure is a {@link RemoteFailure}. */
final class JmxConnection {
    /** Something that is asked of the JVM. */
    interface Call<T> {
        T make(MBeanServerConnection beans) throws IOException, JMException;
    }

    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(2);

    /** RMI reuses a connection that was used a moment ago without checking that it is still open. */
    private static final long POOL_CHECK_MILLIS = 100;

    private static final int RETRIES = 3;

    private final JmxLogin login;
    private final Route route;
    private final JMXConnector connector;

    private JmxConnection(JmxLogin login, Route route, boolean registryHasTls) throws RemoteFailure {
        this.login = login;
        this.route = route;
        Map<String, Object> settings = new HashMap<>();
        settings.put("jmx.remote.x.client.connection.check.period", "0");
        settings.put("com.sun.jndi.rmi.factory.socket", (RMIClientSocketFactory)
                (host, port) -> route.toRegistry(registryHasTls));
        if (!login.user().isEmpty()) {
            settings.put(JMXConnector.CREDENTIALS, new String[] {login.user(), login.password()});
        }
        connector = new RMIConnector(route.address().url(), settings);
        RoutedSockets.useOnThisThread(route);
        try {
            connector.connect();
        } catch (IOException | RuntimeException e) {
            route.close();
            // With no socket of its own, it was given a pooled one that leads to another JVM.
            boolean reachedAnother = route.stubPort() == 0 && RemoteFailure.has(e, NoSuchObjectException.class);
            throw reachedAnother ? RemoteFailure.sameEndpoint() : RemoteFailure.of(e, login);
        }
    }

    /** Nothing tells beforehand whether the registry has TLS or whether the server has a second port, so both are tried. */
    static JmxConnection open(JmxAddress address, JmxLogin login) throws IOException, InterruptedException {
        RoutedSockets.install();
        Tls tls = Tls.trusting(login.certificate());
        boolean registryHasTls = false;
        int retries = 0;
        Route.Port port = Route.Port.AS_GIVEN;
        while (true) {
            Route route = new Route(address, port, tls);
            try {
                return new JmxConnection(login, route, registryHasTls);
            } catch (RemoteFailure failure) {
                boolean mayWorkOtherwise = failure.kind() == RemoteFailure.Kind.PROTOCOL;
                boolean hasSecondPort = route.stubPort() != 0 && route.stubPort() != address.port();
                boolean failedAtRegistry = RemoteFailure.has(failure, NamingException.class);
                boolean wasAnswered = RemoteFailure.has(failure, NoSuchObjectException.class);
                if (mayWorkOtherwise && failedAtRegistry && !registryHasTls) {
                    registryHasTls = true;
                } else if (mayWorkOtherwise && !failedAtRegistry && !wasAnswered && retries++ < RETRIES) {
                    // RMI may have given it a socket that an earlier attempt had closed.
                    Thread.sleep(POOL_CHECK_MILLIS);
                } else if (mayWorkOtherwise && hasSecondPort && port == Route.Port.AS_GIVEN) {
                    port = Route.Port.AS_IN_STUB;
                    retries = 0;
                    Thread.sleep(POOL_CHECK_MILLIS);
                } else {
                    throw port == Route.Port.AS_IN_STUB ? onSecondPort(failure, route) : failure;
                }
            }
        }
    }

    private static RemoteFailure onSecondPort(RemoteFailure failure, Route route) {
        return failure.kind() != RemoteFailure.Kind.UNREACHABLE
                ? failure
                : new RemoteFailure(
                        failure.kind(),
                        "The JVM answers, but its JMX server is on a second port, " + route.stubPort()
                                + ", which cannot be reached. Forward that port too, or start the JVM with"
                                + " com.sun.management.jmxremote.rmi.port the same as its jmxremote.port.");
    }

    /** Any thread may call. */
    <T> T call(Call<T> call) throws RemoteFailure {
        RoutedSockets.useOnThisThread(route);
        try {
            return call.make(connector.getMBeanServerConnection());
        } catch (IOException | JMException | RuntimeException e) {
            throw RemoteFailure.of(e, login);
        } catch (OutOfMemoryError e) {
            // JMX throws the other JVM's error again here.
            throw new RemoteFailure(RemoteFailure.Kind.OTHER, "The JVM has too little memory left to answer.");
        }
    }

    /** Says goodbye if the JVM answers, so that it need not keep the connection until a time-out. */
    void close() {
        try {
            Deadline.call(
                    CLOSE_PATIENCE,
                    () -> call(beans -> {
                        connector.close();
                        return true;
                    }));
        } catch (IOException e) {
            // The connection was lost already.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            route.close();
        }
    }
}
