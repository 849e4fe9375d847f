package gcworkbench.read.gclog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.run.Mark;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GcLogParserTest {
    private static final List<String> TITLES = List.of(
            "Young (Normal) (G1 Evacuation Pause) 24M->11M(256M)",
            "Young (Mixed) (G1 Evacuation Pause) 90M->40M(256M)",
            "Remark 41M->41M(256M)",
            "Full (System.gc()) 56M->34M(256M)",
            "Init Mark (unload classes)");
    private static final List<String> NOISE = List.of(
            "Pause for thought 12ms",
            "[main] INFO Using G1 for this",
            "[2020-01-01T00:00:00.000+0000] Version: 2",
            "",
            "GC( is no id",
            "[[]] ] [");

    @Test
    void generationalZgcsTablesDivideTheHeap() {
        Recording recording = Logs.read("""
            [1.000s] GC(3) y: Pause Mark Start 0.010ms
            [1.100s] GC(3) y: Pause Relocate Start 0.010ms
            [1.200s] GC(3) y:      Used:  40M (42%)  46M (48%)  50M (52%)  34M (35%)  52M (54%)  34M (35%)
            [1.200s] GC(3) y:      Used:  30M (31%)  36M (38%)  40M (42%)  20M (21%)
            """);
        assertThat(recording.heap().at(1.1))
                .extracting(HeapUse::total, HeapUse::old)
                .containsExactly(50.0 * Unit.MIB, 10.0 * Unit.MIB);
        assertThat(recording.heap().at(1.2))
                .extracting(HeapUse::total, HeapUse::old)
                .containsExactly(34.0 * Unit.MIB, 14.0 * Unit.MIB);
    }

    /** Any subset of the JVM's decorators, in the JVM's order. */
    private static String decorations(int subset, long millis, String tags) {
        long epoch = 1_700_000_000_000L + millis;
        List<String> all = List.of(
                DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ")
                        .format(Instant.ofEpochMilli(epoch).atZone(ZoneOffset.ofHours(-8))),
                String.format(Locale.ROOT, "%.3fs", millis / 1e3),
                epoch + "ms",
                millis + "ms",
                millis * 1_000_000 + "ns",
                "host-1",
                "4242",
                "info ",
                tags);
        String fields = IntStream.range(0, all.size())
                .filter(bit -> (subset >> bit & 1) == 1)
                .mapToObj(bit -> "[" + all.get(bit) + "]")
                .collect(Collectors.joining());
        return fields.isEmpty() ? "" : fields + " ";
    }

    @Property(seed = "7", tries = 600)
    void everyPauseIsCountedWhateverTheDecoratorsCommasAndNoise(@ForAll long seed) {
        Random random = new Random(seed);
        int subset = random.nextInt(1 << 9);
        boolean commas = random.nextBoolean();
        StringBuilder log = new StringBuilder(decorations(subset, 0, "gc   ") + "Using G1\n");
        List<Long> ends = new ArrayList<>();
        long total = 0;
        for (long now = 0; ends.size() < 20; ends.add(now)) {
            long micros = 1 + random.nextInt(50_000);
            String pause = "GC(" + ends.size() + ") Pause " + TITLES.get(random.nextInt(TITLES.size()));
            log.append(decorations(subset, now + 1, "gc,start"))
                    .append(pause.replaceFirst(" \\d+M->.*", ""))
                    .append('\n');
            log.append(NOISE.get(random.nextInt(NOISE.size()))).append(random.nextBoolean() ? "\n" : "\r\n");
            now += micros / 1000 + 2 + random.nextInt(900);
            String line =
                    decorations(subset, now, "gc      ") + pause + String.format(Locale.ROOT, " %.3fms", micros / 1e3);
            log.append(commas ? line.replaceAll("(\\d)\\.(\\d)", "$1,$2") : line)
                    .append('\n');
            total += micros;
        }

        Recording recording = Logs.read(log.toString());
        GcEvents gcEvents = recording.gcEvents();

        assertThat(gcEvents.pauseTotals().count()).isEqualTo(ends.size());
        assertThat(gcEvents.pauseTotals().micros()).isEqualTo(total);
        assertThat(recording.warnings().unreadPauses()).isZero();
        assertThat(recording.has(Data.TIME_STAMPS)).isEqualTo((subset & 0b11111) != 0);
        for (int index = 0; recording.has(Data.TIME_STAMPS) && index < ends.size(); index++) {
            assertThat(gcEvents.event(index).end()).isCloseTo(ends.get(index) / 1e3, within(1e-4));
        }
    }

    @Test
    void timeThatNestedPausesShareCountsOnce() {
        Recording recording = Logs.read("""
                [0.181s][gc] GC(4) Pause Full (Allocation Failure) 56M->34M(61M) 10.846ms
                [0.181s][gc] GC(3) Pause Young (Allocation Failure) 56M->34M(61M) 11.000ms
                """);
        GcEvents gcEvents = recording.gcEvents();
        assertThat(gcEvents.pauseTotals()).isEqualTo(new GcEvents.Totals(2, 11_000, 11_000));
    }

    @Test
    void stallsAndPacingAreTimeLostButNotPauses() {
        Recording recording = Logs.read("""
                [0.010s][gc] Using Shenandoah
                [0.500s][gc] Allocation Stall (one) 200.000ms
                [0.600s][gc] Allocation Stall (two) 200.000ms
                [0.700s][gc] GC(1) y: Relocation Stall (ZWorkerYoung#0) 50.000ms
                [1.000s][gc,stats] Pacing                            100000 us
                [1.000s][gc,stats] Pause Init Mark (G)                  123 us
                """);
        assertThat(recording.gcEvents().pauseTotals().count()).isZero();
        assertThat(recording.gcEvents().stallTotals().micros()).isEqualTo(450_000);
        assertThat(Figures.TIME_STOPPED.of(recording, recording.range()) / 100).isCloseTo(0.4, within(1e-9));
    }

    @Test
    void withoutShenandoahsStatisticsTheTimeLostIsUnknown() throws IOException {
        Recording recording = Logs.read("[0.010s][gc] Using Shenandoah\n[1.000s][gc] GC(0) Pause Init Mark 0.019ms");
        assertThat(Figures.TIME_STOPPED.of(recording, recording.range()) / 100).isNaN();
        assertThat(Summary.text(Excerpt.whole(recording), Privacy.DEFAULT))
                .contains("does not hold Shenandoah's pacing");
    }

    @Test
    void aPauseLineThatIsNotUnderstoodIsReported() throws IOException {
        Recording recording = Logs.read("""
                [0.1s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 24M->11M(256M) 7.965ms
                [0.2s][info][gc] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 24M->11M(256M) 7.9""");
        assertThat(recording.gcEvents().pauseTotals().count()).isEqualTo(1);
        assertThat(Summary.text(Excerpt.whole(recording), Privacy.DEFAULT))
                .contains("1 pause line could not be understood");
    }

    @Test
    void aFirstLineCutInItsDecoratorsStillCounts() {
        Recording recording = Logs.read("""
                s][info][gc] GC(70) Pause Young (Normal) (G1 Evacuation Pause) 24M->11M(256M) 1.000ms
                [500.2s][info][gc] GC(71) Pause Young (Normal) (G1 Evacuation Pause) 24M->11M(256M) 2.000ms""");
        assertThat(recording.gcEvents().pauseTotals().micros()).isEqualTo(3000);
        assertThat(recording.has(Data.TIME_STAMPS)).isTrue();
        assertThat(recording.range().from()).isGreaterThan(490);
    }

    @Test
    void aSecondJvmInTheSameFileFollowsTheFirst() {
        String life =
                "[0.004s][gc] Using G1\n[0.500s][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 24M->11M(256M) 1.000ms\n";
        Recording recording = Logs.read(life + life);
        assertThat(recording.gcEvents().collections().size()).isEqualTo(2);
        assertThat(recording.range().to()).isCloseTo(1.0, within(1e-6));
        assertThat(recording.marks()).extracting(Mark::kind).containsExactly(Mark.Kind.RESTART);
    }

    @Test
    void generationsGiveExactSizesAndPromotion() {
        GcEvent event = Logs.read("""
                [0.1s][gc,heap] GC(1) DefNew: 19648K(19648K)->2175K(19648K) Eden: 17472K(17472K)->0K(17472K) From: 2176K(2176K)->2175K(2176K)
                [0.1s][gc,heap] GC(1) Tenured: 13262K(43712K)->27133K(43712K)
                [0.1s][gc] GC(1) Pause Young (Allocation Failure) 32M->28M(61M) 15.874ms""").gcEvents().event(0);
        assertThat(event.before()).isEqualTo(new HeapUse(32_910 * 1024, 2176 * 1024, 13_262 * 1024, 61 << 20));
        assertThat(event.promoted()).isEqualTo(13_871 * 1024);
    }
}
