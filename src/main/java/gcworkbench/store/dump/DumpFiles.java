package gcworkbench.store.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.format.Json;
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
import org.jspecify.annotations.Nullable;

/**
 * The heap dumps in a run's folder. Each has a heap-dump-N.json, which holds no value from the heap and so goes wherever
 * the run goes. The dumps, and copies of the summaries with the threads' names, are in a subfolder that never leaves.
 */
public record DumpFiles(Path runFolder) {
    public static final String PRIVATE_FOLDER = "dumps";

    private static final Pattern SUMMARY = Pattern.compile("heap-dump-([1-9]\\d{0,5})\\.json");

    private record StoredDump(
            double time, String problem, @Nullable StoredSummary summary) {
        static StoredDump of(HeapDump dump, Optional<HeapSummary> summary) {
            return new StoredDump(
                    dump.time(), dump.problem(), summary.map(StoredSummary::of).orElse(null));
        }
    }

    /** Opens one of a run's files by its name. */
    public interface Source {
        InputStream open(String name) throws IOException;
    }

    public static boolean isSummary(String name) {
        return SUMMARY.matcher(name).matches();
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
            StoredDump stored = Json.read(new String(in.readAllBytes(), UTF_8), runFolder, StoredDump.class);
            HeapDump dump = new HeapDump(
                    number,
                    stored.time(),
                    Optional.of(dump(number)).filter(Files::isRegularFile),
                    Optional.ofNullable(stored.summary()).map(StoredSummary::toModel),
                    StoredSummary.text(stored.problem()));
            return Optional.of(
                    dump.isBeingWritten()
                            ? dump.withProblem("The heap dump is not here, and was never analysed.")
                            : dump);
        } catch (RuntimeException e) {
            throw new UnreadableFileException(runFolder, "is damaged: its " + name + " cannot be read.");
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
