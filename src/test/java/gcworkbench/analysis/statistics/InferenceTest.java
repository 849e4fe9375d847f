package gcworkbench.analysis.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest {
    private static final int EXPERIMENTS = 4000;

    private static final Map<String, ToDoubleFunction<Random>> WORK_NOISES = Map.of(
            "normal", random -> 100 + 5 * random.nextGaussian(),
            "skewed", random -> 100 / (1 + 0.2 * random.nextExponential()),
            "outliers", random -> (100 + random.nextGaussian()) * (random.nextInt(10) == 0 ? 0.5 : 1));

    private static final ToDoubleFunction<Random> LOG_NORMAL = random -> 50 * Math.exp(0.2 * random.nextGaussian());

    private static final Map<String, ToDoubleFunction<Random>> FIGURE_NOISES = Map.of(
            "log-normal", LOG_NORMAL,
            "longest pause", random -> 40 / Math.sqrt(1 - random.nextDouble()),
            "0 or 1 full collection", random -> random.nextInt(2),
            "a small count",
                    random -> IntStream.range(0, 20)
                            .filter(any -> random.nextInt(10) == 0)
                            .count(),
            "stalls in some runs", random -> random.nextBoolean() ? 0 : 100 * random.nextExponential());

    private interface Method {
        Inference.Ratio ratio(double[] variant, double[] baseline, int comparisons);
    }

    /** The share of experiments in which any variant is called different from the baseline. */
    private static double calledDifferent(
            Method method, ToDoubleFunction<Random> noise, int variants, int repeats, int baseRepeats, double factor) {
        Random random = new Random(31L * variants + repeats);
        int called = 0;
        for (int experiment = 0; experiment < EXPERIMENTS; experiment++) {
            double[] baseline = runs(noise, random, baseRepeats, 1);
            boolean any = IntStream.range(1, variants)
                    .mapToObj(variant -> method.ratio(runs(noise, random, repeats, factor), baseline, variants - 1))
                    .anyMatch(ratio -> ratio.isAboveOne() || ratio.isBelowOne());
            called += any ? 1 : 0;
        }
        return (double) called / EXPERIMENTS;
    }

    private static double[] runs(ToDoubleFunction<Random> noise, Random random, int count, double factor) {
        return DoubleStream.generate(() -> factor * noise.applyAsDouble(random))
                .limit(count)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "2, 5", "2, 10", "6, 5"})
    void identicalWorkIsCalledDifferentAtMostOneTimeInTwenty(int variants, int repeats) {
        WORK_NOISES.forEach(
                (name, noise) -> assertThat(calledDifferent(Inference::ofWork, noise, variants, repeats, repeats, 1))
                        .as(name)
                        .isLessThanOrEqualTo(0.05));
    }

    @ParameterizedTest
    @CsvSource({"2, 3, 3", "2, 5, 5", "2, 10, 10", "2, 5, 20", "4, 3, 3", "4, 5, 5"})
    void anyOtherFigureHasTheSameErrorRate(int variants, int repeats, int baseRepeats) {
        FIGURE_NOISES.forEach((name, noise) -> assertThat(
                        calledDifferent(Inference::ofFigure, noise, variants, repeats, baseRepeats, 1))
                .as(name)
                .isLessThanOrEqualTo(0.05));
    }

    @Test
    void aRealDifferenceIsFoundButNotFromTwoRuns() {
        assertThat(calledDifferent(Inference::ofWork, WORK_NOISES.get("normal"), 2, 5, 5, 1.2))
                .isGreaterThan(0.95);
        assertThat(calledDifferent(Inference::ofFigure, LOG_NORMAL, 2, 5, 5, 2)).isGreaterThan(0.95);
        assertThat(calledDifferent(Inference::ofWork, LOG_NORMAL, 2, 2, 2, 10)).isZero();
        assertThat(calledDifferent(Inference::ofFigure, LOG_NORMAL, 2, 2, 2, 10))
                .isZero();
    }

    @Test
    void theIntervalOfWorkIsTheOneWorkedOutByHand() {
        // The logarithms differ by ln 2, and each sample's have a variance of 0.01; t(2, 0.975) is 4.3027.
        double[] slow = {Math.exp(-0.1), 1, Math.exp(0.1)};
        double[] fast = DoubleStream.of(slow).map(value -> 2 * value).toArray();
        Inference.Ratio ratio = Inference.ofWork(fast, slow, 1);
        assertThat(ratio.value()).isCloseTo(2, within(1e-9));
        assertThat(ratio.low()).isCloseTo(2 * Math.exp(-4.3027 * Math.sqrt(0.02 / 3)), within(1e-4));
        // With Welch's 4 degrees of freedom, t is 2.7764.
        assertThat(Inference.ofFigure(fast, slow, 1).high())
                .isCloseTo(2 * Math.exp(2.7764 * Math.sqrt(0.02 / 3)), within(1e-4));
    }

    @Test
    void theLongestPausesOfG1AndSerialDifferEvenInThreeRuns() {
        assertThat(Inference.ofFigure(new double[] {151, 304, 545}, new double[] {41, 44, 97}, 1)
                        .low())
                .isGreaterThan(1);
        assertThat(Inference.ofFigure(new double[] {151, 160, 304, 500, 545}, new double[] {41, 42, 44, 90, 97}, 5)
                        .low())
                .isGreaterThan(1);
    }

    @Test
    void figuresThatAreZeroAreJudgedToo() {
        double[] none = {0, 0, 0, 0, 0};
        double[] stalls = {5, 500, 20, 3000, 100};
        assertThat(Inference.ofFigure(none, none, 1)).isEqualTo(new Inference.Ratio(1, 1, 1));
        assertThat(Inference.ofFigure(stalls, none, 1).low()).isInfinite();
        assertThat(Inference.ofFigure(new double[] {1, 1, 1}, new double[] {0, 0, 0}, 1)
                        .low())
                .isInfinite();
        assertThat(Inference.ofFigure(none, stalls, 1).value()).isZero();
        assertThat(Inference.ofFigure(none, stalls, 1).high()).isLessThan(1);
        assertThat(Inference.ofFigure(new double[] {0, 0, 0, 0, 1}, none, 1).low())
                .isZero();
    }

    @Test
    void valuesThatRepeatExactlyDoNotMakeATinyDifferenceCertain() {
        Inference.Ratio ratio = Inference.ofFigure(new double[] {1001, 1001, 1001}, new double[] {1000, 1000, 1000}, 1);
        assertThat(ratio.low()).isLessThan(1);
    }

    @Test
    void histogramsAddUpAndKeepEachRankToOnePercent() {
        Histogram sum = Histogram.sum(List.of(
                Histogram.of(IntStream.rangeClosed(1, 900).asDoubleStream().toArray()),
                Histogram.of(IntStream.rangeClosed(901, 1000).asDoubleStream().toArray())));
        assertThat(sum.count()).isEqualTo(1000);
        IntStream.range(0, 1000)
                .forEach(rank -> assertThat(sum.valueAt(rank) / (rank + 1)).isCloseTo(1, within(0.0101)));
    }
}
