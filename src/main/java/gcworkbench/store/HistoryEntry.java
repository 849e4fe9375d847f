package gcworkbench.store;

import gcworkbench.model.JvmInfo;
import gcworkbench.model.run.RunInfo;
import gcworkbench.store.format.ExperimentIndex;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** One folder in the workbench's history. */
public sealed interface HistoryEntry {
    Path folder();

    Instant started();

    /** Its size on disk. */
    long bytes();

    /** The part of that which is heap dumps. */
    default long dumpBytes() {
        return 0;
    }

    /** Empty unless it is one run. */
    default Optional<RunInfo> run() {
        return Optional.empty();
    }

    /** {@code jvm} is what the first lines of its GC log tell, and is empty of facts if the set-up names the collector. */
    record Run(Path folder, Instant started, long bytes, long dumpBytes, RunInfo info, JvmInfo jvm)
            implements HistoryEntry {
        @Override
        public Optional<RunInfo> run() {
            return Optional.of(info);
        }
    }

    /** A comparison, or a search for the smallest heap. */
    record Experiment(Path folder, Instant started, long bytes, ExperimentIndex index) implements HistoryEntry {}

    /** A folder that cannot be read, which can still be deleted. {@code started} is when it was last changed. */
    record Unreadable(Path folder, Instant started, long bytes) implements HistoryEntry {}
}
