package gcworkbench.analysis.figures;

import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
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
        GcEvents gcEvents = recording.gcEvents();
        String paced = recording.workload().isPaced(range) ? ", paced" : "";
        List<Headline> figures = new ArrayList<>();
        recording
                .workUnits()
                .ifPresent(units -> figures.add(new Headline(
                        "Work rate" + paced,
                        workRate(recording, range),
                        units + "/s",
                        "In measured phases, without the time that the workload was paused.")));
        figures.add(new Headline(
                "Time lost" + (gcEvents.isTimed() ? paced : ""),
                100 * stoppedShare(recording, range),
                "%",
                "GC pauses, waits for safepoints, stalls and pacing, as a share of the time that the workload ran."));
        double longest = longestPause(gcEvents, range);
        figures.add(new Headline(
                "Longest pause",
                longest,
                Double.isNaN(longest) && gcEvents.logsPauses() ? NONE : "ms",
                "As the GC log gives it."));
        figures.add(new Headline(
                "Collections",
                gcEvents.logsPauses() || gcEvents.size() > 0
                        ? gcEvents.collections().count(range)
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
        GcEvents gcEvents = recording.gcEvents();
        double last = gcEvents.heapAfter(range);
        boolean exhausted = recording.ranOutOfMemory();
        return sized(
                "Heap after GC" + (exhausted ? ", peak" : ""),
                exhausted && !Double.isNaN(last) ? gcEvents.heap().max(GcEvents.Heap.AFTER, range) : last,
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
    public static double stoppedShare(Recording recording, TimeRange asked) {
        double workloadStart = recording.workload().phases().stream()
                .mapToDouble(phase -> phase.start().time())
                .findFirst()
                .orElse(asked.from());
        TimeRange range = asked.within(new TimeRange(workloadStart, Double.POSITIVE_INFINITY));
        GcEvents gcEvents = recording.gcEvents();
        if (!gcEvents.isTimed() || !gcEvents.logsPauses() || !recording.knowsPacing()) {
            return Double.NaN;
        }
        double lost = gcEvents.stoppedSeconds(range);
        for (TimeRange uncounted : recording.workload().uncounted()) {
            lost -= gcEvents.stoppedSeconds(range.within(uncounted));
        }
        return ratio(Math.max(0, lost), recording.workload().runningSeconds(range));
    }

    private static double longestPause(GcEvents gcEvents, TimeRange range) {
        return GcEvent.Kind.PAUSES.stream()
                .mapToDouble(kind -> gcEvents.pauses().max(kind, range))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }

    /** From the JVM's own count where it has one, and otherwise from the heap's growth between collections. */
    private static double allocationRate(Recording recording, TimeRange range) {
        Samples samples = recording.samples();
        if (samples.size() > 1 && !Double.isNaN(samples.latest(Metric.ALLOCATED))) {
            double held = range.length() - recording.workload().runningSeconds(range);
            double seconds = samples.growth(Metric.UPTIME, range) - held;
            return held > range.length() - 1e-6 ? Double.NaN : ratio(samples.growth(Metric.ALLOCATED, range), seconds);
        }
        Track<GcEvents.Heap> heap = recording.gcEvents().heap();
        int first = heap.countBefore(range.from());
        int last = heap.countUpTo(range.to()) - 1;
        if (last <= first || !recording.gcEvents().isTimed()) {
            return Double.NaN;
        }
        Series allocated = heap.series(GcEvents.Heap.ALLOCATED);
        return ratio(
                allocated.get(last) - allocated.get(first),
                recording.workload().runningSeconds(new TimeRange(heap.time(first), heap.time(last))));
    }

    private static double ratio(double amount, double seconds) {
        return seconds > 1e-6 ? amount / seconds : Double.NaN;
    }
}
