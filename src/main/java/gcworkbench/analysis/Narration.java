package gcworkbench.analysis;

import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.run.Mark;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says in words what a workload is doing, and what a collection did, from the real numbers. */
public final class Narration {
    private Narration() {}

    /** Such as "Steady state · step 1,290 of 10,000". */
    public static String progress(Recording recording, WorkloadTimeline.PhaseSpan phase) {
        double share = share(recording, phase);
        if (Double.isNaN(share)) {
            return phase.name();
        } else if (!phase.measured() || phase.totalWork() <= 0) {
            return phase.name() + " · " + Math.round(100 * share) + "%";
        }
        return phase.name() + " · " + Unit.number(Math.floor(share * phase.totalWork() + 1e-6)) + " of "
                + Unit.number(Math.floor(phase.totalWork())) + " "
                + recording.workUnits().orElse("");
    }

    /** How much of the current phase is done, from 0 to 1; NaN if it has no set length. */
    public static double share(Recording recording, WorkloadTimeline.PhaseSpan phase) {
        if (phase.totalSeconds() > 0) {
            return Math.min(
                    1,
                    recording
                                    .workload()
                                    .runningSeconds(
                                            phase.range(recording.range().to()))
                            / phase.totalSeconds());
        }
        boolean sampled =
                recording.samples().latest(Metric.UPTIME) > phase.start().time();
        double done = sampled ? recording.samples().latest(Metric.PHASE_PROGRESS) : 0;
        return phase.totalWork() > 0 ? Math.min(1, done / phase.totalWork()) : Double.NaN;
    }

    /** Why the workload stands still. */
    public static String hold(Recording recording, WorkloadTimeline.HoldSpan held) {
        return switch (held.reason()) {
            case USER -> "Paused. The JVM is still being sampled.";
            case CHECKPOINT -> "Checkpoint: " + held.message();
            case NEXT_GC -> step(recording, held);
        };
    }

    private static String step(Recording recording, WorkloadTimeline.HoldSpan held) {
        // A concurrent cycle is counted a moment before the log tells of its end.
        TimeRange step = new TimeRange(held.askedAt(), held.range().from() + 0.01);
        List<GcEvent> events = recording
                .gcEvents()
                .events(step)
                .filter(event -> event.id() >= 0 && event.after() != null)
                .toList();
        List<GcEvent> whole = events.stream()
                .filter(event -> event.kind() != GcEvent.Kind.CYCLE_PAUSE)
                .toList();
        if (whole.isEmpty()) {
            return "Paused after a collection.";
        }
        GcEvent last = whole.get(whole.size() - 1);
        long count = whole.stream().mapToInt(GcEvent::id).distinct().count();
        return "Paused after " + (count == 1 ? "" : count + " collections. The last was ") + "GC " + last.id() + ": "
                + story(last);
    }

    /** Such as "young, 12.3 ms. Eden emptied, 4.1 MiB survived, 1.9 MiB moved to old." */
    public static String story(GcEvent event) {
        String opening = event.title().name().toLowerCase(Locale.ROOT)
                + (event.micros() < 0 ? "" : ", " + Unit.MILLIS.format(event.millis())) + ". ";
        HeapUse before = event.before();
        HeapUse after = event.after();
        if (before == null || after == null) {
            return opening.strip();
        }
        String failure = event.title().evacuationFailed() ? " Evacuation failed." : "";
        if (event.kind() == GcEvent.Kind.YOUNG && !Double.isNaN(event.promoted())) {
            return opening + (after.eden() < 1 ? "Eden emptied, " : "Eden kept " + bytes(after.eden()) + ", ")
                    + bytes(after.survivor()) + " survived, "
                    + (event.promoted() == 0 ? "nothing" : bytes(event.promoted())) + " moved to old." + failure;
        }
        return opening + "The heap went from " + bytes(before.total()) + " to " + bytes(after.total())
                + (Double.isNaN(before.old())
                        ? ""
                        : ", old space from " + bytes(before.old()) + " to " + bytes(after.old()))
                + "." + failure;
    }

    private static String bytes(double bytes) {
        return Unit.BYTES.format(bytes);
    }

    /** Such as "233 → 73 MiB". */
    public static String change(double before, double after) {
        double larger = Math.max(before, after);
        double scale = Unit.BYTES.scale(larger);
        return Unit.number(before / scale) + " → " + Unit.number(after / scale) + " " + Unit.BYTES.symbol(larger);
    }

    /** What a reader of the figures should know about the log that they come from. */
    public static List<String> caveats(Recording recording) {
        GcEvents gcEvents = recording.gcEvents();
        List<String> caveats = new ArrayList<>();
        if (gcEvents.unreadPauses() > 0) {
            caveats.add(Unit.counted(gcEvents.unreadPauses(), "pause line")
                    + " could not be understood, and the figures leave them out.");
        }
        if (gcEvents.droppedLines() > 0) {
            caveats.add("The JVM's asynchronous logging dropped " + Unit.counted(gcEvents.droppedLines(), "line")
                    + ", so collections may be missing.");
        }
        if (!gcEvents.isTimed()) {
            caveats.add(
                    "This log has no time stamps: its events are drawn a second apart, and rates are not available.");
        }
        if (!gcEvents.logsPauses() && gcEvents.size() > 0) {
            caveats.add("This log does not hold the pauses. With ZGC they need -Xlog:gc*.");
        }
        if (!recording.knowsPacing()) {
            caveats.add(
                    "This log does not hold Shenandoah's pacing, which needs -Xlog:gc*, so the time lost is not available.");
        }
        if (!gcEvents.logsPauses()
                && gcEvents.size() == 0
                && recording.samples().size() > 1) {
            caveats.add(
                    "The JVM wrote no GC log. An -Xlog:disable in an argument file turns it off: give that as a flag instead.");
        }
        gcEvents.marks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.MISSING)
                .forEach(mark -> caveats.add(mark.text() + " after " + Unit.SECONDS.format(mark.time())
                        + ": one of the rotated files was not opened. The figures leave that time out."));
        long restarts = gcEvents.marks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.RESTART)
                .count();
        if (restarts > 0) {
            caveats.add("The uptime starts again: this is the log of " + (restarts + 1)
                    + " JVMs, one after the other. The figures cover all; the JDK and collector are the first one's.");
        }
        return caveats;
    }
}
