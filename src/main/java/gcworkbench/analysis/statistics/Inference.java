package gcworkbench.analysis.statistics;

import java.util.Arrays;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/** What repeated measurements allow one to say. docs/experiments.md gives the method. */
public final class Inference {
    /** The chance that any variant of an experiment is called different when none is. */
    public static final double ERROR_RATE = 0.05;

    public static final int FEWEST_REPEATS = 3;

    /** A ratio with its confidence interval, whose ends are NaN if there are too few repeats. */
    public record Ratio(double value, double low, double high) {
        public static final Ratio NONE = new Ratio(Double.NaN, Double.NaN, Double.NaN);
    }

    private Inference() {}

    /**
     * The ratio of two geometric means. The interval is Welch's on the logarithms, with the degrees of freedom of the
     * smaller sample, which errs on the wide side, and with the error rate shared out among the comparisons.
     */
    public static Ratio ratio(double[] variant, double[] baseline, int comparisons) {
        double[] logs = Arrays.stream(variant).map(Math::log).toArray();
        double[] baseLogs = Arrays.stream(baseline).map(Math::log).toArray();
        double difference = Mean.of(logs).getAsDouble() - Mean.of(baseLogs).getAsDouble();
        int repeats = Math.min(logs.length, baseLogs.length);
        double margin = repeats < FEWEST_REPEATS
                ? Double.NaN
                : criticalValue(repeats - 1, ERROR_RATE / comparisons)
                        * Math.sqrt(varianceOfMean(logs) + varianceOfMean(baseLogs));
        return new Ratio(Math.exp(difference), Math.exp(difference - margin), Math.exp(difference + margin));
    }

    private static double varianceOfMean(double[] values) {
        return Variance.of(values).getAsDouble() / values.length;
    }

    private static double criticalValue(int degreesOfFreedom, double errorRate) {
        return TDistribution.of(degreesOfFreedom).inverseSurvivalProbability(errorRate / 2);
    }
}
