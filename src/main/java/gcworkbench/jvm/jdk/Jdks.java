package gcworkbench.jvm.jdk;

import gcworkbench.model.setup.Jdk;
import gcworkbench.store.Home;
import gcworkbench.store.format.StoredJdk;
import gcworkbench.store.format.StoredJdks;
import gcworkbench.store.format.StoredJdks.Probed;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDKs of this machine. Each is probed once, and the answer kept until it changes. Not for the Swing thread. */
public final class Jdks {
    private final Home home;
    private final Map<String, Probed> probed = new HashMap<>();
    private final Set<String> added = new LinkedHashSet<>();
    private boolean loaded;

    public Jdks(Home home) {
        this.home = home;
    }

    /** The one that runs the workbench comes first. Those that cannot run workloads are left out. */
    public synchronized List<Jdk> all() {
        load();
        Set<Path> homes =
                new LinkedHashSet<>(JdkLocations.find(System.getenv(), Path.of(System.getProperty("user.home"))));
        added.forEach(folder -> JdkLocations.homeIn(Path.of(folder)).ifPresent(homes::add));
        List<Jdk> usable = new ArrayList<>();
        for (Path folder : homes) {
            try {
                usable.add(probe(folder));
            } catch (BadValueException e) {
                // Naming it, or adding it by hand, gives the reason.
            }
        }
        return usable;
    }

    /** By path or version. Blank means the JDK that runs the workbench, or failing that any, from this version up. */
    public synchronized Jdk resolve(String pathOrVersion, int oldestFeature) {
        String text = pathOrVersion.strip();
        if (text.isEmpty() && Runtime.version().feature() >= oldestFeature) {
            Optional<Path> own = JdkLocations.homeIn(Path.of(System.getProperty("java.home")));
            if (own.isPresent()) {
                return probe(own.get());
            }
        }
        if (text.matches("[\\d.]*")) {
            return among(all(), text, oldestFeature);
        }
        try {
            return probe(JdkLocations.homeIn(Path.of(text))
                    .orElseThrow(() -> new BadValueException(text + " is not a JDK: there is no bin/java in it.")));
        } catch (InvalidPathException e) {
            throw new BadValueException(text + " is neither a folder nor a version.");
        }
    }

    /** As {@link #resolve}, but only among JDKs that are already known: nothing is run. */
    public static Jdk among(List<Jdk> known, String pathOrVersion, int oldestFeature) {
        String text = pathOrVersion.strip();
        return known.stream()
                .filter(jdk -> text.isEmpty()
                        ? jdk.feature() >= oldestFeature
                        : jdk.home().equals(text)
                                || (jdk.version() + ".").replace('-', '.').startsWith(text + "."))
                .findFirst()
                .or(() -> known.stream().filter(any -> text.isEmpty()).findFirst())
                .orElseThrow(() -> new BadValueException("No JDK " + text + " was found. There are: "
                        + known.stream().map(Jdk::label).collect(Collectors.joining(", ")) + "."));
    }

    /** Remembers a JDK that is kept where none is looked for. */
    public synchronized Jdk add(Path folder) throws IOException {
        Jdk jdk = resolve(folder.toAbsolutePath().toString(), 0);
        added.add(jdk.home());
        save();
        return jdk;
    }

    private Jdk probe(Path folder) {
        load();
        long stamp = Stream.of(
                        "release",
                        "bin/java",
                        "lib/modules",
                        "lib/server/libjvm.so",
                        "lib/server/libjvm.dylib",
                        "bin/server/jvm.dll")
                .mapToLong(part -> folder.resolve(part).toFile().lastModified())
                .sum();
        Probed known = probed.get(folder.toString());
        if (known == null || known.stamp() != stamp || known.jdk().versionOutput() == null) {
            known = new Probed(StoredJdk.of(JdkProbe.probe(folder)), stamp);
            probed.put(folder.toString(), known);
            try {
                save();
            } catch (IOException e) {
                // It is then asked again next time.
            }
        }
        return known.jdk().toModel();
    }

    private void load() {
        if (!loaded) {
            merge();
            loaded = true;
        }
    }

    private void merge() {
        home.loadSetting(StoredJdks.NAME, StoredJdks.class).ifPresent(known -> {
            known.probed().forEach(probed::putIfAbsent);
            added.addAll(known.added());
        });
    }

    // Another workbench may have added one meanwhile.
    private void save() throws IOException {
        merge();
        home.saveSetting(StoredJdks.NAME, new StoredJdks(probed, List.copyOf(added)));
    }
}
