package gcworkbench.analysis;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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
                + RecordingNames.workUnits(recording);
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
        String remarks = (event.humongousFreed() > 0
                        ? " It freed " + bytes(event.humongousFreed()) + " of humongous objects."
                        : "")
                + (event.title().has(GcEvent.Trait.EVACUATION_FAILED) ? " Evacuation failed." : "")
                + (event.title().has(GcEvent.Trait.PINNED) ? " Pinned regions stayed in place." : "");
        if (event.kind() == GcEvent.Kind.YOUNG && !Double.isNaN(event.promoted())) {
            return opening + (after.eden() < 1 ? "Eden emptied, " : "Eden kept " + bytes(after.eden()) + ", ")
                    + bytes(after.survivor()) + " survived, "
                    + (event.promoted() == 0 ? "nothing" : bytes(event.promoted())) + " moved to old." + remarks;
        }
        return opening + "The heap went from " + bytes(before.total()) + " to " + bytes(after.total())
                + (Double.isNaN(before.old())
                        ? ""
                        : ", old space from " + bytes(before.old()) + " to " + bytes(after.old()))
                + "." + remarks;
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

    /** What a reader of the figures should know about the source that they come from. */
    public static List<String> caveats(Recording recording) {
        // A JVM that has only just started has yet to write its log.
        boolean expectsPauses =
                recording.gcEvents().size() > 0 || recording.samples().size() > 1;
        return Stream.concat(
                        recording.warnings().sentences().stream(),
                        Stream.of(Data.TIME_STAMPS, Data.PAUSES, Data.PACING)
                                .filter(data -> !recording.isOnlyADump() && (data != Data.PAUSES || expectsPauses))
                                .flatMap(data -> recording.whyMissing(data).stream()))
                .toList();
    }
}
