package gcworkbench.experiment;

import static gcworkbench.workload.Check.Status.FAIL;
import static gcworkbench.workload.Check.Status.PASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.experiment.gate.Condition;
import gcworkbench.experiment.gate.Gate;
import gcworkbench.model.run.Outcome;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Check;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    private final Repeats before = new Repeats();
    private final Repeats after = new Repeats();

    private static Gate gate(String conditions) {
        return Gate.parse(List.of(conditions.split(" ")));
    }

    private List<Check> check(String conditions, double[] baseline, double... candidate) {
        return gate(conditions).check(Grouping.ofSides(before.withPauses(baseline), after.withPauses(candidate), 0));
    }

    @ParameterizedTest
    @CsvSource({
        "pauseP99Ms>50, 50, false",
        "pauseP99Ms > 1.5s, 1500, false",
        "peakHeapBytes>512m, 536870912, false",
        "allocationBytesPerSecond<1g/s, 1073741824, false",
        "timeLostPercent>5%, 5, false",
        "fullCollections>0, 0, false",
        "timeLostPercent>+5%, 1.05, true",
        "workPerSecond<-5%, 0.95, true"
    })
    void aConditionIsReadInItsFiguresUnit(String text, double limit, boolean isRelative) {
        Condition condition = Condition.parse(text);
        assertThat(condition.limit()).isCloseTo(limit, within(1e-9));
        assertThat(condition.isRelative()).isEqualTo(isRelative);
        assertThat(condition.isAbove()).isEqualTo(text.contains(">"));
    }

    @ParameterizedTest
    @CsvSource({
        "pauseP99Ms, needs quotes",
        "pauseP99Ms>=5, not a condition",
        "pause>5, pauseP99Ms",
        "pauseP99Ms>10%, a sign",
        "pauseP99Ms>+10, a sign",
        "pauseP99Ms>NaN, NaN",
        "workPerSecond<-150%, 100%"
    })
    void aMistypedConditionIsRefusedWithTheReason(String text, String hint) {
        assertThatThrownBy(() -> Condition.parse(text))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining(hint);
    }

    @Test
    void aRunFailsWhereAConditionHoldsOrCannotBeJudged() {
        assertThat(gate("pauseMaxMs>59 pauseMaxMs>60 pauseMaxMs<61 peakResidentBytes>1g")
                        .check(before.recording(10, 60)))
                .extracting(Check::status)
                .containsExactly(FAIL, PASS, FAIL, FAIL);
        assertThat(gate("pauseMaxMs>1").check(before.recording()).get(0).status())
                .isEqualTo(PASS);
        assertThatThrownBy(() -> gate("pauseMaxMs>+1%").check(before.recording()))
                .hasMessageContaining("baseline");
    }

    @Test
    void aPlainLimitTestsTheCandidatesMedian() {
        assertThat(check("pauseMaxMs>19 pauseMaxMs>20", new double[] {90, 90, 90}, 10, 20, 99))
                .extracting(Check::status)
                .containsExactly(FAIL, PASS);
    }

    @Test
    void aMarginNeedsBothAClearDifferenceAndAnEstimatePastIt() {
        double[] baseline = {99, 100, 101};
        assertThat(check("pauseMaxMs>+10% pauseMaxMs>+30% pauseMaxMs<-10%", baseline, 119, 120, 121))
                .extracting(Check::status)
                .containsExactly(FAIL, PASS, PASS);
        assertThat(check("pauseMaxMs>+10%", baseline, 60, 200, 400).get(0).toString())
                .startsWith("pass")
                .contains("no clear difference");
        assertThat(check("fullCollections>+10%", baseline, baseline).get(0).status())
                .isEqualTo(PASS);
    }

    @Test
    void whatHasNoIntervalFails() {
        double[] three = {1, 1, 1};
        assertThat(check("pauseMaxMs>+10%", three, 1, 1).get(0).toString())
                .startsWith("fail")
                .contains("3 or more");
        after.outcome = Outcome.STOPPED;
        assertThat(check("workPerSecond<-5%", three, three).get(0).toString())
                .startsWith("fail")
                .contains("stopped");
        after.outcome = Outcome.CRASHED;
        assertThat(check("pauseMaxMs>50", three, three).get(0).status()).isEqualTo(FAIL);
    }

    @Test
    void aGateSharesItsErrorRateAmongItsOwnConditions() {
        // t is 3.06 with 4 degrees of freedom: past the 2.78 of one condition, but not the 3.50 of two.
        double[] baseline = {100 * Math.exp(-0.1), 100, 100 * Math.exp(0.1)};
        double[] candidate = {100 * Math.exp(0.15), 100 * Math.exp(0.25), 100 * Math.exp(0.35)};
        assertThat(check("pauseMaxMs>+1% collections>9", baseline, candidate)
                        .get(0)
                        .status())
                .isEqualTo(FAIL);
        assertThat(check("pauseMaxMs>+1% collections>+1%", baseline, candidate)
                        .get(0)
                        .status())
                .isEqualTo(PASS);
    }

    @Test
    void twoEqualBuildsFailAGateOfSeveralConditionsAtMostOneTimeInTwenty() {
        Random random = new Random(1);
        Gate gate = gate("pauseMaxMs>+0% pauseMaxMs<-0% workPerSecond>+0% workPerSecond<-0%");
        long failed = IntStream.range(0, 400)
                .mapToObj(any -> gate.check(Grouping.ofSides(noisyRuns(random), noisyRuns(random), 0)))
                .filter(checks -> checks.stream().anyMatch(check -> check.status() == FAIL))
                .count();
        assertThat(failed).isLessThanOrEqualTo(20);
    }

    private List<MeasuredRun> noisyRuns(Random random) {
        return IntStream.range(0, 5)
                .mapToObj(any -> {
                    before.seconds = 10 * Math.exp(0.2 * random.nextGaussian());
                    return MeasuredRun.of(before.recording(50 * Math.exp(0.2 * random.nextGaussian())));
                })
                .toList();
    }
}
