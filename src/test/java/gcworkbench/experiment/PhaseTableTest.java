package gcworkbench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.experiment.text.PhaseTable;
import gcworkbench.model.gc.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhaseTableTest {
    private static List<MeasuredRun> runs(double rootMillis, double... pauseMillis) {
        Repeats repeats = new Repeats();
        repeats.phases = List.of(
                new Phase("Pre Evacuate", 0.01, 0),
                new Phase("Evacuate", rootMillis + 8, 0),
                new Phase("Ext Root Scanning", rootMillis, 1),
                new Phase("Object Copy", 8, 1));
        return repeats.withPauses(pauseMillis);
    }

    @Test
    void aLongerKindOfPauseIsTracedToThePhaseThatGrew() {
        PhaseTable table = new PhaseTable(Grouping.ofSides(runs(1, 9.5, 10, 10.5), runs(11, 19, 20, 21), 0));
        assertThat(table.sentences())
                .containsExactly("Young pauses are longer on average in candidate (10 ms → 20 ms), "
                        + "mostly in Ext Root Scanning (1 ms → 11 ms).");
        assertThat(ComparisonTable.texts(table.cells()))
                .extracting(row -> row.get(0).replace("\u00a0".repeat(4), ">"))
                .containsExactly(
                        "",
                        "Young pause, mean",
                        ">Evacuate",
                        ">>Ext Root Scanning",
                        ">>Object Copy",
                        ">Number of pauses");
    }

    @Test
    void noPhaseIsBlamedThatOnlyOneSideLogged() {
        PhaseTable table =
                new PhaseTable(Grouping.ofSides(new Repeats().withPauses(9.5, 10, 10.5), runs(11, 19, 20, 21), 0));
        assertThat(table.sentences())
                .containsExactly("Young pauses are longer on average in candidate (10 ms → 20 ms).");
    }
}
