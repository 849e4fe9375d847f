package gcworkbench.jvm.dump;

import gcworkbench.model.Recording;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.run.OwnStop;
import gcworkbench.protocol.Journal;
import gcworkbench.store.dump.DumpFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The one dump that --dump-heap asks for: at an OutOfMemoryError, or else before the workbench stops the JVM or detaches. */
public final class DumpAtEnd {
    private static final String SAFEPOINT_OF_A_DUMP = "HeapDumper";

    private DumpAtEnd() {}

    /** For a JVM that the workbench starts, and never for one that it watches. */
    public static List<String> flags(Path runFolder) {
        return List.of(
                "-XX:+HeapDumpOnOutOfMemoryError", "-XX:HeapDumpPath=" + new DumpFiles(runFolder).outOfMemoryDump());
    }

    /** The JVM dumps into the folder only if that exists. */
    public static void prepare(Path runFolder) throws IOException {
        Files.createDirectories(new DumpFiles(runFolder).privateFolder());
    }

    /** Has the heap dumped before the workbench stops the JVM or detaches, unless the JVM has done so for an error. */
    public static void arm(HeapDumper dumper) {
        dumper.commands()
                .beforeStop(() -> Files.exists(dumper.files().outOfMemoryDump())
                        // The JVM answers only once the safepoint in which it dumps is over.
                        ? dumper.commands().send("Thread.print")
                        : dumper.dump());
    }

    /** For once the JVM has ended. It takes in the dump of an OutOfMemoryError, or else says why there is none. */
    public static void finish(Recording recording, Path runFolder, Journal journal) throws IOException {
        DumpFiles files = new DumpFiles(runFolder);
        if (Files.exists(files.outOfMemoryDump())) {
            Optional<GcEvent> stop = stopOfTheDump(recording);
            HeapDump dump = recording
                    .dumps()
                    .begin(stop.map(GcEvent::start).orElse(recording.range().to()));
            Path file = Files.move(files.outOfMemoryDump(), files.dump(dump.number()));
            journal.write(Journal.Entry.OWN_STOP, dump.time(), OwnStop.Reason.HEAP_DUMP);
            journal.write(Journal.Entry.OWN_STOP_END, stop.map(GcEvent::end).orElse(dump.time()));
            HeapDumper.publish(recording, files, dump.withFile(file));
        }
        explainIfNone(recording, files);
    }

    static void explainIfNone(Recording recording, DumpFiles files) {
        if (recording.dumps().all().isEmpty()) {
            HeapDump none = recording.dumps().begin(recording.range().to());
            HeapDumper.publish(
                    recording,
                    files,
                    none.withProblem(
                            "There is no heap dump, because the JVM ended by itself. One is taken when the workbench stops the JVM or"
                                    + " detaches, as it does after a duration."));
        }
    }

    private static Optional<GcEvent> stopOfTheDump(Recording recording) {
        GcEvents events = recording.gcEvents();
        for (int row = events.size() - 1; row >= 0; row--) {
            if (events.title(row).name().equals(SAFEPOINT_OF_A_DUMP)
                    && recording.ownStops().covering(events.event(row).range()).isEmpty()) {
                return Optional.of(events.event(row));
            }
        }
        return Optional.empty();
    }
}
