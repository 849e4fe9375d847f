package gcworkbench.jvm.watch.remote;

import java.nio.file.Path;
import java.util.Optional;

/**
 * How to get into a remote JVM. It is kept in memory for reconnecting, and is never stored.
 *
 * @param user empty if the JVM asks for no password
 * @param certificate the one to trust, instead of those that the JDK trusts; with it, TLS is required
 */
public record JmxLogin(String user, String password, Optional<Path> certificate) {
    public static final JmxLogin NONE = new JmxLogin("", "", Optional.empty());

    public boolean lacksPassword() {
        return !user.isEmpty() && password.isEmpty();
    }

    @Override
    public String toString() {
        return "JmxLogin";
    }
}
