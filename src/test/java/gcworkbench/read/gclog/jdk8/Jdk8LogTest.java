package gcworkbench.read.gclog.jdk8;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvent.Kind;
import gcworkbench.model.gc.GcEvent.Trait;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.model.run.Mark;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Short logs whose right answers are worked out by hand. */
class Jdk8LogTest {
    private static final double KIB = 1024;
    private static final double MIB = KIB * KIB;

    @TempDir
    Path folder;

    private static List<GcEvent> events(Recording log) {
        return log.gcEvents().events(TimeRange.ALL).toList();
    }

    @Test
    void aYoungCollectionGivesItsSpacesAgesClockAndSafepoint() throws IOException {
        Recording log = Rig.log(folder, """
                2027-03-02T14:05:00.000+0100: 10.000: [GC (Allocation Failure) 2027-03-02T14:05:00.000+0100: 10.000: [DefNew
                Desired survivor size 327680 bytes, new threshold 2 (max 15)
                - age   1:     300000 bytes,     300000 total
                - age   2:     109600 bytes,     409600 total
                : 5000K->400K(6000K), 0.0190000 secs] 7000K->2500K(20000K), 0.0200000 secs] [Times: user=0.01 sys=0.02, real=0.03 secs]
                2027-03-02T14:05:00.021+0100: 10.021: Total time for which application threads were stopped: 0.0250000 seconds, Stopping threads took: 0.0040000 seconds
                2027-03-02T14:05:02.000+0100: 12.000: Total time for which application threads were stopped: 0.5000000 seconds, Stopping threads took: 0.0001000 seconds
                """);
        GcEvent young = events(log).get(0);
        assertThat(young.end()).isCloseTo(10.02, within(1e-9));
        assertThat(young.before()).isEqualTo(new HeapUse(7000 * KIB, 0, 2000 * KIB, 20000 * KIB));
        assertThat(young.after()).isEqualTo(new HeapUse(2500 * KIB, 400 * KIB, 2100 * KIB, 20000 * KIB));
        assertThat(young.promoted()).isEqualTo(100 * KIB);
        assertThat(requireNonNull(young.ages()).threshold()).isEqualTo(2);
        assertThat(requireNonNull(young.ages()).bytes()).containsExactly(300_000, 109_600);
        assertThat(log.clock().at(young.end())).contains(OffsetDateTime.parse("2027-03-02T14:05:00.020+01:00"));
        StopDetails details = log.gcEvents().details(0);
        assertThat(details.cpu()).isEqualTo(new StopDetails.CpuTimes(10, 20, 30));
        assertThat(details.timeToSafepointMillis()).isCloseTo(4, within(1e-3));
        assertThat(details.lines()).hasSize(5);
        assertThat(details.phases()).extracting(Phase::role).containsExactly(Phase.Role.COPYING);
        assertThat(events(log))
                .extracting(GcEvent::kind, GcEvent::micros)
                .containsExactly(tuple(Kind.YOUNG, 20_000L), tuple(Kind.SAFEPOINT, 500_000L));
    }

    @Test
    void cmsFailsWithConcurrentPhasesInTheMiddleOfItsLines() throws IOException {
        Recording log = Rig.log(folder, """
                1.000: [GC (CMS Initial Mark) [1 CMS-initial-mark: 9000K(10000K)] 9500K(15000K), 0.0010000 secs] [Times: user=0.00 sys=0.00, real=0.00 secs]
                1.001: [CMS-concurrent-mark-start]
                1.100: [GC (Allocation Failure) 1.100: [ParNew (promotion failed): 5000K->5000K(5000K), 0.0500000 secs]1.150: [CMS1.160: [CMS-concurrent-mark: 0.100/0.159 secs] [Times: user=0.90 sys=0.00, real=0.16 secs]
                 (concurrent mode failure): 9900K->6000K(10000K), 0.2000000 secs] 14000K->6000K(15000K), [Metaspace: 2700K->2600K(1056768K)], 0.2510000 secs] [Times: user=0.25 sys=0.00, real=0.25 secs]
                2.000: [Preclean WeakReferences2.000: [Full GC (System.gc()) 2.000: [CMS, 0.0002000 secs]2.001: [CMS-concurrent-preclean: 0.002/0.002 secs] [Times: user=0.00 sys=0.00, real=0.01 secs]
                 (concurrent mode interrupted): 6000K->5000K(10000K), 0.0900000 secs] 7000K->5000K(15000K), [Metaspace: 2600K->2600K(1056768K)], 0.1000000 secs] [Times: user=0.10 sys=0.00, real=0.10 secs]
                """);
        assertThat(events(log))
                .extracting(GcEvent::id, GcEvent::kind, GcEvent::micros)
                .containsExactly(
                        tuple(0, Kind.CYCLE_PAUSE, 1000L),
                        tuple(1, Kind.FULL, 251_000L),
                        tuple(0, Kind.CONCURRENT, 351_000L),
                        tuple(2, Kind.FULL, 100_000L));
        GcEvent failure = events(log).get(1);
        assertThat(failure.title().traits())
                .containsExactlyInAnyOrder(Trait.PROMOTION_FAILED, Trait.CONCURRENT_MODE_FAILURE);
        assertThat(requireNonNull(failure.before()).old()).isEqualTo(9000 * KIB);
        assertThat(requireNonNull(log.gcEvents().details(1).cpu()).userMillis()).isEqualTo(250);
        assertThat(log.gcEvents().details(2).phases())
                .extracting(Phase::name)
                .containsExactly("Pause Initial Mark", "Concurrent mark");
        assertThat(events(log).get(3).title().traits()).isEmpty();
        assertThat(events(log).get(3).title().cause()).isEqualTo(GcCause.SYSTEM_GC);
    }

