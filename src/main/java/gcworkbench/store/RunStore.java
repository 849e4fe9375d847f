package gcworkbench.store;

import gcworkbench.model.JvmInfo;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.run.RunInfo;
import gcworkbench.read.gclog.RecordedLog;
import gcworkbench.read.input.LineTailer;
import gcworkbench.store.dump.DumpFiles;
import gcworkbench.store.format.ExperimentIndex;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The runs and experiments in the workbench's home. */
public record RunStore(Home home) {
    private static final int LOG_HEAD_BYTES = 4096;

    /** The newest first. */
    public List<HistoryEntry> list(int limit) throws IOException {
        List<Path> folders = new ArrayList<>();
        for (Path parent : List.of(home.runs(), home.experiments())) {
            if (Files.isDirectory(parent)) {
                try (Stream<Path> children = Files.list(parent)) {
                    children.filter(Files::isDirectory).forEach(folders::add);
                }
            }
        }
        return folders.stream()
                .sorted(Comparator.comparing(Path::getFileName).reversed())
                .limit(limit)
                .map(RunStore::entry)
                .sorted(Comparator.comparing(HistoryEntry::started).reversed())
                .toList();
    }

    private static HistoryEntry entry(Path folder) {
        RunFolder files = new RunFolder(folder);
        Instant changed = Instant.ofEpochMilli(folder.toFile().lastModified());
        long bytes = 0;
        try {
            bytes = files.list().values().stream().mapToLong(Long::longValue).sum();
            if (ExperimentIndex.isIn(folder)) {
                ExperimentIndex index = ExperimentIndex.read(folder);
                return new HistoryEntry.Experiment(folder, Instant.parse(index.started()), bytes, index);
            }
            RunInfo run = files.readInfo();
            boolean namesCollector = run.launch()
                    .flatMap(launch -> launch.spec().jvm().chosenCollector())
                    .isPresent();
            return new HistoryEntry.Run(
                    folder,
                    run.origin().startedAt().orElse(changed),
                    bytes,
                    new DumpFiles(folder).bytes(),
                    run,
                    namesCollector
                            ? new JvmInfo()
                            : run.watch().isPresent() ? RunReader.journalledFacts(files) : loggedFacts(files));
        } catch (IOException e) {
            return new HistoryEntry.Unreadable(folder, changed, bytes);
        }
    }

    /** Where the JVM chose its collector, only the first lines of its log tell. */
    private static JvmInfo loggedFacts(RunFolder files) {
        RecordingWriter head = RecordingWriter.ofFile("", "");
        try (InputStream log = files.open(RunFiles.GC_LOG)) {
            new LineTailer(
                            new ByteArrayInputStream(log.readNBytes(LOG_HEAD_BYTES)),
                            new RecordedLog(head, InputStream::nullInputStream))
                    .readSome();
        } catch (IOException e) {
            // The JVM did not get as far as a log.
        }
        return head.recording().jvm();
    }

    public void delete(HistoryEntry entry) throws IOException {
        List<Path> paths;
        try (Stream<Path> all = Files.walk(entry.folder())) {
            paths = all.sorted(Comparator.reverseOrder()).toList();
        }
        for (Path path : paths) {
            if (Files.isDirectory(path) && new RunFolder(path).isLive()) {
                throw new IOException("The run " + entry.folder().getFileName() + " is still running. Stop it first.");
            }
        }
        for (Path path : paths) {
            Files.delete(path);
        }
    }
}
