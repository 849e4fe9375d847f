package gcworkbench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.findings.Remedy;
import gcworkbench.experiment.setup.Label;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.workload.Collector;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdviceResultTest {
    private static final double[] LONG = {900, 910, 920};

    private final Repeats before = new Repeats();
    private final Repeats after = new Repeats();

    private AdviceResult result(double[] pauses, int runsWithFindingBefore, int runsWithFindingAfter) {
        Variant tried = new Variant(Label.of("Larger regions"), "", after.withPauses(pauses));
        return AdviceResult.of(
                new AdviceTrial.Advice("humongous", new Remedy("Larger regions", "", "-XX:G1HeapRegionSize=8m")),
                new Comparison(List.of(new Variant(Label.of("As it is"), "", before.withPauses(LONG)), tried)),
                tried,
                runsWithFindingBefore,
                runsWithFindingAfter);
    }

    @Test
    void aRemedyThatHelpsSaysByHowMuch() {
        AdviceResult result = result(new double[] {110, 120, 130}, 3, 0);
        assertThat(result.effect()).isEqualTo(AdviceResult.Effect.HELPED);
        assertThat(result.sentence())
                .isEqualTo(
                        "Larger regions: time stopped 9.10% → 1.20%; longest pause 910 ms → 120 ms; the finding is gone.");
    }

    @Test
    void aRemedyDidNotHelpIfNothingChangedOrOnlyTheFindingWent() {
        assertThat(result(LONG, 3, 3).sentence())
                .isEqualTo("Larger regions did not help: time stopped unchanged; the finding remains.");

        assertThat(result(new double[] {980, 985, 990}, 3, 0).effect()).isEqualTo(AdviceResult.Effect.DID_NOT_HELP);
    }

    @Test
    void aFindingThatDidNotComeBackProvesNothing() {
        assertThat(result(LONG, 0, 0).effect()).isEqualTo(AdviceResult.Effect.UNKNOWN);
    }

    @Test
    void aFailureIsCuredOrRemains() {
        before.outcome = Outcome.OUT_OF_MEMORY;
        assertThat(result(LONG, 1, 0).sentence()).startsWith("Larger regions: the run no longer fails");
        after.outcome = Outcome.OUT_OF_MEMORY;
        assertThat(result(LONG, 1, 1).sentence()).isEqualTo("Larger regions did not help: the run still fails.");
    }

    @Test
    void aRemedyThatSelectsACollectorReplacesTheOldOne() {
        JvmSetup g1 = new JvmSetup(MadeUpRun.JDK, Collector.G1, 0, List.of("-Xmn8m"));
        JvmSetup changed = AdviceTrial.withRemedy(g1, new Remedy("", "", "-XX:-UseG1GC", "-XX:+UseSerialGC"));
        assertThat(changed.chosenCollector()).contains(Collector.SERIAL);
        assertThat(changed.allFlags()).containsExactly("-Xmn8m", "-XX:-UseG1GC", "-XX:+UseSerialGC");
    }
}
