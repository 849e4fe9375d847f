package gcworkbench.analysis.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.experiment.Comparison;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest {
    private static final int EXPERIMENTS = 4000;

    private static final Map<String, ToDoubleFunction<Random>> NOISES = Map.of(
            "normal", random -> 100 + 5 * random.nextGaussian(),
            "skewed", random -> 100 / (1 + 0.2 * random.nextExponential()),
            "outliers", random -> (100 + random.nextGaussian()) * (random.nextInt(10) == 0 ? 0.5 : 1));

    /** The share of experiments in which any variant is called faster or slower than the first. */
    private static double calledDifferent(ToDoubleFunction<Random> noise, int variants, int repeats, double factor) {
        Random random = new Random(31L * variants + repeats);
        DoubleFunction<double[]> runs = scale -> DoubleStream.generate(() -> scale * noise.applyAsDouble(random))
                .limit(repeats)
                .toArray();
        int called = 0;
        for (int experiment = 0; experiment < EXPERIMENTS; experiment++) {
            double[] baseline = runs.apply(1);
            boolean any = IntStream.range(1, variants)
                    .anyMatch(variant ->
                            Comparison.Verdict.of(Inference.ratio(runs.apply(factor), baseline, variants - 1))
                                    != Comparison.Verdict.NO_CLEAR_DIFFERENCE);
            called += any ? 1 : 0;
        }
        return (double) called / EXPERIMENTS;
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "2, 5", "2, 10", "6, 5"})
    void identicalVariantsAreCalledDifferentAtMostOneTimeInTwenty(int variants, int repeats) {
        NOISES.forEach((name, noise) -> assertThat(calledDifferent(noise, variants, repeats, 1))
                .as(name)
                .isLessThanOrEqualTo(0.05));
    }

    @Test
    void aRealDifferenceIsFoundButNotFromTwoRuns() {
        assertThat(calledDifferent(NOISES.get("normal"), 2, 5, 1.2)).isGreaterThan(0.95);
        assertThat(calledDifferent(NOISES.get("normal"), 2, 2, 10)).isZero();
    }

    @Test
    void aVerdictHasTheRightDirection() {
        double[] slow = {99, 100, 101};
        double[] fast = {198, 200, 202};
        assertThat(Inference.ratio(fast, slow, 1).value()).isCloseTo(2, within(1e-9));
        assertThat(Comparison.Verdict.of(Inference.ratio(fast, slow, 1))).isEqualTo(Comparison.Verdict.FASTER);
        assertThat(Comparison.Verdict.of(Inference.ratio(slow, fast, 1))).isEqualTo(Comparison.Verdict.SLOWER);
    }
}
