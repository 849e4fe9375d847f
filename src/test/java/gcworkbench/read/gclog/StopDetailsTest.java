package gcworkbench.read.gclog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.chart.heap.HeapView;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.model.gc.TypicalPhases;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.workload.Unit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StopDetailsTest {
    private static final String G1_PAUSE = """
            [0.010s][gc,init] Heap Region Size: 1M
            [1.000s][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
            [1.000s][gc,task] GC(0) Using 2 workers of 4 for evacuation
            [1.000s][gc,age] GC(0) Desired survivor size 5242880 bytes, new threshold 7 (max threshold 15)
            [1.020s][gc,age] GC(0) - age   1:    2033016 bytes,    2033016 total
            [1.020s][gc,age] GC(0) - age   3:       6096 bytes,    2039112 total
            [1.020s][gc,phases] GC(0)   Pre Evacuate Collection Set: 0.1ms
            [1.020s][gc,phases] GC(0)   Evacuate Collection Set: 18.5ms
            [1.020s][gc,phases] GC(0)     Ext Root Scanning (ms):  Min: 0.1, Avg: 0.3, Max: 0.5, Diff: 0.4, Sum: 0.6, Workers: 2
            [1.020s][gc,phases] GC(0)     Scan Heap Roots (ms):    Min: 2.0, Avg: 2.5, Max: 3.0, Diff: 1.0, Sum: 5.0, Workers: 2
            [1.020s][gc,phases] GC(0)       Scanned Cards:         Min: 10, Avg: 15.0, Max: 20, Diff: 10, Sum: 30, Workers: 2
            [1.020s][gc,phases] GC(0)     Object Copy (ms):        Min: 15.0, Avg: 15.5, Max: 16.0, Diff: 1.0, Sum: 31.0, Workers: 2
            [1.020s][gc,phases] GC(0)     GC Worker Total (ms):    Min: 18.0, Avg: 18.3, Max: 18.5, Diff: 0.5, Sum: 36.6, Workers: 2
            [1.020s][gc,phases] GC(0)   Post Evacuate Collection Set: 1.2ms
            [1.020s][gc,phases] GC(0)     Reference Processing: 0.9ms
            [1.020s][gc,heap] GC(0) Eden regions: 30->0(27)
            [1.020s][gc,heap] GC(0) Survivor regions: 0->3(10)
            [1.020s][gc,heap] GC(0) Old regions: 13->19
            [1.020s][gc,heap] GC(0) Humongous regions: 82->2
            [1.020s][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 125M->24M(256M) 20.000ms
            [1.020s][gc,cpu] GC(0) User=0.03s Sys=0.01s Real=0.02s
            [1.020s][safepoint] Safepoint "G1CollectForAllocation", Time since last: 5 ns, Reaching safepoint: 7000000 ns, At safepoint: 20100000 ns, Total: 27100000 ns
            """;

    @TempDir
    Path folder;

    @Test
    void aPauseOfG1TellsAllThatItsLinesDo() throws IOException {
        Recording recording = Logs.read(G1_PAUSE);
        GcEvents events = recording.gcEvents();
        StopDetails details = events.details(0);

        assertThat(details.phases())
                .extracting(Phase::name, Phase::role, Phase::millis, Phase::depth)
                .containsExactly(
                        tuple("Pre Evacuate Collection Set", Phase.Role.OTHER, 0.1, 0),
                        tuple("Evacuate Collection Set", Phase.Role.COPYING, 18.5, 0),
                        tuple("Ext Root Scanning", Phase.Role.ROOTS, 0.3, 1),
                        tuple("Scan Heap Roots", Phase.Role.CARD_SCANNING, 2.5, 1),
                        tuple("Object Copy", Phase.Role.COPYING, 15.5, 1),
                        tuple("Post Evacuate Collection Set", Phase.Role.OTHER, 1.2, 0),
                        tuple("Reference Processing", Phase.Role.REFERENCES, 0.9, 1));
        assertThat(details.cpu()).isEqualTo(new StopDetails.CpuTimes(30, 10, 20));
        assertThat(details.workers()).isEqualTo(new StopDetails.Workers(2, 4));
        assertThat(details.timeToSafepointMillis()).isEqualTo(7);
        assertThat(details.copiedBytes()).isEqualTo(9.0 * Unit.MIB);
        assertThat(details.lines()).isEqualTo(G1_PAUSE.lines().skip(1).toList());
        assertThat(events.size()).isOne();
        assertThat(events.stopped().seconds(recording.range())).isCloseTo(0.0271, within(1e-9));
    }

    @Test
    void g1TellsItsAgesItsPromotionItsSurvivorLimitAndTheHumongousObjectsThatItFreed() {
        GcEvent event = Logs.read(G1_PAUSE).gcEvents().event(0);
        assertThat(event.ages().threshold()).isEqualTo(7);
        assertThat(event.ages().bytes()).containsExactly(2_033_016, 0, 6096);
        assertThat(event.promoted()).isEqualTo(6.0 * Unit.MIB);
        assertThat(event.after().survivor()).isEqualTo(3.0 * Unit.MIB);
        assertThat(event.after().survivorLimit()).isEqualTo(10.0 * Unit.MIB);
        assertThat(event.humongousFreed()).isEqualTo(80.0 * Unit.MIB);
    }

    @Test
    void g1sSurvivorGaugeIsFullOnlyAtTheLimitThatTheLogGives() throws IOException {
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        ImageFormat.DEFAULT.writeSvg(new HeapView(Logs.read(G1_PAUSE), 1.02, ""), svg);
        assertThat(svg.toString(StandardCharsets.UTF_8)).contains("3 of 10 MiB");
    }

    @Test
    void aCycleHasItsOwnPhasesAndNotThoseOfTheCollectionsInBetween() throws IOException {
        GcEvents events = Logs.read("""
                [1.000s][gc] GC(3) Concurrent Cycle
                [1.000s][gc,marking] GC(3) Concurrent Mark (1.000s)
                [1.000s][gc,marking] GC(3) Concurrent Mark From Roots
                [1.010s][gc,phases] GC(4)   Other: 0.1ms
                [1.010s][gc] GC(4) Pause Young (Normal) (G1 Evacuation Pause) 24M->11M(256M) 1.000ms
                [1.040s][gc,marking] GC(3) Concurrent Mark From Roots 39.000ms
                [1.040s][gc,marking] GC(3) Concurrent Mark (1.000s, 1.040s) 40.000ms
                [1.041s][gc,start] GC(3) Pause Remark
                [1.042s][gc] GC(3) Pause Remark 12M->12M(256M) 1.500ms
                [1.050s][gc] GC(3) Concurrent Cycle 50.000ms
                """).gcEvents();
        assertThat(events.details(2).phases())
                .extracting(Phase::name, Phase::millis, Phase::depth)
                .containsExactly(
                        tuple("Concurrent Mark", 40.0, 0),
                        tuple("Concurrent Mark From Roots", 39.0, 1),
                        tuple("Pause Remark", 1.5, 0));
        assertThat(events.details(1).lines()).hasSize(2);
    }

    @Test
    void aHeapDumpIsAStopInFullAndItsCollectionCountsOnce() {
        Recording recording = Logs.read("""
                [0.010s][gc] Using G1
                [1.000s][safepoint] Entering safepoint region: HeapDumper
                [1.395s][gc] GC(0) Pause Full (Heap Dump Initiated GC) 900M->800M(1024M) 395.000ms
                [8.600s][safepoint] Total time for which application threads were stopped: 7.6000000 seconds, Stopping threads took: 0.0000500 seconds
                """);
        GcEvents events = recording.gcEvents();
        assertThat(events.title(1).name()).isEqualTo("HeapDumper");
        assertThat(events.safepointTotals()).isEqualTo(new GcEvents.Totals(1, 7_600_000, 7_600_000));
        assertThat(events.pauseTotals()).isEqualTo(new GcEvents.Totals(1, 395_000, 395_000));
        assertThat(events.stopped().seconds(recording.range())).isCloseTo(7.6, within(1e-6));
    }

    @Test
    void shenandoahsCauseIsOnItsTriggerLine() {
        GcEvents events = Logs.read("""
                [1.000s][gc] Trigger: Explicit GC request (System.gc())
                [1.010s][gc] GC(0) Concurrent cleanup 24M->20M(64M) 0.010ms
                [2.000s][gc] Trigger (Young): Handle Allocation Failure
                [2.010s][gc] GC(1) Pause Full 60M->59M(64M) 9.537ms
                [3.000s][gc] Trigger: Learning 3 of 5. Free (40900K) is below initial threshold (45875K)
                [3.010s][gc] GC(2) Concurrent cleanup 24M->20M(64M) 0.010ms
                """).gcEvents();
        assertThat(events.events(TimeRange.ALL).map(GcEvent::title))
                .extracting(GcEvent.Title::cause, GcEvent.Title::causeText)
                .containsExactly(
                        tuple(GcCause.SYSTEM_GC, "System.gc()"),
                        tuple(GcCause.ALLOCATION, "Allocation Failure"),
                        tuple(GcCause.ROUTINE, "Learning"));
    }

    @Test
    void failuresThatHaveALineOfTheirOwnGoWithTheirPause() {
        GcEvents events = Logs.read("""
                [1.000s][gc,promotion] Promotion failed
                [1.001s][gc] GC(0) Pause Young (Allocation Failure) 57M->61M(62M) 1.716ms
                [1.100s][gc,ergo] Attempting maximal full compaction clearing soft references
                [1.110s][gc] GC(1) Pause Full (G1 Compaction Pause) 62M->62M(64M) 3.183ms
                [1.200s][gc] GC(2) Pause Full (G1 Compaction Pause) 62M->62M(64M) 3.100ms
                Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
                Caused by: java.lang.OutOfMemoryError: Java heap space
                """).gcEvents();
        assertThat(events.title(0).traits()).containsExactly(GcEvent.Trait.PROMOTION_FAILED);
        assertThat(events.title(1).traits()).containsExactly(GcEvent.Trait.LAST_RESORT);
        assertThat(events.title(2).traits()).isEmpty();
        assertThat(events.outOfMemoryErrors()).containsExactly(new GcEvents.OutOfMemory(1.2, "Java heap space"));
    }

    @Test
    void theMedianOfAKindComesFromASample() throws IOException {
        GcEvents events = Logs.read(IntStream.range(0, 1000)
                        .mapToObj(id -> "[" + id + ".5s][gc,phases] GC(" + id + ")   Other: " + id + ".0ms\n"
                                + Logs.pauses(id, id + 1))
                        .collect(Collectors.joining()))
                .gcEvents();
        TypicalPhases typical = TypicalPhases.of(events, 999);
        assertThat(typical.sampled()).isEqualTo(200);
        assertThat(typical.millisOf(events.details(999).phases().get(0))).isCloseTo(500, within(5.0));
    }

    @Test
    void detailsAreFoundAfterRotationAndRefusedAfterDeletion() throws IOException {
        Path file = Files.writeString(folder.resolve("gc.log"), G1_PAUSE);
        GcEvents events = Logs.read(file).gcEvents();
        Path rotated = Files.move(file, folder.resolve("gc.log.0"));
        Files.writeString(file, Logs.pauses(1, 9));
        assertThat(events.details(0).phases()).hasSize(7);
        Files.delete(rotated);
        assertThatThrownBy(() -> events.details(0)).hasMessageContaining("gc.log has been deleted or replaced");
    }
}
