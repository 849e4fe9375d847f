package gcworkbench.analysis.stops;

import gcworkbench.analysis.figures.PausePercentile;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The events of one kind and cause, added up. Lengths are in milliseconds, and percentiles are nearest ranks. */
public record CauseTotals(GcEvent.Title title, int count, double total, double median, double p99, double longest) {
    /** The largest total first. Events of unknown length are counted, and left out of the rest. */
    public static List<CauseTotals> of(GcEvents events, int[] rows) {
        Map<List<String>, Group> groups = new LinkedHashMap<>();
        IdentityHashMap<GcEvent.Title, Group> byTitle = new IdentityHashMap<>();
        for (int row : rows) {
            byTitle.computeIfAbsent(
                            events.title(row),
                            title -> groups.computeIfAbsent(
                                    List.of(StopQuery.kindText(title), StopQuery.causeText(title)),
                                    any -> new Group(title, DoubleStream.builder())))
                    .lengths()
                    .add(events.millis(row));
        }
        return groups.values().stream()
                .map(Group::totals)
                .sorted(Comparator.comparingDouble(CauseTotals::total).reversed())
                .toList();
    }

    private record Group(GcEvent.Title title, DoubleStream.Builder lengths) {
        CauseTotals totals() {
            double[] all = lengths.build().toArray();
            double[] known =
                    Arrays.stream(all).filter(Double::isFinite).sorted().toArray();
            return new CauseTotals(
                    title,
                    all.length,
                    Arrays.stream(known).sum(),
                    PausePercentile.nearestRank(known, 50),
                    PausePercentile.nearestRank(known, 99),
                    PausePercentile.nearestRank(known, 100));
        }
    }
}
