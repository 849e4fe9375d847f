package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.format.StoredRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.function.UnaryOperator;

/** The files of one run, in its folder or in a .gcrun archive. */
public sealed interface RunFiles permits RunFolder, RunArchive {
    String INFO = "run.json";
    String SAMPLES = "samples.csv";
    String GC_LOG = "gc.log";
    String OUTPUT = "output.txt";

    /** The folder or the archive. */
    Path path();

    /** Relative names, with forward slashes, and sizes in bytes. */
    SortedMap<String, Long> list() throws IOException;

    InputStream open(String name) throws IOException;

    /**
     * Changes the annotations as they are stored now, which another window may have added to, and returns the result.
     * Throws if the files are no longer those of this run.
     */
    Annotations changeAnnotations(RunInfo run, UnaryOperator<Annotations> change) throws IOException;

    /** Whether a workbench is still recording into it. */
    boolean isLive() throws IOException;

    /** A run that has no ending, and that nobody is recording, was interrupted. */
    default RunInfo readInfo() throws IOException {
        boolean live = isLive();
        RunInfo info = StoredRun.read(infoText(), path());
        return info.ending().isPresent() || live
                ? info
                : info.with(new Ending(
                        Outcome.INTERRUPTED,
                        "The workbench ended before the run did. This is what it had recorded.",
                        "",
                        null));
    }

    /** The content of run.json. */
    default String infoText() throws IOException {
        try (InputStream in = open(INFO)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Throws if another run has been saved over this one since it was opened. */
    default void requireHolds(RunInfo run) throws IOException {
        if (!StoredRun.read(infoText(), path())
                .origin()
                .startedAt()
                .equals(run.origin().startedAt())) {
            throw new UnreadableFileException(path(), "has been replaced by another run since it was opened.");
        }
    }
}
