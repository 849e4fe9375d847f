package gcworkbench.jvm.watch.remote;

import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.rmi.NoSuchObjectException;
import java.security.cert.CertificateException;
import java.util.Optional;
import javax.naming.NameNotFoundException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Why a remote JVM cannot be watched. The message is a sentence for the user, which does not name the host. */
public final class RemoteFailure extends IOException {
    /** What a caller can do about it. */
    public enum Kind {
        /** The user and password are missing or wrong. */
        LOGIN,
        /** Something answered, but not in the way that was tried. It may with TLS, or on another port. */
        PROTOCOL,
        /** The connection was refused, or got no answer. */
        UNREACHABLE,
        OTHER
    }

    private final Kind kind;

    RemoteFailure(Kind kind, String sentence) {
        super(sentence);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** RMI keeps one pool of connections for a host and port, as the stubs name them. */
    static RemoteFailure sameEndpoint() {
        return new RemoteFailure(
                Kind.OTHER,
                "A JVM that is being watched already calls itself by the same host and port. Detach from it, or watch"
                        + " this one from a second workbench.");
    }

    /** JMX wraps the cause in several exceptions of JNDI and RMI. */
    static RemoteFailure of(Exception failure, JmxLogin login) {
        return cause(failure, RemoteFailure.class).orElseGet(() -> {
            RemoteFailure named = name(failure, login);
            named.initCause(failure);
            return named;
        });
    }

    private static RemoteFailure name(Exception failure, JmxLogin login) {
        if (has(failure, SecurityException.class)) {
            return new RemoteFailure(
                    Kind.LOGIN,
                    login.user().isEmpty() || login.lacksPassword()
                            ? "The JVM asks for a user and a password."
                            : "The JVM refused the user or the password.");
        } else if (has(failure, UnknownHostException.class)) {
            return new RemoteFailure(Kind.OTHER, "No host of that name is known.");
        } else if (has(failure, ConnectException.class) || has(failure, NoRouteToHostException.class)) {
            return new RemoteFailure(
                    Kind.UNREACHABLE,
                    "The connection was refused. Is the JVM running, with -Dcom.sun.management.jmxremote.port?");
        } else if (has(failure, SocketTimeoutException.class)) {
            return new RemoteFailure(
                    Kind.UNREACHABLE,
                    "There was no answer in time. A firewall may be in the way, the port may not be JMX's, or the JVM"
                            + " may be frozen.");
        } else if (has(failure, CertificateException.class)) {
            return new RemoteFailure(
                    Kind.OTHER,
                    login.certificate().isPresent()
                            ? "The JVM's TLS certificate is neither the one that was given, nor signed by it for this host."
                            : "The JVM's TLS certificate is not trusted for this host. Give its certificate file.");
        } else if (has(failure, NameNotFoundException.class)) {
            return new RemoteFailure(
                    Kind.OTHER, "An RMI registry answers there, but it has no JMX server of that name.");
        } else if (cause(failure, SSLException.class)
                .filter(tls -> String.valueOf(tls.getMessage()).matches(".*(bad_certificate|certificate_required).*"))
                .isPresent()) {
            return new RemoteFailure(
                    Kind.OTHER, "The JVM asks for a client certificate. Name a key store in javax.net.ssl.keyStore.");
        }
        return new RemoteFailure(
                Kind.PROTOCOL,
                has(failure, NoSuchObjectException.class)
                        ? "The JMX server is not on the port that was reached. If the port is forwarded, start the JVM"
                                + " with com.sun.management.jmxremote.rmi.port the same as its jmxremote.port."
                        : "The connection was closed, or what answers there is not JMX. A forwarded port may lead"
                                + " nowhere, or the JVM may ask for a client certificate.");
    }

    static boolean has(Throwable failure, Class<? extends Throwable> type) {
        return cause(failure, type).isPresent();
    }

    private static <T extends Throwable> Optional<T> cause(@Nullable Throwable failure, Class<T> type) {
        if (failure == null) {
            return Optional.empty();
        }
        return type.isInstance(failure) ? Optional.of(type.cast(failure)) : cause(failure.getCause(), type);
    }
}
