package gcworkbench.report.bug;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the user's name, the host's name, home folders and the values of environment variables out of text. */
final class Scrubber {
    /** A shorter value, such as "true" or "xterm", tells nothing, and stands in text for other reasons. */
    private static final int SHORTEST_VALUE = 8;

    /** A run may have been recorded by someone else, on another machine. */
    private static final Pattern ANY_HOME =
            Pattern.compile("(?:/home/|/Users/|[A-Za-z]:\\\\Users\\\\)[^/\\\\\\s\"':;,]+");

    /** The longest first, since one may contain another. */
    private final SortedMap<String, String> replacements =
            new TreeMap<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    Scrubber() {
        Map<String, String> environment = System.getenv();
        // A variable that holds JVM flags may repeat the run's own, which the report is there to show.
        environment.values().stream()
                .filter(value -> value.length() >= SHORTEST_VALUE
                        && !value.startsWith("-")
                        && !value.matches("[\\d.+_]+|[a-z]+"))
                .forEach(value -> replacements.put(value, "<env>"));
        add(
                "<user>",
                System.getProperty("user.name"),
                environment.get("USER"),
                environment.get("LOGNAME"),
                environment.get("USERNAME"));
        add("<host>", environment.get("HOSTNAME"), environment.get("COMPUTERNAME"));
        hostName().ifPresent(host -> add("<host>", host, host.split("\\.")[0]));
        add("<home>", System.getProperty("user.home"), environment.get("HOME"), environment.get("USERPROFILE"));
    }

    private void add(String placeholder, @Nullable String... secrets) {
        for (String secret : secrets) {
            if (secret != null && secret.length() > 1) {
                replacements.put(secret, placeholder);
            }
        }
    }

    private static Optional<String> hostName() {
        try {
            return Optional.of(InetAddress.getLocalHost().getHostName());
        } catch (UnknownHostException e) {
            // Its message begins with the name that could not be looked up.
            return Optional.ofNullable(e.getMessage()).map(message -> message.split(":")[0]);
        }
    }

    String clean(String text) {
        String cleaned = text;
        for (Map.Entry<String, String> replacement : replacements.entrySet()) {
            if (cleaned.contains(replacement.getKey())) {
                String secret = Pattern.quote(replacement.getKey());
                boolean isName = replacement.getValue().equals("<user>")
                        || replacement.getValue().equals("<host>");
                cleaned = cleaned.replaceAll(
                        isName ? "(?<![\\p{L}\\d])" + secret + "(?![\\p{L}\\d])" : secret, replacement.getValue());
            }
        }
        return cleaned.contains("/") || cleaned.contains("\\")
                ? ANY_HOME.matcher(cleaned).replaceAll("<home>")
                : cleaned;
    }

    List<String> clean(List<String> texts) {
        return texts.stream().map(this::clean).toList();
    }

    /** Copies the lines up to the first that {@code last} accepts. */
    void copy(InputStream in, OutputStream out, Predicate<String> last) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        for (String line = lines.readLine(); line != null && !last.test(line); line = lines.readLine()) {
            writer.append(clean(line)).append('\n');
        }
        writer.flush();
    }
}
