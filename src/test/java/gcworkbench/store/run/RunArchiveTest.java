package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.chart.results.ResultChart;
import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.protocol.Metric;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.store.HistoryEntry;
import gcworkbench.store.Home;
import gcworkbench.store.RunStore;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.format.StoredRun;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.workload.Check;
import gcworkbench.workload.Collector;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunArchiveTest {
    private static final Path SAMPLE = Path.of("src/test/resources/format-1.gcrun");

    @TempDir
    Path folder;

    @Test
    void aRunSavedInFormatOneOpensWhole() throws IOException {
        Recording recording = Opener.openRecording(SAMPLE).recording();
        RunInfo run = recording.info();
        assertThat(recording.spec().orElseThrow().scenario()).isEqualTo("klass-interleave");
        assertThat(recording.spec().orElseThrow().jvm().collector()).isEqualTo(Collector.SERIAL);
        assertThat(run.ending().orElseThrow().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(run.annotations().notes()).extracting(Mark::text).containsExactly("A pinned note");
        assertThat(recording.workload().phases())
                .extracting(WorkloadTimeline.PhaseSpan::name)
                .containsExactly("Load classes", "Fill", "Print hashes", "Full GCs");
        assertThat(recording.gcEvents().pauseTotals().count()).isEqualTo(3);
        assertThat(recording.samples().latest(Metric.WORK)).isEqualTo(2);
        assertThat(recording.results().value("objects")).isEqualTo(16);
        assertThat(ResultChart.of(recording).get(0).rows()).hasSize(2);
        assertThat(recording.results().checks()).extracting(Check::status).containsExactly(Check.Status.PASS);
        assertThat(recording.output().text().strip().split(" ")).hasSize(16);
    }

    @Test
    void annotationsAreSavedIntoTheArchiveAndNothingElseChanges() throws IOException {
        Path copy = Files.copy(SAMPLE, folder.resolve("copy.gcrun"));
        OpenedRecording opened = Opener.openRecording(copy);
        Annotations before = opened.recording().annotations();
        opened.recording().annotate(new Annotations("Größe", "two\nlines", List.of()).withNote(0.3, "<b>here</b>"));
        opened.saveAnnotations(before, opened.recording().annotations());
        assertThat(Summary.text(Excerpt.whole(Opener.openRecording(copy).recording()), Privacy.DEFAULT))
                .isEqualTo(Summary.text(Excerpt.whole(opened.recording()), Privacy.DEFAULT))
                .contains("Größe", "<b>here</b>");
        assertThat(folder.toFile().list()).containsExactly("copy.gcrun");
    }

    @Test
    void aWriteThatFailsLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("kept.txt"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("full");
                }))
                .hasMessage("full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("kept.txt");
    }

    private Path zip(Map<String, byte[]> entries) throws IOException {
        Path file = folder.resolve("other.gcrun");
        try (OutputStream out = Files.newOutputStream(file);
                ZipWriter zip = new ZipWriter(out)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.add(entry.getKey(), entry.getValue());
            }
        }
        return file;
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> Opener.openRecording(file))
                .isInstanceOf(UnreadableFileException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void otherPeoplesArchivesAreRefusedWithTheReason() throws IOException {
        byte[] info = StoredRun.bytes(MadeUpRun.info());
        assertRefused(zip(Map.of("readme.txt", new byte[1])), "not a saved run");
        assertRefused(zip(Map.of("run.json", "{\"format\": 2}".getBytes(UTF_8))), "newer");
        assertRefused(zip(Map.of("run.json", "{\"format\": 1, \"spec\": {}}".getBytes(UTF_8))), "damaged");
        assertRefused(zip(Map.of("run.json", info, "../escaped", new byte[1])), "leave its folder");
        assertRefused(zip(Map.of("run.json", info, "/absolute", new byte[1])), "leave its folder");
        assertRefused(zip(Map.of("run.json", info, "gc.log", new byte[40 << 20])), "too large");
        assertRefused(zip(Map.of("run.json", info, "samples.csv", "uptime_s\nsoon\n".getBytes(UTF_8))), "samples.csv");
        assertRefused(zip(Map.of("run.json", info, "journal.tsv", "ROW\tnone\t1\n".getBytes(UTF_8))), "journal.tsv");
        byte[] whole = Files.readAllBytes(SAMPLE);
        assertRefused(Files.write(folder.resolve("cut.gcrun"), Arrays.copyOf(whole, whole.length / 2)), "cut short");
        assertRefused(Files.writeString(folder.resolve("text.gcrun"), "hello"), "is not a saved run");
    }

    @Test
    void theHistoryListsEveryRunAndDeletesOnlyWhatItIsAskedTo() throws IOException {
        RunStore store = new RunStore(new Home(folder));
        RunFolder live = MadeUpRun.write(store.home().runs(), 1);
        Path ended = MadeUpRun.write(store.home().runs(), 1).path();
        Files.createDirectory(store.home().runs().resolve("broken"));
        assertThat(store.list(10))
                .extracting(entry -> entry.getClass().getSimpleName())
                .containsExactlyInAnyOrder("Run", "Run", "Unreadable");

        Map<Path, HistoryEntry> entries =
                store.list(10).stream().collect(Collectors.toMap(HistoryEntry::folder, entry -> entry));
        Closeable lock = live.lock();
        try (lock) {
            assertThatThrownBy(() -> store.delete(entries.get(live.path()))).hasMessageContaining("still running");
        }
        store.delete(entries.get(ended));
        assertThat(store.list(10)).extracting(HistoryEntry::folder).hasSize(2).contains(live.path());
    }
}