    @Test
    void g1GivesItsPhasesWorkersAndFailedEvacuation() throws IOException {
        Recording log = Rig.log(folder, """
                4.000: [GC pause (G1 Evacuation Pause) (mixed) 4.000: [G1Ergonomics (CSet Construction) start choosing CSet, predicted base time: 2.55 ms]
                 (to-space exhausted), 0.0080000 secs]
                   [Parallel Time: 5.8 ms, GC Workers: 8]
                      [GC Worker Start (ms): Min: 4000.4, Avg: 4000.4, Max: 4000.5, Diff: 0.1]
                      [Object Copy (ms): Min: 4.0, Avg: 4.7, Max: 5.0, Diff: 1.1, Sum: 37.5]
                         [Termination Attempts: Min: 1, Avg: 10.9, Max: 18, Diff: 17, Sum: 87]
                   [Other: 1.6 ms]
                      [Ref Proc: 1.3 ms]
                   [Eden: 24.0M(24.0M)->0.0B(30.0M) Survivors: 1024.0K->3072.0K Heap: 45.0M(256.0M)->18.0M(256.0M)]
                 [Times: user=0.02 sys=0.00, real=0.01 secs]
                """);
        GcEvent mixed = events(log).get(0);
        assertThat(mixed.kind()).isEqualTo(Kind.MIXED);
        assertThat(mixed.title().traits()).containsExactly(Trait.EVACUATION_FAILED);
        assertThat(mixed.before()).isEqualTo(new HeapUse(45 * MIB, MIB, 20 * MIB, 256 * MIB));
        assertThat(mixed.after()).isEqualTo(new HeapUse(18 * MIB, 3 * MIB, 15 * MIB, 256 * MIB));
        StopDetails details = log.gcEvents().details(0);
        assertThat(requireNonNull(details.workers()).used()).isEqualTo(8);
        assertThat(details.phases())
                .extracting(Phase::name, Phase::millis, Phase::depth)
                .containsExactly(
                        tuple("Parallel Time", 5.8, 0),
                        tuple("Object Copy", 4.7, 1),
                        tuple("Other", 1.6, 0),
                        tuple("Ref Proc", 1.3, 1));
    }

    @Test
    void jdk7HasNoCausesAndAPermanentGeneration() throws IOException {
        Recording log = Rig.log(folder, """
                0,500: [GC0,500: [ParNew: 4000K->500K(5000K), 0,0100000 secs] 4000K->600K(15000K), 0,0110000 secs]
                1,000: [GC [1 CMS-initial-mark: 100K(10000K)] 900K(15000K), 0,0010000 secs]
                1,200: [GC[YG occupancy: 900 K (5000 K)]1,200: [Rescan (parallel) , 0,0010000 secs] [1 CMS-remark: 100K(10000K)] 1000K(15000K), 0,0020000 secs]
                2,000: [Full GC (System) 2,000: [CMS: 100K->90K(10000K), 0,0300000 secs] 1200K->90K(15000K), [CMS Perm : 2500K->2400K(21248K)], 0,0310000 secs]
                """);
        assertThat(log.jvm().collector()).contains(CollectorKind.CMS);
        assertThat(events(log).stream().filter(event -> event.kind().isPause()))
                .extracting(event -> event.title().name(), GcEvent::micros)
                .containsExactly(
                        tuple("Young", 11_000L),
                        tuple("Initial Mark", 1000L),
                        tuple("Remark", 2000L),
                        tuple("Full", 31_000L));
        assertThat(log.gcEvents().heapAfter(TimeRange.ALL)).isEqualTo(90 * KIB);
    }

    @Test
    void parallelMarksAFailedPromotionWithTwoHyphens() throws IOException {
        Recording log = Rig.log(
                folder,
                "[GC (Allocation Failure) --[PSYoungGen: 900K->900K(1000K)] 2800K->2900K(3000K), 0.0100000 secs]\n");
        assertThat(events(log).get(0).title().traits()).containsExactly(Trait.PROMOTION_FAILED);
    }

    @Test
    void aPauseThatIsCutOffIsReportedAndAnotherJvmIsMarked() throws IOException {
        Recording log = Rig.log(folder, """
                0.200: [GC (Allocation Failure)  5000K->400K(20000K), 0.0040000 secs]
                111.000: [GC (Allocation Failure)  5000K->4
                112.000: [GC (Allocation Failure)  5100K->500K(20000K), 0.0050000 secs]
                5.300: [GC (Allocation Failure)  5200K->600K(20000K), 0.0060000 secs]
                """);
        assertThat(log.gcEvents().pauseTotals().micros()).isEqualTo(15_000);
        assertThat(log.warnings().unreadPauses()).isEqualTo(1);
        assertThat(log.marks()).extracting(Mark::kind).containsExactly(Mark.Kind.RESTART);
    }

    @Test
    void openJ9IsRefusedByName() {
        assertThatThrownBy(() -> Rig.log(folder, "<?xml version=\"1.0\" ?>\n<verbosegc version=\"1\">\n"))
                .hasMessageContaining("OpenJ9");
    }
}
