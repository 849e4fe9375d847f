package gcworkbench.read.gclog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.open.Opener;
import gcworkbench.read.FileFormats;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.JvmSummary;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real logs in the forms in which they reach people. They are kept beside the checkout and not in it. */
class ArrivalsTest {
    private static final Path FOLDER = Path.of("..", "shared", "gc-logs", "arrivals");

    @TempDir
    Path scratch;

    @BeforeEach
    void needsTheLogs() {
        assumeTrue(Files.isDirectory(FOLDER), "The public logs are not here");
    }

    private static Recording open(String name) throws IOException {
        return Opener.openRecording(FOLDER.resolve(name)).recording();
    }

    private static double stoppedPercent(Recording log) {
        return Figures.TIME_STOPPED.of(log, log.range());
    }

    private static double mibPerSecond(Recording log) {
        return Figures.ALLOCATION_RATE.of(log, log.range()) / Unit.MIB;
    }

    /** The reference log's last line is at 2.744 s. By then the heap has grown by 463.6 MiB in all. */
    private static void assertIsTheReference(Recording log, double tolerancePercent) throws IOException {
        GcEvents events = log.gcEvents();
        assertThat(log.jvm().collector()).contains(CollectorKind.G1);
        assertThat(log.range().length()).isCloseTo(2.744, withinPercentage(tolerancePercent));
        assertThat(events.pauseTotals()).isEqualTo(new GcEvents.Totals(14, 82_955, 17_923));
        assertThat(events.collections().size()).isEqualTo(14);
        assertThat(mibPerSecond(log)).isCloseTo(463.6 / 2.744, withinPercentage(tolerancePercent));
        assertThat(events.heapAfter(log.range())).isEqualTo(9.0 * Unit.MIB);
        assertThat(log.warnings().sentences()).isEmpty();
        assertThat(log.marks()).isEmpty();

        // The lines of this one lie in two of the rotated files.
        StopDetails details = events.details(11);
        assertThat(details.phases())
                .extracting(Phase::name)
                .containsExactly(
                        "Pre Evacuate Collection Set",
                        "Merge Heap Roots",
                        "Evacuate Collection Set",
                        "Post Evacuate Collection Set",
                        "Other");
        assertThat(details.phases().get(2).millis()).isEqualTo(2.1);
        assertThat(details.lines()).hasSize(15).allMatch(line -> line.contains("GC(11)"));
        assertThat(details.workers()).isEqualTo(new StopDetails.Workers(2, 2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reference/g1.log",
                "reference/g1-time-uptime.log",
                "rotated",
                "rotated.zip",
                "one-log.zip",
                "gc.log.xz",
                "utf16.log",
                "rotated.tar.gz",
                "docker-json.log",
                "quoted-export.csv",
                "colour-codes.log",
                "docker-json-no-tags.log",
                "html-escaped.log"
            })
    void theSameLogInAnotherFormReadsTheSame(String name) throws IOException {
        assertIsTheReference(open(name), 0.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"prefix-no-decorators.log", "clock-step.log"})
    void withOnlyAWallClockItReadsAlmostTheSame(String name) throws IOException {
        assertIsTheReference(open(name), 4);
    }

    @Test
    void rotatedFilesMayBeJoinedInTheOrderOfTheirNames() throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String name : List.of("rot.log", "rot.log.0", "rot.log.1", "rot.log.2")) {
            joined.append(Files.readString(FOLDER.resolve("rotated").resolve(name)));
        }
        assertIsTheReference(Logs.read(joined.toString()), 0.1);
    }

    @Test
    void aLogThatWasTruncatedUnderItsJvmBeginsWithZeros() throws IOException {
        Path file = scratch.resolve("gc.log");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.seek(300_000_000);
            sparse.write(Files.readAllBytes(FOLDER.resolve("reference/g1.log")));
        }
        assertIsTheReference(Logs.read(file), 0.1);
    }

    @ParameterizedTest
    @CsvSource({"newest-first.log, newest line first", "wrapped.log, broken across two lines"})
    void whatCannotBeReadIsRefusedWithItsCause(String name, String cause) {
        assertThatThrownBy(() -> open(name))
                .isInstanceOf(UnreadableFileException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRestartShowsInALogThatHasOnlyDates() throws IOException {
        Recording log = open("restart-wall-clock");
        List<TimeRange> jvms = log.gcEvents().byJvm(log.range());
        assertThat(jvms).hasSize(2);
        assertThat(log.gcEvents().collections().size()).isEqualTo(24);
        assertThat(stoppedPercent(log)).isCloseTo(4.2, withinPercentage(5));
        assertThat(mibPerSecond(log)).isCloseTo(310, withinPercentage(5));
        assertThat(log.clock().at(jvms.get(0).from()).orElseThrow()).hasToString("2027-01-04T14:05:40.834Z");
        assertThat(log.clock().at(jvms.get(1).from()).orElseThrow()).hasToString("2027-01-04T14:05:57.464Z");
    }

    @Test
    void theRotatedFilesOfTwoJvmsAreToldApartByUptimeAndGcNumber() throws IOException {
        Recording log = open("restart-rotated-uptime");
        assertThat(log.gcEvents().byJvm(log.range()))
                .extracting(jvm -> log.gcEvents().collections().count(jvm))
                .containsExactly(14, 23);
        assertThat(log.range().length()).isCloseTo(2.744 + 2.248, within(1e-6));
        assertThat(log.warnings().sentences()).singleElement().asString().contains("2 JVMs");
    }

    @Test
    void interleavedJvmsAreToldApartByPidAndEachCanBePicked() throws IOException {
        ReadRequest request = ReadRequest.of(List.of(FOLDER.resolve("two-jvms-interleaved.log")));
        ImportedFile both = FileFormats.read(request);
        assertThat(both.recording().gcEvents().pauseTotals().count()).isEqualTo(52);
        assertThat(both.jvms()).hasSize(2);
        for (JvmSummary jvm : both.jvms()) {
            GcEvents own =
                    FileFormats.read(request.withJvm(jvm.number())).recording().gcEvents();
            String pid = "[" + jvm.pid() + "]";
            assertThat(own.pauseTotals().count())
                    .isEqualTo(Files.readAllLines(request.paths().get(0)).stream()
                            .filter(line -> line.contains(pid) && line.matches(".*Pause.*ms"))
                            .count());
            assertThat(own.details(3).lines()).isNotEmpty().allMatch(line -> line.contains(pid));
        }
        assertThatThrownBy(() -> FileFormats.read(request.withJvm(3))).hasMessageContaining("holds 2 JVMs");
    }

    @Test
    void linesThatWereLoggedTwiceCountOnce() throws IOException {
        GcEvents.Totals pauses = open("two-outputs.log").gcEvents().pauseTotals();
        assertThat(pauses.count()).isEqualTo(7);
        assertThat(pauses.micros()).isEqualTo(32_599);
    }

    @Test
    void missingGcNumbersAreAGap() throws IOException {
        Recording log = open("gap-in-one-file.log");
        assertThat(log.warnings().sentences()).singleElement().asString().startsWith("7 collections are missing");
        assertThat(log.heap().at(1.5).total()).isNaN();
        assertThat(mibPerSecond(log)).isCloseTo(mibPerSecond(open("reference/g1.log")), withinPercentage(15));
    }

    @Test
    void aLogLastsToItsLastLine() throws IOException {
        Recording log = open("idle-tail.log");
        assertThat(log.range().length()).isCloseTo(13.6, within(0.05));
        assertThat(stoppedPercent(log)).isCloseTo(8.6, within(0.06));
        assertThat(Rig.findingIds(log)).doesNotContain("gc-overhead");
    }

    @Test
    void oneRotatedFileNamesItsCollectorAndStartsAtItsFirstLine() throws IOException {
        Recording log = open("rotated/rot.log.2");
        assertThat(log.jvm().collector()).contains(CollectorKind.G1);
        assertThat(log.range().from()).isCloseTo(1.483, within(0.001));
    }

    @Test
    void heapDumpsAreStops() throws IOException {
        Recording log = open("long-safepoint.log");
        GcEvents events = log.gcEvents();
        assertThat(events.events(log.range(), title -> title.kind() == GcEvent.Kind.SAFEPOINT))
                .extracting(event -> event.title().name() + " " + event.micros())
                .containsExactly("HeapDumper 629002", "HeapDumper 318367", "HeapDumper 280345");
        assertThat(events.pauseTotals().count()).isEqualTo(9);
        assertThat(stoppedPercent(log)).isCloseTo(60, within(0.5));
    }

    @Test
    void aCrashLoopIsSeveralJvms() throws IOException {
        Recording log = open("leak-crash-loop.log");
        int once = open("reference/leak-one-jvm.log").gcEvents().collections().size();
        assertThat(log.gcEvents().byJvm(log.range()))
                .extracting(jvm -> log.gcEvents().collections().count(jvm))
                .containsExactly(once, once, once);
    }

    @Test
    void pinnedRegionsAreNoLackOfSpace() throws IOException {
        assertThat(open("pinned.log").gcEvents().title(1).traits()).containsExactly(GcEvent.Trait.PINNED);
    }

    @Test
    void oldSpaceDoesNotFallWhenNoOldRegionWasFreed() throws IOException {
        Recording log = open("reference/g1-time-uptime.log");
        assertThat(log.gcEvents()
                        .events(log.range())
                        .flatMap(event ->
                                List.of(event.before().old(), event.after().old()).stream())
                        .toList())
                .hasSize(28)
                .isSorted();
    }
}
