package gcworkbench.store.format;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.setup.Jdk;
import gcworkbench.workload.Collector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JDK as it is stored. The names of the fields are the file format. */
public record StoredJdk(
        String home,
        String vendor,
        String version,
        List<String> collectors,
        List<String> experimental,
        @Nullable String versionOutput) {
    public static StoredJdk of(Jdk jdk) {
        return new StoredJdk(
                jdk.home(),
                jdk.vendor(),
                jdk.version(),
                ids(jdk.collectors()),
                ids(jdk.experimental()),
                jdk.versionOutput());
    }

    private static List<String> ids(List<Collector> collectors) {
        return collectors.stream().map(Collector::id).toList();
    }

    public Jdk toModel() {
        return new Jdk(
                home, vendor, version, named(collectors), named(experimental), requireNonNullElse(versionOutput, ""));
    }

    private static List<Collector> named(List<String> ids) {
        return ids.stream().map(Collector::named).toList();
    }
}
