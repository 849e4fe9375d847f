package gcworkbench.analysis.stops;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.StopDetails;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Finds and explains stops. Explaining may read the source's files, so it is not for the Swing thread. */
public final class Stops {
    /** An event that reaches into a range from beyond its end is among so many rows after it. */
    private static final int LONGEST_NESTING = 8;

    private Stops() {}

    /** The rows of the longest GC pauses and other safepoints that ended in the range, longest first. */
    public static List<Integer> longestRows(GcEvents events, TimeRange range, int count) {
        Comparator<Integer> shortestFirst =
                Comparator.<Integer>comparingDouble(events::millis).thenComparing(Comparator.reverseOrder());
        PriorityQueue<Integer> longest = new PriorityQueue<>(shortestFirst);
        events.rows(range, title -> title.kind().isStop()).forEach(row -> {
            if (longest.size() < count) {
                longest.add(row);
            } else if (events.millis(row) > events.millis(longest.element())) {
                longest.remove();
                longest.add(row);
            }
        });
        return longest.stream().sorted(shortestFirst.reversed()).toList();
    }

    /** The row of the longest stop or stall that was under way at any time in the range, or -1. */
    public static int tallestBar(GcEvents events, TimeRange range) {
        int end = Math.min(events.size(), events.countUpTo(range.to()) + LONGEST_NESTING);
        return IntStream.range(events.countUpTo(Math.nextDown(range.from())), end)
                .filter(row -> events.title(row).kind() != GcEvent.Kind.CONCURRENT
                        && events.end(row) - events.millis(row) / 1e3 <= range.to())
                .reduce((longest, row) -> events.millis(row) > events.millis(longest) ? row : longest)
                .orElse(-1);
    }

    public static List<ExplainedStop> longest(Recording recording, TimeRange range, int count) throws IOException {
        return explain(recording, longestRows(recording.gcEvents(), range, count));
    }

    /** The row may be that of any event. */
    public static ExplainedStop explain(Recording recording, int row) throws IOException {
        return explain(recording, List.of(row)).get(0);
    }

    private static List<ExplainedStop> explain(Recording recording, List<Integer> rows) throws IOException {
        GcEvents events = recording.gcEvents();
        List<StopDetails> allDetails = events.details(rows);
        List<Baseline> baselines = new ArrayList<>();
        List<ExplainedStop> explained = new ArrayList<>();
        for (int row : rows) {
            GcEvent event = events.event(row);
            StopDetails details = allDetails.get(explained.size());
            Baseline usual = baseline(events, row, baselines);
            WhyLong.Answer why = new WhyLong(event, details, CpuUse.of(events, row), usual).answer();
            List<ExplainedStop.PhaseTime> phases = details.phases().stream()
                    .map(phase -> new ExplainedStop.PhaseTime(
                            phase.name(),
                            phase.depth(),
                            phase.millis(),
                            usual.phases().millisOf(phase)))
                    .toList();
            explained.add(new ExplainedStop(
                    row, event, details, phases, usual.millis(), cause(event.title()), why.reason(), why.sentence()));
        }
        return explained;
    }

    private static Baseline baseline(GcEvents events, int row, List<Baseline> known) throws IOException {
        for (Baseline baseline : known) {
            if (baseline.title().isLike(events.title(row))) {
                return baseline;
            }
        }
        Baseline baseline = Baseline.of(events, row);
        known.add(baseline);
        return baseline;
    }

    /** Why events with this title begin, as a sentence. */
    public static String cause(GcEvent.Title title) {
        return switch (title.kind()) {
            case SAFEPOINT ->
                OperationWords.cause(title.name())
                        .orElse(
                                title.name().equals(title.kind().label())
                                        ? "The JVM stopped all threads for something that this source does not name."
                                        : "The JVM stopped all threads for its operation " + title.name() + ".");
            case STALL ->
                title.name().startsWith("Relocation")
                        ? "A thread needed an object that the collector had no room to move yet."
                        : "A thread needed memory, and none was free until the collector had finished.";
            case PACING -> "Shenandoah slowed allocating threads down, so that its cycle could finish first.";
            case CYCLE_PAUSE ->
                GcCauseWords.ofCyclePause(title.name())
                        .orElse("A concurrent cycle needed all threads stopped for one of its steps.");
            case CONCURRENT ->
                GcCauseWords.ofCause(title.causeText())
                        .orElse("The collector looked for dead objects while the application ran.");
            case YOUNG, MIXED, DEGENERATED, FULL ->
                GcCauseWords.ofCause(title.causeText())
                        .orElse(
                                title.causeText().isEmpty()
                                        ? "This source does not give the cause."
                                        : "The JVM gives the cause as \"" + title.causeText() + "\".");
        };
    }
}
