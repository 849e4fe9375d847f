package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.store.format.StoredRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.SortedMap;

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

    void writeInfo(RunInfo info) throws IOException;

    /** Whether a workbench is still recording into it. */
    boolean isLive() throws IOException;

    /** A run that has no ending, and that nobody is recording, was interrupted. */
    default RunInfo readInfo() throws IOException {
        boolean live = isLive();
        try (InputStream in = open(INFO)) {
            RunInfo info = StoredRun.read(new String(in.readAllBytes(), UTF_8), path());
            return info.ending().isPresent() || live
                    ? info
                    : info.with(new Ending(
                            Outcome.INTERRUPTED,
                            "The workbench ended before the run did. This is what it had recorded.",
                            "",
                            null));
        }
    }
}
