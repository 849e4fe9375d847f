package gcworkbench.model.gc;

import gcworkbench.model.columns.TimeRange;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The median of each phase, over an even sample of the events of one kind.
 *
 * @param sampled how many events the medians are taken from
 * @param copiedBytes the median, or NaN
 */
public record TypicalPhases(int sampled, List<Phase> phases, double copiedBytes) {
    private static final int SAMPLE = 200;

    /** Of the events that are like the one in this row. It may read files, so it is not for the Swing thread. */
    public static TypicalPhases of(GcEvents events, int row) throws IOException {
        GcEvent.Title title = events.title(row);
        List<StopDetails> sample = events.details(
                Arrays.stream(evenSample(events, title, SAMPLE)).boxed().toList());
        Map<Phase, List<Double>> times = sample.stream()
                .flatMap(details -> details.phases().stream())
                .collect(Collectors.groupingBy(
                        phase -> withMillis(phase, 0),
                        LinkedHashMap::new,
                        Collectors.mapping(Phase::millis, Collectors.toList())));
        return new TypicalPhases(
                sample.size(),
                times.entrySet().stream()
                        .map(entry -> withMillis(entry.getKey(), median(entry.getValue())))
                        .toList(),
                median(sample.stream().map(StopDetails::copiedBytes).toList()));
    }

    /** The rows of at most so many events that are like this title, spread evenly over all of them. */
    public static int[] evenSample(GcEvents events, GcEvent.Title title, int most) {
        long all = events.rows(TimeRange.ALL, title::isLike).count();
        int[] sample = new int[(int) Math.min(most, all)];
        long[] seen = {0};
        events.rows(TimeRange.ALL, title::isLike).forEach(row -> {
            if (seen[0] < all) {
                sample[(int) (seen[0]++ * sample.length / all)] = row;
            }
        });
        return sample;
    }

    /** The median of the phase with the same name and depth, or NaN if the sample has none. */
    public double millisOf(Phase phase) {
        return phases.stream()
                .filter(typical -> typical.name().equals(phase.name()) && typical.depth() == phase.depth())
                .mapToDouble(Phase::millis)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static Phase withMillis(Phase phase, double millis) {
        return new Phase(phase.name(), phase.role(), millis, phase.depth());
    }

    private static double median(List<Double> values) {
        List<Double> sorted =
                values.stream().filter(value -> !value.isNaN()).sorted().toList();
        return sorted.isEmpty()
                ? Double.NaN
                : (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
