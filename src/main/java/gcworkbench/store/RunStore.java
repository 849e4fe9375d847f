package gcworkbench.store;

import gcworkbench.model.RecordingWriter;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.read.gclog.RecordedLog;
import gcworkbench.read.input.LineTailer;
import gcworkbench.store.format.ExperimentIndex;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Unit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs and experiments in the workbench's home. */
public record RunStore(Home home) {
    private static final int LOG_HEAD_BYTES = 4096;

    /**
     * One run or experiment.
     *
     * @param run null for an experiment, and for a run that cannot be read
     */
    public record Entry(
            Path folder,
            String name,
            String jvm,
            String state,
            Instant started,
            long bytes,
            @Nullable RunInfo run) {}

    /** The newest first. */
    public List<Entry> list(int limit) throws IOException {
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
                .sorted(Comparator.comparing(Entry::started).reversed())
                .toList();
    }

    private static Entry entry(Path folder) {
        RunFolder files = new RunFolder(folder);
        long bytes = 0;
        try {
            bytes = files.list().values().stream().mapToLong(Long::longValue).sum();
            if (ExperimentIndex.isIn(folder)) {
                ExperimentIndex index = ExperimentIndex.read(folder);
                int runs = index.variants().stream()
                        .mapToInt(variant -> variant.runs().size())
                        .sum();
                return new Entry(
                        folder,
                        index.title(),
                        Unit.counted(index.variants().size(), index.search() ? "heap size" : "variant"),
                        Unit.counted(runs, "run"),
                        Instant.parse(index.started()),
                        bytes,
                        null);
            }
            RunInfo run = files.readInfo();
            Origin.Launched launch = run.launch().orElseThrow();
            JvmSetup jvm = launch.spec().jvm();
            return new Entry(
                    folder,
                    run.annotations().name().isBlank()
                            ? launch.title()
                            : run.annotations().name() + " (" + launch.title() + ")",
                    jvm.jdk().label()
                            + jvm.chosenCollector()
                                    .map(Collector::label)
                                    .or(() -> loggedCollector(files))
                                    .map(" · "::concat)
                                    .orElse(""),
                    run.ending().map(ending -> ending.outcome().id()).orElse("running"),
                    launch.started(),
                    bytes,
                    run);
        } catch (IOException e) {
            Instant changed = Instant.ofEpochMilli(folder.toFile().lastModified());
            return new Entry(folder, String.valueOf(folder.getFileName()), "", "unreadable", changed, bytes, null);
        }
    }

    /** Where the JVM chose, only the first lines of its log tell. */
    private static Optional<String> loggedCollector(RunFolder files) {
        RecordingWriter head = RecordingWriter.ofFile("", "");
        try (InputStream log = files.open(RunFiles.GC_LOG)) {
            new LineTailer(
                            new ByteArrayInputStream(log.readNBytes(LOG_HEAD_BYTES)),
                            new RecordedLog(head, InputStream::nullInputStream))
                    .readSome();
            return head.recording().jvm().collectorLabel();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public void delete(Entry entry) throws IOException {
        List<Path> paths;
        try (Stream<Path> all = Files.walk(entry.folder())) {
            paths = all.sorted(Comparator.reverseOrder()).toList();
        }
        for (Path path : paths) {
            if (Files.isDirectory(path) && new RunFolder(path).isLive()) {
                throw new IOException(entry.name() + " is still running. Stop it first.");
            }
        }
        for (Path path : paths) {
            Files.delete(path);
        }
    }
}
