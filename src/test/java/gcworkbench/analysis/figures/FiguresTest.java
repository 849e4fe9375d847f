package gcworkbench.analysis.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected values are worked out by hand from the few lines of each log. */
public class FiguresTest {
    public static final String LOG = """
            [0.000s][info][gc] Using G1
            [1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 110M->10M(256M) 10.000ms
            [3.000s][info][gc] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 210M->30M(256M) 40.000ms
            [5.000s][info][safepoint] Safepoint "HeapDumper", Time since last: 1 ns, Reaching safepoint: 0 ns, At safepoint: 1500000000 ns, Total: 1500000000 ns
            [6.000s][info][gc] GC(2) Pause Full (G1 Compaction Pause) 230M->50M(256M) 400.000ms
            [10.000s][info][gc] GC(3) Pause Full (System.gc()) 100M->2M(256M) 50.000ms
            """;

    @TempDir
    Path folder;

    @Test
    void theHeadlineCountsEveryStopAndLeavesOutAClosingCollection() throws IOException {
        Map<String, String> headline = Headline.of(Rig.log(folder, LOG), TimeRange.ALL).stream()
                .collect(Collectors.toMap(Headline::label, Headline::text));
        assertThat(headline.get("Time stopped")).isIn("20 %", "20.0 %");
        assertThat(headline)
                .containsAllEntriesOf(Map.of("Longest stop", "1.50 s", "Collections", "4", "Heap after GC", "50 MiB"));
    }

    @Test
    void anExcerptCountsOnlyItsRange() throws IOException {
        Excerpt excerpt = Excerpt.of(Rig.log(folder, LOG), new TimeRange(2, 7));
        assertThat(excerpt.pauses()).isEqualTo(new GcEvents.Totals(2, 440_000, 400_000));
        assertThat(excerpt.totals(GcEvent.Kind.SAFEPOINT)).isEqualTo(new GcEvents.Totals(1, 1_500_000, 1_500_000));
        assertThat(Stream.of(
                                Figures.PAUSE_TOTAL,
                                Figures.PAUSE_P50,
                                Figures.PAUSE_P99,
                                Figures.COLLECTIONS,
                                Figures.FULL_COLLECTIONS)
                        .map(excerpt::value))
                .containsExactly(440.0, 40.0, 400.0, 2.0, 1.0);
        assertThat(excerpt.value(Figures.TIME_STOPPED)).isCloseTo(100 * 1.94 / 5, within(1e-6));
        assertThat(excerpt.value(Figures.CPU_TIME)).isNaN();
        assertThat(RunningTotal.ALLOCATED.rate(excerpt.recording(), new TimeRange(1.5, 2.5)))
                .isCloseTo(100.0 * Unit.MIB, within(1.0));
    }

    @Test
    void theCollectionAfterAProgramsDeathIsNotItsHeap() throws IOException {
        Recording died = Rig.log(folder, """
                [1.000s][info][gc] GC(0) Pause Full (G1 Compaction Pause) 62M->62M(64M) 10.000ms
                [1.100s][info][gc] GC(1) Pause Full (G1 Compaction Pause) 62M->1M(10M) 5.000ms
                """);
        assertThat(Figures.HEAP_AFTER_GC.measured(died)).isEqualTo(62.0 * Unit.MIB);
    }

    @Test
    void everyFigureHasAKeyOfItsOwn() {
        assertThat(Figures.ALL).extracting(Figure::key).doesNotHaveDuplicates();
    }
}
