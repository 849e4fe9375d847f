package gcworkbench.analysis;

import gcworkbench.model.GcEvent;
import gcworkbench.model.GcHistory;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.Series;
import gcworkbench.model.TimeRange;
import gcworkbench.model.Track;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;

/** One of the figures above the charts, for a range of a recording. NaN means that there is none, and its unit then says why. */
public record Headline(String label, double value, String unit, String help) {
    private static final String NONE = "none";

    public Headline {
        unit = Double.isNaN(value) && !unit.equals(NONE) ? Unit.NOT_AVAILABLE : unit;
    }

    public static List<Headline> of(Recording recording, TimeRange visible) {
        TimeRange range = visible.within(recording.range());
        GcHistory history = recording.history();
        String paced = recording.activity().isPaced(range) ? ", paced" : "";
        List<Headline> figures = new ArrayList<>();
        recording
                .workUnits()
                .ifPresent(units -> figures.add(new Headline(
                        "Work rate" + paced,
                        workRate(recording, range),
                        units + "/s",
                        "In measured phases, without the time that the workload was paused.")));
        figures.add(new Headline(
                "Time lost" + (history.isTimed() ? paced : ""),
                100 * lostShare(recording, range),
                "%",
                "GC pauses, waits for safepoints, stalls and pacing, as a share of the time that the workload ran."));
        double longest = longestPause(history, range);
        figures.add(new Headline(
                "Longest pause",
                longest,
                Double.isNaN(longest) && history.logsPauses() ? NONE : "ms",
                "As the GC log gives it."));
        figures.add(new Headline(
                "Collections",
                history.logsPauses() || history.size() > 0
                        ? history.collections().count(range)
                        : Double.NaN,
                "",
                "A concurrent cycle counts once, however many pauses it has."));
        figures.add(sized(
                "Allocation" + paced, allocationRate(recording, range), Unit.BYTES_PER_SECOND, "By all threads."));
        figures.add(heapAfter(recording, range));
        return figures;
    }

    /** A workload that has run out of memory lets go of its data, so that its last collection would tell of an empty heap. */
    private static Headline heapAfter(Recording recording, TimeRange range) {
        GcHistory history = recording.history();
        double last = history.heapAfter(range);
        boolean exhausted = recording.ranOutOfMemory();
        return sized(
                "Heap after GC" + (exhausted ? ", peak" : ""),
                exhausted && !Double.isNaN(last) ? history.heap().max(GcHistory.Heap.AFTER, range) : last,
                Unit.BYTES,
                "After the last collection in view; the highest, if memory ran out.");
    }

    private static Headline sized(String label, double bytes, Unit unit, String help) {
        return new Headline(label, bytes / unit.scale(bytes), unit.symbol(bytes), help);
    }

    public String text() {
        return Double.isNaN(value) ? unit : (Unit.number(value) + " " + unit).strip();
    }

    private static double workRate(Recording recording, TimeRange range) {
        return ratio(
                recording.samples().growth(Metric.WORK, range),
                recording.samples().growth(Metric.WORK_TIME, range));
    }

    /** The JVM's start-up does not count, and a collection while the workload is paused costs it nothing. */
    public static double lostShare(Recording recording, TimeRange asked) {
        double workloadStart = recording.activity().phases().stream()
                .mapToDouble(phase -> phase.start().time())
                .findFirst()
                .orElse(asked.from());
        TimeRange range = asked.within(new TimeRange(workloadStart, Double.POSITIVE_INFINITY));
        GcHistory history = recording.history();
        if (!history.isTimed() || !history.logsPauses() || !recording.knowsPacing()) {
            return Double.NaN;
        }
        double lost = history.lostSeconds(range);
        for (TimeRange uncounted : recording.activity().uncounted()) {
            lost -= history.lostSeconds(range.within(uncounted));
        }
        return ratio(Math.max(0, lost), recording.activity().runningSeconds(range));
    }

    private static double longestPause(GcHistory history, TimeRange range) {
        return GcEvent.Kind.PAUSES.stream()
                .mapToDouble(kind -> history.pauses().max(kind, range))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }

    /** From the JVM's own count where it has one, and otherwise from the heap's growth between collections. */
    private static double allocationRate(Recording recording, TimeRange range) {
        Samples samples = recording.samples();
        if (samples.size() > 1 && !Double.isNaN(samples.latest(Metric.ALLOCATED))) {
            double held = range.length() - recording.activity().runningSeconds(range);
            double seconds = samples.growth(Metric.UPTIME, range) - held;
            return held > range.length() - 1e-6 ? Double.NaN : ratio(samples.growth(Metric.ALLOCATED, range), seconds);
        }
        Track<GcHistory.Heap> heap = recording.history().heap();
        int first = heap.countBefore(range.from());
        int last = heap.countUpTo(range.to()) - 1;
        if (last <= first || !recording.history().isTimed()) {
            return Double.NaN;
        }
        Series allocated = heap.series(GcHistory.Heap.ALLOCATED);
        return ratio(
                allocated.get(last) - allocated.get(first),
                recording.activity().runningSeconds(new TimeRange(heap.time(first), heap.time(last))));
    }

    private static double ratio(double amount, double seconds) {
        return seconds > 1e-6 ? amount / seconds : Double.NaN;
    }
}
