package gcworkbench.analysis.statistics;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/** Ratios of repeated measurements, with confidence intervals. docs/experiments.md gives the methods. */
public final class Inference {
    /** The chance that any variant is called different in a figure when none is. */
    public static final double ERROR_RATE = 0.05;

    public static final int FEWEST_REPEATS = 3;

    /** Counts and sizes often repeat exactly, and would make a difference of one page look certain. */
    private static final double NARROWEST_MARGIN = 0.01;

    /** Where runs can have 0, a few that agree may do so by chance. Their logarithms are taken to vary at least this much. */
    private static final double LEAST_DEVIATION_WITH_ZEROS = 0.3;

    /** A ratio with its confidence interval, whose ends are NaN if there are too few repeats. A ratio to 0 is infinite. */
    public record Ratio(double value, double low, double high) {
        public static final Ratio NONE = new Ratio(Double.NaN, Double.NaN, Double.NaN);

        public boolean hasInterval() {
            return !Double.isNaN(low);
        }

        public boolean isAboveOne() {
            return low > 1;
        }

        public boolean isBelowOne() {
            return high < 1;
        }
    }

    /** The logarithms of a sample. */
    private record Logs(int count, double mean, double variance) {
        static Logs of(double[] values, double shift) {
            double[] logs =
                    Arrays.stream(values).map(value -> Math.log(value + shift)).toArray();
            double least = shift > 0 ? Math.pow(LEAST_DEVIATION_WITH_ZEROS, 2) : 0;
            return new Logs(
                    logs.length,
                    Mean.of(logs).getAsDouble(),
                    Math.max(least, Variance.of(logs).getAsDouble()));
        }

        double varianceOfMean() {
            return variance / count;
        }
    }

    private Inference() {}

    /**
     * The ratio of two geometric means of work rates. The interval is Welch's on the logarithms, with the degrees of
     * freedom of the smaller sample, which errs on the wide side. The error rate is shared among the comparisons.
     */
    public static Ratio ofWork(double[] variant, double[] baseline, int comparisons) {
        Logs first = Logs.of(variant, 0);
        Logs base = Logs.of(baseline, 0);
        double difference = first.mean() - base.mean();
        int repeats = Math.min(first.count(), base.count());
        double margin = margin(repeats, first.varianceOfMean() + base.varianceOfMean(), repeats - 1, comparisons);
        return new Ratio(Math.exp(difference), Math.exp(difference - margin), Math.exp(difference + margin));
    }

    /**
     * The same for any other figure. Pauses vary far more than work does, so the degrees of freedom are Welch's own.
     * Where a value is 0, half of the smallest other value is added to all before the logarithms are taken, and is
     * taken off the result again; the degrees of freedom are then those of the smaller sample.
     */
    public static Ratio ofFigure(double[] variant, double[] baseline, int comparisons) {
        if (variant.length == 0 || baseline.length == 0) {
            return Ratio.NONE;
        }
        double[] all = DoubleStream.concat(Arrays.stream(variant), Arrays.stream(baseline))
                .sorted()
                .toArray();
        double shift = all[0] > 0
                ? 0
                : Arrays.stream(all).filter(value -> value > 0).findFirst().orElse(1) / 2;
        Logs first = Logs.of(variant, shift);
        Logs base = Logs.of(baseline, shift);
        int repeats = Math.min(first.count(), base.count());
        double margin = Math.max(
                NARROWEST_MARGIN,
                margin(
                        repeats,
                        varianceOfDifference(first, base),
                        shift > 0 ? repeats - 1 : degreesOfFreedom(first, base),
                        comparisons));
        if (all[all.length - 1] == 0) {
            return Double.isNaN(margin) ? new Ratio(1, margin, margin) : new Ratio(1, 1, 1);
        }
        double below = unshifted(base.mean(), shift);
        double low = unshifted(first.mean() - margin, shift);
        return new Ratio(
                unshifted(first.mean(), shift) / below,
                low == 0 ? 0 : low / below,
                unshifted(first.mean() + margin, shift) / below);
    }

    private static double unshifted(double logarithm, double shift) {
        double value = Math.exp(logarithm) - shift;
        // Rounding must not turn a mean of zeros into a tiny number.
        return value < 1e-9 * shift ? 0 : value;
    }

    /** Welch and Satterthwaite's, but no more than two samples of the smaller size would have. */
    private static double degreesOfFreedom(Logs first, Logs second) {
        double most = 2.0 * (Math.min(first.count(), second.count()) - 1);
        double divisor = Math.pow(first.varianceOfMean(), 2) / (first.count() - 1)
                + Math.pow(second.varianceOfMean(), 2) / (second.count() - 1);
        return divisor > 0
                ? Math.min(most, Math.pow(first.varianceOfMean() + second.varianceOfMean(), 2) / divisor)
                : most;
    }

    /** Welch's or the pooled one, whichever is larger: a small sample beside a large one may look steady by chance. */
    private static double varianceOfDifference(Logs first, Logs second) {
        double pooled = ((first.count() - 1) * first.variance() + (second.count() - 1) * second.variance())
                / (first.count() + second.count() - 2);
        return Math.max(
                first.varianceOfMean() + second.varianceOfMean(), pooled / first.count() + pooled / second.count());
    }

    private static double margin(int repeats, double variance, double degreesOfFreedom, int comparisons) {
        return repeats < FEWEST_REPEATS
                ? Double.NaN
                : TDistribution.of(degreesOfFreedom).inverseSurvivalProbability(ERROR_RATE / comparisons / 2)
                        * Math.sqrt(variance);
    }
}
