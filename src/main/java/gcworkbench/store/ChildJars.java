package gcworkbench.store;

import static java.util.Objects.requireNonNull;

import gcworkbench.store.files.AtomicFile;
import gcworkbench.workload.Library;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The jars that a child JVM loads. They travel inside ours, and are unpacked under names that tell their content. */
public final class ChildJars {
    private static final String CHILD = "child";
    private static final Map<String, String> FILE_NAMES = new ConcurrentHashMap<>();

    private final Path folder;

    public ChildJars(Home home) {
        folder = home.folder().resolve("lib");
    }

    public static byte[] childJar() {
        return embedded(CHILD);
    }

    public static byte[] childSources() {
        return embedded(CHILD + "-sources");
    }

    public static byte[] jar(Library library) {
        return embedded(library.name().toLowerCase(Locale.ROOT));
    }

    private static byte[] embedded(String name) {
        try (InputStream in = requireNonNull(ChildJars.class.getResourceAsStream(name + ".jar"), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where the child's jar and these libraries are once unpacked, the child's first. */
    public List<Path> paths(Set<Library> libraries) {
        return names(libraries).stream().map(this::path).toList();
    }

    public void unpack(Set<Library> libraries) throws IOException {
        Home.createPrivate(folder);
        for (String name : names(libraries)) {
            if (!Files.exists(path(name))) {
                AtomicFile.write(path(name), out -> out.write(embedded(name)));
            }
        }
    }

    private static List<String> names(Set<Library> libraries) {
        return Stream.concat(
                        Stream.of(CHILD),
                        libraries.stream()
                                .sorted()
                                .map(library -> library.name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    private Path path(String name) {
        return folder.resolve(FILE_NAMES.computeIfAbsent(name, key -> {
            CRC32 checksum = new CRC32();
            checksum.update(embedded(name));
            return name + "-" + Long.toHexString(checksum.getValue()) + ".jar";
        }));
    }
}
