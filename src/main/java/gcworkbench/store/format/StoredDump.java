package gcworkbench.store.format;

import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.read.input.UnreadableFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's heap-dump-N.json. */
public record StoredDump(
        double time, String problem, @Nullable StoredHeapSummary summary) {
    public static StoredDump of(HeapDump dump, Optional<HeapSummary> summary) {
        return new StoredDump(
                dump.time(), dump.problem(), summary.map(StoredHeapSummary::of).orElse(null));
    }

    /** {@code origin} is the file to name in a refusal. */
    public static HeapDump read(String text, Path origin, int number, Optional<Path> file)
            throws UnreadableFileException {
        return Json.read(
                text,
                origin,
                StoredDump.class,
                stored -> new HeapDump(
                        number,
                        stored.time,
                        file,
                        Optional.ofNullable(stored.summary).map(StoredHeapSummary::toModel),
                        StoredHeapSummary.text(stored.problem)));
    }
}
