package gcworkbench.store.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.store.format.Json;
import gcworkbench.store.format.StoredDump;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The heap dumps in a run's folder. Each has a heap-dump-N.json, which holds no value from the heap and so goes wherever
 * the run goes. The dumps, and copies of the summaries with the threads' names, are in a subfolder that never leaves.
 */
public record DumpFiles(Path runFolder) {
    private static final String PRIVATE_FOLDER = "dumps";

    private static final Pattern SUMMARY = Pattern.compile("heap-dump-([1-9]\\d{0,5})\\.json");

    /** Opens one of a run's files by its name. */
    public interface Source {
        InputStream open(String name) throws IOException;
    }

    public Path privateFolder() {
        return runFolder.resolve(PRIVATE_FOLDER);
    }

    public Path dump(int number) {
        return privateFolder().resolve("heap-" + number + ".hprof");
    }

    /** Where the JVM is told to dump its heap when it runs out of memory. */
    public Path outOfMemoryDump() {
        return privateFolder().resolve("out-of-memory.hprof");
    }

    public void save(HeapDump dump) throws IOException {
        String name = "heap-dump-" + dump.number() + ".json";
        Json.write(runFolder.resolve(name), StoredDump.of(dump, dump.summary().map(HeapSummary::withoutThreadNames)));
        if (dump.summary().isPresent() && Files.isDirectory(privateFolder())) {
            Json.write(privateFolder().resolve(name), StoredDump.of(dump, dump.summary()));
        }
    }

    /** Empty unless the name is a summary's. The run may also be an archive, which has only the summaries. */
    public Optional<HeapDump> read(String name, Source source) throws IOException {
        Matcher matcher = SUMMARY.matcher(name);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        int number = Integer.parseInt(matcher.group(1));
        Path withNames = privateFolder().resolve(name);
        try (InputStream in = Files.isRegularFile(withNames) ? Files.newInputStream(withNames) : source.open(name)) {
            HeapDump dump = StoredDump.read(
                    new String(in.readAllBytes(), UTF_8),
                    runFolder,
                    number,
                    Optional.of(dump(number)).filter(Files::isRegularFile));
            return Optional.of(dump.isBeingWritten() ? dump.withProblem(HeapDump.NOT_HERE) : dump);
        }
    }

    /** The size of the dumps on disk. */
    public long bytes() throws IOException {
        long bytes = 0;
        for (Path file : privateFiles()) {
            bytes += file.toString().endsWith(".json") ? 0 : Files.size(file);
        }
        return bytes;
    }

    /** Deletes all that holds the user's data. The summaries stay. */
    public void deleteDumps() throws IOException {
        for (Path file : privateFiles()) {
            Files.deleteIfExists(file);
        }
    }

    private List<Path> privateFiles() throws IOException {
        if (!Files.isDirectory(privateFolder(), LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(privateFolder())) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
