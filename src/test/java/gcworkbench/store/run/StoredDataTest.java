package gcworkbench.store.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.RunInfo;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.protocol.Metric;
import gcworkbench.protocol.Protocol;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.report.bug.BugReport;
import gcworkbench.report.bug.ReportOptions;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.store.Home;
import gcworkbench.testing.MadeUpRun;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class StoredDataTest {
    private static final Path SAMPLES = Path.of("src/test/resources/format-1");

    @TempDir
    Path folder;

    private Path copy(String sample, String name) throws IOException {
        return Files.copy(SAMPLES.resolve(sample), folder.resolve(name));
    }

    private static void annotate(OpenedRecording run, UnaryOperator<Annotations> change) throws IOException {
        Annotations before = run.recording().annotations();
        run.recording().annotate(change.apply(before));
        run.saveAnnotations(before, run.recording().annotations());
    }

    private static String mode(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    @Test
    void aRunThatWasSavedOverIsNeitherAnnotatedNorCopied() throws IOException {
        Path file = copy("scenario.gcrun", "a.gcrun");
        OpenedRecording first = Opener.openRecording(file);
        Opener.openRecording(copy("program.gcrun", "b.gcrun")).saveAs(file);
        byte[] replaced = Files.readAllBytes(file);

        assertThatThrownBy(() -> annotate(first, now -> now.withNote(1, "late")))
                .hasMessageContaining("replaced by another run");
        assertThatThrownBy(() -> first.saveAs(folder.resolve("c.gcrun")))
                .hasMessageContaining("replaced by another run");
        assertThatThrownBy(() -> BugReport.write(first, ReportOptions.DEFAULT, folder.resolve("c.zip")))
                .hasMessageContaining("replaced by another run");
        assertThat(file).hasBinaryContent(replaced);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void twoWindowsKeepEachOthersNotes(boolean isArchive) throws IOException {
        Path path = isArchive
                ? copy("scenario.gcrun", "a.gcrun")
                : MadeUpRun.write(folder, 1).path();
        OpenedRecording left = Opener.openRecording(path);
        OpenedRecording right = Opener.openRecording(path);
        annotate(left, now -> new Annotations("Named", "", now.notes()).withNote(1, "gone"));
        annotate(right, now -> now.withNote(2, "right"));
        annotate(left, now -> now.without(now.notes().get(0)).withNote(3, "left"));

        Annotations stored = Opener.openRecording(path).recording().annotations();
        assertThat(stored.name()).isEqualTo("Named");
        assertThat(stored.notes()).extracting(Mark::text).containsExactly("right", "left");
        assertThat(left.recording().annotations().notes()).containsExactlyInAnyOrderElementsOf(stored.notes());
    }

    @Test
    void anEndingAndManyNotesAtOnceAreAllKept() throws IOException {
        RunFolder run = MadeUpRun.write(folder, 1);
        IntStream.range(0, 40)
                .parallel()
                .forEach(index -> assertThatCode(() -> {
                            run.changeAnnotations(MadeUpRun.info(), now -> now.withNote(index, "note"));
                            run.writeInfo(MadeUpRun.info());
                        })
                        .doesNotThrowAnyException());
        assertThat(run.readInfo().annotations().notes()).hasSize(40);
    }

    @Test
    void aNoteRespectsTheFilesMode() throws IOException {
        Path file = copy("scenario.gcrun", "a.gcrun");
        OpenedRecording run = Opener.openRecording(file);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        annotate(run, now -> now.withNote(1, "kept"));
        assertThat(mode(file)).isEqualTo("rw-------");

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assertThatThrownBy(() -> annotate(run, now -> now.withNote(2, "refused")))
                .hasMessageContaining("read-only");
        assertThat(Opener.openRecording(file).recording().annotations().notes()).hasSize(1);
    }

    @Test
    void aCopyOfALiveRunSaysThatItWasRunning() throws IOException {
        RunFolder run = MadeUpRun.write(folder, 3);
        run.writeInfo(new RunInfo(MadeUpRun.info().origin()));
        Closeable lock = run.lock();
        try (lock) {
            OpenedRecording live = Opener.openRecording(run.path());
            assertThat(Summary.text(Excerpt.whole(live.recording()), Privacy.DEFAULT))
                    .containsPattern("Outcome +Still running");
            live.saveAs(folder.resolve("copy.gcrun"));
        }
        assertThat(Summary.text(
                        Excerpt.whole(Opener.openRecording(folder.resolve("copy.gcrun"))
                                .recording()),
                        Privacy.DEFAULT))
                .containsPattern("Outcome +Still running")
                .doesNotContain("interrupted");
    }

    @Test
    void heapDumpsStayOutOfASavedRun() throws IOException {
        RunFolder run = MadeUpRun.write(folder, 1);
        Files.createDirectory(run.path().resolve("dumps"));
        for (String name : List.of("java_pid1.hprof", "a.hprof.gz", "dumps/heap-1.json", "kept.txt")) {
            Files.writeString(run.path().resolve(name), "x");
        }
        Files.writeString(run.path().resolve("any-name"), "JAVA PROFILE 1.0.2");
        Opener.openRecording(run.path()).saveAs(folder.resolve("copy.gcrun"));
        assertThat(new RunArchive(folder.resolve("copy.gcrun")).list())
                .containsOnlyKeys("run.json", "gc.log", "samples.csv", "kept.txt");
    }

    @Test
    void whatWouldBeRefusedIsNotSaved() throws IOException {
        RunFolder run = MadeUpRun.write(folder, 1);
        Files.writeString(run.path().resolve(Protocol.JOURNAL_FILE), "\n".repeat(20 << 20));
        assertThatThrownBy(() -> RunArchive.save(run, MadeUpRun.info(), folder.resolve("copy.gcrun")))
                .hasMessageContaining("limits");
        assertThat(folder.resolve("copy.gcrun")).doesNotExist();
    }

    @Test
    @Tag("soak")
    void aRunWithAFileOfOverTwoGibibytesOpens() throws IOException {
        RunFolder run = MadeUpRun.write(folder, 1);
        try (RandomAccessFile file =
                new RandomAccessFile(run.path().resolve("large.bin").toFile(), "rw")) {
            file.setLength(2150L << 20);
        }
        RunArchive.save(run, MadeUpRun.info(), folder.resolve("copy.gcrun"));
        assertThat(Opener.openRecording(folder.resolve("copy.gcrun"))
                        .recording()
                        .samples()
                        .size())
                .isEqualTo(10);
    }

    @Test
    void whatALaterVersionAddsIsSkippedAndKept() throws IOException {
        RunFolder run = MadeUpRun.write(folder, 1);
        Path info = run.path().resolve(RunFiles.INFO);
        Files.writeString(info, Files.readString(info).replaceFirst("\\{", "{\"later\": [1],"));
        Files.writeString(run.path().resolve(Protocol.JOURNAL_FILE), "LATER\t1\nJVM\tlater\tx\nJVM\tcores\t7\tlater\n");
        Files.writeString(run.path().resolve(RunFiles.SAMPLES), "later,uptime_s\ntext,0.5\n");
        Files.writeString(run.path().resolve("later.bin"), "x");

        OpenedRecording opened = Opener.openRecording(run.path());
        assertThat(opened.recording().jvm().cores()).contains("7");
        assertThat(opened.recording().samples().latest(Metric.UPTIME)).isEqualTo(0.5);
        annotate(opened, now -> now.withNote(0, "note"));
        assertThat(info).content().contains("\"later\"", "\"note\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "END 1 1 1 0 FINISHED -\nPHASE 2 1 1 0 Fill true 0 0",
                "PHASE 2 1 1 0 Fill true 0 0\nEND 1 1 1 0 FINISHED -",
                "PHASE NaN 1 1 0 Fill true 0 0",
                "HOLD Infinity USER -"
            })
    void aJournalOutOfOrderIsCalledDamaged(String journal) throws IOException {
        RunFolder run = MadeUpRun.write(folder, 1);
        Files.writeString(run.path().resolve(Protocol.JOURNAL_FILE), journal.replace(' ', '\t') + "\n");
        assertThatThrownBy(() -> Opener.openRecording(run.path()))
                .isInstanceOf(UnreadableFileException.class)
                .hasMessageContaining("journal.tsv");
    }

    @Test
    void theHomeIsItsOwnersAloneUnlessItHoldsOtherThings() throws IOException {
        for (String name : List.of("own", "common")) {
            Files.setPosixFilePermissions(
                    Files.createDirectory(folder.resolve(name)), PosixFilePermissions.fromString("rwxr-xr-x"));
        }
        Files.createFile(folder.resolve("common/other"));
        for (String name : List.of("new", "own", "common")) {
            Home home = new Home(folder.resolve(name));
            Home.newFolder(home.runs(), "run");
            assertThat(mode(home.runs())).isEqualTo("rwx------");
            assertThat(mode(home.folder())).isEqualTo(name.equals("common") ? "rwxr-xr-x" : "rwx------");
        }
    }
}
