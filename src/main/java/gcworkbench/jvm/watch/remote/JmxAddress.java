package gcworkbench.jvm.watch.remote;

import gcworkbench.units.BadValueException;
import java.net.MalformedURLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.remote.JMXServiceURL;

/**
 * Where a JVM listens for JMX connections. The workbench connects to this host and to no other.
 *
 * @param host a name or an address, with an IPv6 address in brackets
 * @param port that of the RMI registry, or 0 for a URL that holds the server's stub and names no port
 */
public record JmxAddress(String host, int port, JMXServiceURL url) {
    private static final String HOST = "(\\[[\\p{XDigit}:.]+]|[\\w.-]+)";
    private static final Pattern HOST_AND_PORT = Pattern.compile(HOST + ":(\\d{1,5})");
    private static final Pattern REGISTRY_URL =
            Pattern.compile("service:jmx:rmi://[^/@]*/jndi/rmi://" + HOST + "?(?::(\\d{1,5}))?/([^\\s@]+)");
    private static final Pattern STUB_URL =
            Pattern.compile("service:jmx:rmi://" + HOST + "(?::(\\d{1,5}))?/stub/[\\w+/=]+");
    private static final int REGISTRY_PORT = 1099;
    private static final int LAST_PORT = 65_535;

    /** From HOST:PORT or a JMX URL. The text is not repeated in a refusal, since it might hold a password. */
    public static JmxAddress parse(String text) {
        Matcher plain = HOST_AND_PORT.matcher(text);
        Matcher registry = REGISTRY_URL.matcher(text);
        Matcher stub = STUB_URL.matcher(text);
        if (plain.matches()) {
            return inRegistry(plain.group(1), port(plain, 0), "jmxrmi");
        } else if (registry.matches()) {
            String host = registry.group(1) == null ? "localhost" : registry.group(1);
            return inRegistry(host, port(registry, REGISTRY_PORT), registry.group(3));
        } else if (stub.matches()) {
            return new JmxAddress(stub.group(1), port(stub, 0), url(text));
        } else if (text.contains("@")) {
            throw new BadValueException("Leave the user and the password out of the address.");
        }
        throw new BadValueException(
                text.startsWith("service:jmx:")
                        ? "Only JMX over RMI is supported, as in service:jmx:rmi:///jndi/rmi://HOST:PORT/jmxrmi."
                        : "Name a JVM by its pid, by HOST:PORT, or by a JMX URL.");
    }

    private static int port(Matcher address, int otherwise) {
        if (address.group(2) == null) {
            return otherwise;
        }
        int port = Integer.parseInt(address.group(2));
        if (port < 1 || port > LAST_PORT) {
            throw new BadValueException("A port is a number from 1 to " + LAST_PORT + ".");
        }
        return port;
    }

    private static JmxAddress inRegistry(String host, int port, String name) {
        // The route supplies the host. Here it would be looked up, and JNDI refuses some names that containers have.
        return new JmxAddress(host, port, url("service:jmx:rmi://localhost/jndi/rmi://localhost:" + port + "/" + name));
    }

    private static JMXServiceURL url(String text) {
        try {
            return new JMXServiceURL(text);
        } catch (MalformedURLException e) {
            throw new BadValueException("That is no valid JMX URL.");
        }
    }

    public String label() {
        return port == 0 ? host : host + ":" + port;
    }
}
