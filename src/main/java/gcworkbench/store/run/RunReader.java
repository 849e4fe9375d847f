package gcworkbench.store.run;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.run.OutputTail;
import gcworkbench.protocol.Metric;
import gcworkbench.protocol.Protocol;
import gcworkbench.read.gclog.unified.UnifiedLogParser;
import gcworkbench.read.input.LineTailer;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.DoubleConsumer;

/** Reads a run's files into its recording: bit by bit while they grow, or all at once when it is reopened. */
public final class RunReader implements Closeable {
    private final RunFiles files;
    private final Recording recording;
    private final JournalReader journal;
    private final Map<String, LineTailer.LineHandler> handlers = new LinkedHashMap<>();
    private final Map<String, LineTailer> texts = new HashMap<>();

    public RunReader(RunFiles files, Recording recording) {
        this.files = files;
        this.recording = recording;
        journal = new JournalReader(recording);
        handlers.put(Protocol.JOURNAL_FILE, journal);
        handlers.put(RunFiles.GC_LOG, new UnifiedLogParser(recording));
    }

    public static Recording read(RunFiles files, Progress progress) throws IOException {
        SortedMap<String, Long> sizes = files.list();
        Recording recording = Recording.ofRun(files.readInfo());
        double total = 1.0 + sizes.getOrDefault(RunFiles.GC_LOG, 0L) + sizes.getOrDefault(RunFiles.SAMPLES, 0L);
        double logShare = sizes.getOrDefault(RunFiles.GC_LOG, 0L) / total;
        try (RunReader reader = new RunReader(files, recording)) {
            reader.catchUp(characters -> progress.reached(Math.min(logShare, characters / total)));
            if (reader.journal.damagedLines() > 0) {
                throw new UnreadableFileException(
                        files.path(), "is damaged: its " + Protocol.JOURNAL_FILE + " cannot be read.");
            }
            if (sizes.containsKey(RunFiles.SAMPLES)) {
                double end = recording.range().to();
                SamplesCsv.read(files.open(RunFiles.SAMPLES), files.path(), sample -> {
                    recording.addSample(sample);
                    progress.reached(logShare + (1 - logShare) * Math.min(1, Metric.UPTIME.of(sample) / end));
                });
            }
            reader.finish();
        }
        if (sizes.containsKey(RunFiles.OUTPUT)) {
            readOutputTail(files, sizes.getOrDefault(RunFiles.OUTPUT, 0L), recording.output());
        }
        return recording;
    }

    private static void readOutputTail(RunFiles files, long size, OutputTail tail) throws IOException {
        try (InputStream in = files.open(RunFiles.OUTPUT)) {
            long skipped = Math.max(0, size - OutputTail.KEPT_BYTES);
            in.skipNBytes(skipped);
            tail.skip(skipped);
            byte[] end = in.readNBytes(OutputTail.KEPT_BYTES);
            tail.add(end, end.length);
        }
    }

    /** Reads what the journal and the log hold by now. */
    public void catchUp() throws IOException {
        catchUp(characters -> {});
    }

    private void catchUp(DoubleConsumer charactersRead) throws IOException {
        for (Map.Entry<String, LineTailer.LineHandler> file : handlers.entrySet()) {
            try {
                if (!texts.containsKey(file.getKey())) {
                    texts.put(file.getKey(), new LineTailer(files.open(file.getKey()), file.getValue()));
                }
            } catch (NoSuchFileException e) {
                continue; // The JVM has not got that far.
            }
            LineTailer text = requireNonNull(texts.get(file.getKey()));
            while (text.readSome()) {
                charactersRead.accept((double) text.charactersRead());
            }
        }
    }

    public Optional<JournalReader.End> end() {
        return journal.end();
    }

    /** Settles what was waiting for more: there will be no further sample. */
    public void finish() {
        recording.heap().flush(Double.POSITIVE_INFINITY);
        Samples samples = recording.samples();
        double end = recording.range().to();
        recording.workload().resume(end);
        recording
                .workload()
                .endPhase(new WorkloadTimeline.Reading(
                        end, samples.latest(Metric.CPU_TIME), samples.latest(Metric.WORK), Double.NaN));
    }

    @Override
    public void close() throws IOException {
        for (LineTailer text : texts.values()) {
            text.close();
        }
    }
}
