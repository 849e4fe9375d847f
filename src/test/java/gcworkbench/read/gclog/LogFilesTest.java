package gcworkbench.read.gclog;

import static gcworkbench.read.gclog.Logs.pauses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.read.FileFormats;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogFilesTest {
    @TempDir
    Path folder;

    @Test
    void rotatedFilesAreReadInTheOrderOfTheirTimes() throws IOException {
        Path zipped = folder.resolve("gc.log.1.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
            out.write(pauses(0, 5).getBytes(UTF_8));
        }
        List<Path> files = List.of(
                Files.writeString(folder.resolve("gc.log"), pauses(9, 12).strip()),
                Files.writeString(folder.resolve("gc.log.0"), "\uFEFF" + pauses(5, 9)),
                zipped);

        Recording recording = FileFormats.read(ReadRequest.of(files)).recording();

        assertThat(Opener.groups(files)).hasSize(1);
        assertThat(recording.gcEvents().events(TimeRange.ALL).map(GcEvent::id))
                .containsExactlyElementsOf(IntStream.range(0, 12).boxed().toList());
        assertThat(recording.marks()).isEmpty();
    }

    @Test
    void aRotatedFileThatIsMissingIsABlankAndNotACalm() throws IOException {
        List<Path> files = List.of(
                Files.writeString(folder.resolve("gc.log.0"), pauses(0, 20)),
                Files.writeString(folder.resolve("gc.log"), pauses(80, 100)));

        Recording recording = FileFormats.read(ReadRequest.of(files)).recording();

        assertThat(Narration.caveats(recording))
                .singleElement()
                .asString()
                .startsWith("60 collections are missing after 19.5 s");
        assertThat(recording.heap().at(50).total()).isNaN();
        assertThat(recording.heap().at(90).total()).isPositive();
        assertThat(Figures.TIME_STOPPED.of(recording, recording.range()) / 100).isCloseTo(0.001, withinPercentage(5));
    }

    @Test
    void timeStampsInWholeMillisecondsLoseNoPausedTime() throws IOException {
        // Pauses of 0.6 ms, which end every 0.7 ms.
        Recording recording = Rig.log(
                folder,
                IntStream.range(0, 1000)
                        .mapToObj(id -> "[" + (id + 2) * 7 / 10 + "ms][info][gc] GC(" + id
                                + ") Pause Young (Allocation Failure) 8M->2M(32M) 0.600ms\n")
                        .collect(Collectors.joining()));
        assertThat(recording.gcEvents().stopped().seconds(recording.range())).isCloseTo(0.6, withinPercentage(0.5));
    }

    @Test
    void aGrowingLogIsFollowedThroughHalfLinesRotationAndARestart() throws IOException {
        String third = pauses(2, 3);
        Path file = Files.writeString(folder.resolve("gc.log"), pauses(0, 2) + third.substring(0, 70));
        OpenedRecording opened = (OpenedRecording) Opener.open(new ReadRequest(List.of(file), Progress.NONE, true));
        GcEvents gcEvents = opened.recording().gcEvents();
        assertThat(gcEvents.size()).isEqualTo(2);
        opened.startFollowing();
        try {
            Files.writeString(file, third.substring(70), StandardOpenOption.APPEND);
            Rig.until(() -> gcEvents.size() == 3);
            Files.move(file, folder.resolve("gc.log.0"));
            Files.writeString(file, pauses(3, 6));
            Rig.until(() -> gcEvents.size() == 6);
            assertThat(opened.recording().marks()).isEmpty();
            Files.move(file, folder.resolve("gc.log.1"));
            Files.writeString(file, "[0.004s][info][gc] Using G1\n" + pauses(0, 2));
            Rig.until(() -> gcEvents.size() == 8);
            assertThat(gcEvents.byJvm(opened.recording().range())).hasSize(2);
            assertThat(gcEvents.details(2).lines()).containsExactly(third.strip());
        } finally {
            opened.close();
        }
        assertThat(opened.recording().warnings().unreadPauses()).isZero();
    }

    @Test
    void readingCanBeCancelled() throws IOException {
        Path file = Files.writeString(folder.resolve("gc.log"), pauses(0, 5000));
        assertThatThrownBy(() -> Opener.open(new ReadRequest(
                        List.of(file),
                        fraction -> {
                            throw new CancellationException();
                        },
                        false)))
                .isInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<verbosegc xmlns='http://www.ibm.com/j9/verbosegc'>|OpenJ9",
                "# A fatal error has been detected by the Java Runtime Environment|crash report",
                "Dear diary|no line of a GC log",
                "''|is empty"
            })
    void anyOtherFileIsToldForWhatItIs(String content, String what) {
        assertThatThrownBy(() -> Rig.log(folder, content))
                .isInstanceOf(UnreadableFileException.class)
                .hasMessageStartingWith("gc.log ")
                .hasMessageContaining(what);
    }

    @Test
    void aLogCopiedFromAWebPageReadsTheSame() throws IOException {
        String line = "[1.000s][info][gc   ] GC(0) Pause Young (Allocation Failure) 80M->20M(256M) 1.500ms\n";
        GcEvent plain = Rig.log(folder, line).gcEvents().event(0);
        assertThat(Rig.log(folder, line.replace(' ', '\u00a0')).gcEvents().event(0))
                .isEqualTo(plain);
    }
}
