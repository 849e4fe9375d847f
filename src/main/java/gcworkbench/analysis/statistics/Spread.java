package gcworkbench.analysis.statistics;

import gcworkbench.workload.Unit;
import java.util.Arrays;
import org.apache.commons.statistics.descriptive.Median;

/** The median, the lowest and the highest of some values; NaN if there are none. */
public record Spread(double median, double low, double high) {
    public static Spread of(double[] values) {
        return new Spread(
                Median.withDefaults().withCopy(true).evaluate(values),
                Arrays.stream(values).min().orElse(Double.NaN),
                Arrays.stream(values).max().orElse(Double.NaN));
    }

    /** Such as "44 ms (41–97)". */
    public String text(Unit unit) {
        if (Double.isNaN(median) || low == high) {
            return unit.format(median);
        }
        double scale = unit.scale(median > 0 ? median : high);
        String lowest = Unit.number(low / scale);
        String highest = Unit.number(high / scale);
        return (Unit.number(median / scale) + " " + unit.symbol(scale)).strip()
                + (lowest.equals(highest) ? "" : " (" + lowest + "–" + highest + ")");
    }
}
