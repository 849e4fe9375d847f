package gcworkbench.read.gclog;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.workload.Unit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is drawn from a log is what the log says. */
class LoggedHeapTest {
    @Test
    void aLongSilenceIsNoRamp() {
        Recording recording = Logs.read(Logs.pauses(0, 5) + Logs.pauses(5, 6).replace("[5.", "[600."));
        assertThat(recording.heap().at(4).total()).isEqualTo(11.0 * Unit.MIB);
        assertThat(recording.heap().at(300).total()).isNaN();
        assertThat(recording.heap().at(600.5).total()).isEqualTo(11.0 * Unit.MIB);
    }

    @Test
    void noCommittedSizeIsMadeUp() {
        Recording recording = Logs.read("""
                [1.000s][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 20M->10M(64M) 1.000ms
                [2.000s][gc] GC(1) Pause Full (System.gc()) 200M->1M(10M) 10.000ms
                """);
        assertThat(recording.heap().track().max(HeapCurve.Level.COMMITTED, TimeRange.ALL))
                .isEqualTo(64.0 * Unit.MIB);
        assertThat(recording.heap().at(1.995).committed()).isNaN();
    }

    @Test
    void theTableOfZgcsOldGenerationIsAboutAnEarlierMoment() {
        Recording recording = Logs.read("""
                [1.000s][gc,phases] GC(4) O: Pause Relocate Start 0.024ms
                [1.100s][gc] GC(5) Minor Collection (Allocation Stall) 256M(100%)->154M(60%) 0.050s
                [1.101s][gc,heap] GC(4) O:  Used: 168M (66%) 256M (100%) 256M (100%) 256M (100%) 256M (100%) 154M (60%)
                [1.101s][gc,heap] GC(4) O:  Used: 74M (29%) 78M (30%) 78M (30%) 70M (27%)
                [1.102s][gc] GC(4) Major Collection (Warmup) 168M(66%)->154M(60%) 1.022s
                """);
        assertThat(recording.heap().track().max(HeapCurve.Level.TOTAL, new TimeRange(1.1, 2)))
                .isEqualTo(154.0 * Unit.MIB);
        assertThat(recording.heap().at(1.102).old()).isEqualTo(70.0 * Unit.MIB);
    }

    @Test
    void zgcAllocatesDuringItsCyclesAndBetweenThem() {
        Recording recording = Logs.read("""
                [0.010s][gc] Using The Z Garbage Collector
                [1.000s][gc,heap] GC(0)      Used: 30M (47%) 34M (53%) 36M (56%) 12M (19%) 36M (56%) 10M (16%)
                [1.000s][gc,heap] GC(0) Allocated:  -  4M (6%)  6M (9%)  8M (12%)  -  -
                [1.000s][gc] GC(0) Garbage Collection (Warmup) 30M(47%)->12M(19%)
                [2.000s][gc,heap] GC(1)      Used: 52M (81%) 54M (84%) 56M (88%) 20M (31%) 56M (88%) 18M (28%)
                [2.000s][gc,heap] GC(1) Allocated:  -  2M (3%)  4M (6%)  10M (16%)  -  -
                [2.000s][gc] GC(1) Garbage Collection (Warmup) 52M(81%)->20M(31%)
                """);
        assertThat(recording.gcEvents().allocated(recording.range())).isEqualTo((30.0 + 8 + 40 + 10) * Unit.MIB);
    }

    @Test
    void generationalShenandoahTellsItsOldGeneration() {
        Recording recording = Logs.read("""
                [1.000s][gc] GC(6) Concurrent cleanup (Young) 61M->55M(64M) 0.008ms
                [1.000s][gc,ergo] GC(6) At end of Concurrent Young GC: Young generation used: 50306K, used regions: 50944K
                [1.000s][gc,ergo] GC(6) At end of Concurrent Young GC: Old generation used: 6143K, used regions: 6144K
                """);
        assertThat(recording.jvm().collectorLabel()).contains("Generational Shenandoah");
        assertThat(recording.heap().at(1))
                .isEqualTo(new HeapUse(56_449 * 1024, Double.NaN, 6143 * 1024, 64 * Unit.MIB));
    }

    @Test
    void anOptionalRegionThatG1LeftAloneStaysOld() {
        Recording recording = Logs.read("""
                [0.001s][gc] Using G1
                [0.001s][gc,region] G1HR 0 COMMIT(FREE) [0x1000000, 0x1000000, 0x1100000]
                [0.100s][gc,region] G1HR 0 ALLOC(EDEN) [0x1000000, 0x1000000, 0x1100000]
                [0.100s][gc,region] G1HR 1 ALLOC(OLD) [0x1100000, 0x1100000, 0x1200000]
                [0.200s][gc,region] GC(0) G1HR 0 CSET(EDEN) [0x1000000, 0x1100000, 0x1100000]
                [0.200s][gc,region] GC(0) G1HR 0 EVAC-RECLAIM(EDEN) [0x1000000, 0x1100000, 0x1100000]
                [0.300s][gc,region] GC(1) G1HR 1 CSET(OLD) [0x1100000, 0x1200000, 0x1200000]
                """);
        assertThat(recording.gcEvents().regions().at(1)).containsExactly(RegionHistory.Use.FREE, RegionHistory.Use.OLD);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Pause Young (Normal) (GCLocker Initiated GC) 9M->1M(64M) 1.0ms|G1",
                "Pause Full (G1 Compaction Pause) 9M->1M(64M) 1.0ms|G1",
                "Pause Cleanup 9M->9M(64M) 1.0ms|G1",
                "Concurrent Mark Cycle 1.0ms|G1",
                "Pause Full (Ergonomics) 9M->1M(64M) 1.0ms|PARALLEL",
                "Pause Initial Mark 9M->9M(64M) 1.0ms|CMS",
                "Y: Pause Mark Start (Major) 0.014ms|ZGC",
                "Pause Init Mark (unload classes) 0.015ms|SHENANDOAH",
                "Pause Young (Allocation Failure) 9M->1M(64M) 1.0ms|",
                "Pause Remark 9M->9M(64M) 1.0ms|"
            })
    void theCollectorIsToldFromAnyLineThatOnlyItWrites(String message, CollectorKind collector) {
        assertThat(Logs.read("[900.000s] GC(70) " + message).jvm().collector().orElse(null))
                .isEqualTo(collector);
    }
}
