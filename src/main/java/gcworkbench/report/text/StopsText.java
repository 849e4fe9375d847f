package gcworkbench.report.text;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.analysis.stops.ExplainedStop;
import gcworkbench.analysis.stops.StopFacts;
import gcworkbench.analysis.stops.Stops;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The longest stops as plain text, each with what the Pauses view says about it. */
final class StopsText {
    private static final int LISTED = 3;

    private StopsText() {}

    /** Empty if there was no stop. */
    static String longest(Excerpt excerpt) throws IOException {
        TimeLabels labels = TimeLabels.of(excerpt.recording());
        List<String> lines = Stops.longest(excerpt.recording(), excerpt.range(), LISTED).stream()
                .flatMap(stop -> lines(stop, labels))
                .toList();
        return lines.isEmpty()
                ? ""
                : Stream.concat(Stream.of("Longest stops"), lines.stream())
                        .collect(Collectors.joining(System.lineSeparator()));
    }

    private static Stream<String> lines(ExplainedStop stop, TimeLabels labels) {
        String when = labels.fullMoment(stop.event().start());
        Stream<String> details = Stream.of(
                stop.cause() + " " + stop.explanation(),
                stop.phases().stream()
                        .filter(phase -> phase.depth() == 0)
                        .map(phase -> phase.name() + " " + Unit.MILLIS.format(phase.millis())
                                + (Double.isNaN(phase.medianMillis())
                                        ? ""
                                        : " (median " + Unit.number(phase.medianMillis()) + ")"))
                        .collect(Collectors.joining(", ")),
                StopFacts.of(stop).entrySet().stream()
                        .map(fact -> fact.getKey() + " " + fact.getValue())
                        .collect(Collectors.joining(" · ")));
        return Stream.concat(
                Stream.of("  " + StopFacts.title(stop.event()) + (when.isEmpty() ? "" : ", at " + when)),
                details.map(String::strip).filter(line -> !line.isEmpty()).map("    "::concat));
    }
}
