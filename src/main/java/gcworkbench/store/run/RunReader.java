package gcworkbench.store.run;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.OutOfOrderException;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.Samples;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.OutputTail;
import gcworkbench.model.run.RunInfo;
import gcworkbench.protocol.Metric;
import gcworkbench.protocol.Protocol;
import gcworkbench.read.gclog.RecordedLog;
import gcworkbench.read.input.LineTailer;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.dump.DumpFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.DoubleConsumer;

/** Reads a run's files into its recording: bit by bit while they grow, or all at once when it is reopened. */
public final class RunReader implements Closeable {
    /** A child is polled this seldom while its workload is paused. */
    private static final double LONGEST_SAMPLE_SECONDS = 0.25;

    private final RunFiles files;
    private final RecordingWriter writer;
    private final JournalReader journal;
    private final Map<String, LineTailer.LineHandler> handlers = new LinkedHashMap<>();
    private final Map<String, LineTailer> texts = new HashMap<>();

    public RunReader(RunFiles files, RecordingWriter writer) {
        this.files = files;
        this.writer = writer;
        journal = new JournalReader(writer);
        handlers.put(Protocol.JOURNAL_FILE, journal);
        handlers.put(AllocationsFile.NAME, new AllocationsReader(writer));
        handlers.put(RunFiles.GC_LOG, new RecordedLog(writer, () -> files.open(RunFiles.GC_LOG)));
        writer.explainIfMissing(
                Data.PAUSES,
                "The JVM wrote no GC log. An -Xlog:disable in an argument file turns it off: give that as a flag instead.");
        writer.explainIfMissing(Data.REGIONS, "Turn on \"Trace G1's regions\" and run again.");
    }

    /** An empty recording that expects what such a run stores. */
    public static RecordingWriter writerFor(RunInfo info) {
        RecordingWriter writer = RecordingWriter.ofSampled(
                info,
                Math.max(
                        LONGEST_SAMPLE_SECONDS,
                        info.watch().map(Origin.Watched::sampleSeconds).orElse(0.0)));
        info.launch().ifPresent(launch -> {
            writer.holds(Data.PHASES, Data.RESULTS, Data.OUTPUT, Data.PACING);
            if (!launch.spec().isProgram()) {
                writer.holds(Data.WORK);
            } else {
                writer.explainIfMissing(
                        Data.CODE_CACHE, "The workbench could not attach to the program, or it ended first.");
            }
            writer.explainIfMissing(Data.NATIVE_MEMORY, "Turn on \"Track native memory\" and run again.");
            writer.recording().workload().setSpeed(0, launch.spec().speed());
        });
        return writer;
    }

    public static Recording read(RunFiles files, Progress progress) throws IOException {
        SortedMap<String, Long> sizes = files.list();
        RecordingWriter writer = writerFor(files.readInfo());
        Recording recording = writer.recording();
        double total = 1.0 + sizes.getOrDefault(RunFiles.GC_LOG, 0L) + sizes.getOrDefault(RunFiles.SAMPLES, 0L);
        double logShare = sizes.getOrDefault(RunFiles.GC_LOG, 0L) / total;
        try (RunReader reader = new RunReader(files, writer)) {
            reader.catchUp(characters -> progress.reached(Math.min(logShare, characters / total)));
            if (reader.journal.damagedLines() > 0) {
                throw new UnreadableFileException(
                        files.path(), "is damaged: its " + Protocol.JOURNAL_FILE + " cannot be read.");
            }
            if (sizes.containsKey(RunFiles.SAMPLES)) {
                double end = recording.range().to();
                SamplesCsv.read(files.open(RunFiles.SAMPLES), files.path(), sample -> {
                    writer.addSample(sample);
                    progress.reached(logShare + (1 - logShare) * Math.min(1, Metric.UPTIME.of(sample) / end));
                });
            }
            reader.finish();
        } catch (OutOfOrderException e) {
            throw new UnreadableFileException(files.path(), "is damaged: " + e.getMessage() + ".");
        }
        if (sizes.containsKey(RunFiles.OUTPUT)) {
            readOutputTail(files, sizes.getOrDefault(RunFiles.OUTPUT, 0L), recording.output());
        }
        for (String name : sizes.keySet()) {
            new DumpFiles(files.path()).read(name, files::open).ifPresent(recording.dumps()::put);
        }
        return recording;
    }

    /** What the start of a run's journal says about its JVM. The log of a watched JVM has no header. */
    public static JvmInfo journalledFacts(RunFiles files) {
        RecordingWriter head = RecordingWriter.ofFile("", "");
        try (LineTailer journal = new LineTailer(files.open(Protocol.JOURNAL_FILE), new JournalReader(head))) {
            journal.readSome();
        } catch (IOException e) {
            // The watch did not get as far as a journal.
        }
        return head.recording().jvm();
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
                charactersRead.accept((double) text.bytesRead());
            }
        }
    }

    public Optional<JournalReader.End> end() {
        return journal.end();
    }

    /** Settles what was waiting for more: there will be no further sample. */
    public void finish() {
        writer.flushHeap();
        Recording recording = writer.recording();
        if (!recording.clock().isKnown()) {
            // Version 1.0 stored only when the run was asked for, and no zone.
            recording
                    .info()
                    .launch()
                    .map(launch -> launch.started().atZone(ZoneId.systemDefault()))
                    .ifPresent(start -> writer.setClock(0, start.toInstant().toEpochMilli() / 1e3, start.getOffset()));
        }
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
