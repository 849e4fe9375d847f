package gcworkbench.jvm;

import gcworkbench.model.RecordingWriter;
import gcworkbench.protocol.Journal;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.store.run.SamplesCsv;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/**
 * Writes a live JVM's samples and journal to its run folder, and reads the folder back into the recording, so that a run
 * is the same live and reopened. Used by one thread, but any may write to the journal.
 */
public final class RunRecorder implements Closeable {
    private final RecordingWriter writer;
    private final RunReader reader;
    private final Journal journal;
    private final ClockJournal clock;
    private final OutputStream samplesFile;
    private final SamplesCsv samples;

    public RunRecorder(RunFolder folder, RecordingWriter writer) throws IOException {
        this.writer = writer;
        reader = new RunReader(folder, writer);
        journal = new Journal(folder.path());
        clock = new ClockJournal(journal);
        samplesFile =
                new FileOutputStream(folder.path().resolve(RunFiles.SAMPLES).toFile());
        samples = new SamplesCsv(samplesFile);
    }

    public Journal journal() {
        return journal;
    }

    public ClockJournal clock() {
        return clock;
    }

    public RunReader reader() {
        return reader;
    }

    /** Takes the result of a poll. The folder's GC log must hold all that the JVM had logged when it answered. */
    public void record(Optional<double[]> sample) throws IOException {
        reader.catchUp();
        if (sample.isPresent()) {
            writer.addSample(sample.get());
            samples.add(sample.get());
            samples.flush();
        } else {
            // Any later sample is later than all that the log holds now.
            writer.flushHeap();
        }
        writer.publish();
    }

    /** Reads the rest of the folder. No sample may follow. */
    public void finish() throws IOException {
        reader.catchUp();
        reader.finish();
    }

    @Override
    public void close() throws IOException {
        try (reader;
                journal;
                samplesFile) {
            samples.flush();
        }
    }
}
