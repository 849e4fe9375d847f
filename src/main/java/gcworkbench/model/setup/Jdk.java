package gcworkbench.model.setup;

import static java.util.Objects.requireNonNull;

import gcworkbench.workload.Collector;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A HotSpot JDK that can run workloads.
 *
 * @param experimental those of its collectors that have to be unlocked
 * @param versionOutput what {@code java -version} prints, or empty if that was not recorded
 */
public record Jdk(
        String home,
        String vendor,
        String version,
        List<Collector> collectors,
        List<Collector> experimental,
        String versionOutput) {
    public static final int OLDEST_FEATURE = 11;

    public Jdk {
        requireNonNull(home);
        requireNonNull(vendor);
        requireNonNull(version);
        collectors = List.copyOf(collectors);
        experimental = List.copyOf(experimental);
    }

    public Jdk(String home, String vendor, String version, List<Collector> collectors, List<Collector> experimental) {
        this(home, vendor, version, collectors, experimental, "");
    }

    /** The 25 of 25.0.3, and the 8 of 1.8.0. */
    public static int featureOf(String version) {
        Matcher number = Pattern.compile("(?:1\\.)?(\\d{1,4})").matcher(version);
        return number.lookingAt() ? Integer.parseInt(number.group(1)) : 0;
    }

    public static Path tool(Path home, String name) {
        return home.resolve("bin").resolve(File.separatorChar == '\\' ? name + ".exe" : name);
    }

    public Path tool(String name) {
        return tool(Path.of(home), name);
    }

    public int feature() {
        return featureOf(version);
    }

    public String label() {
        return vendor + " " + version;
    }

    /** With its home where another of these JDKs has the same vendor and version. */
    public String labelAmong(List<Jdk> all) {
        boolean hasTwin = all.stream().anyMatch(other -> other.label().equals(label()) && !other.home.equals(home));
        return hasTwin ? label() + " (" + home + ")" : label();
    }
}
