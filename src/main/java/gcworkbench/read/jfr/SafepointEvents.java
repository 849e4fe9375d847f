package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Safepoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;

/** Gathers what held the program's threads up besides collections: safepoints, and ZGC's stalls. */
final class SafepointEvents {
    private static final class Gathered {
        String operation = "";
        double start = Double.POSITIVE_INFINITY;
        double end;
        double secondsToReach = Double.NaN;
    }

    private final EventClock clock;
    private final Map<Long, Gathered> safepoints = new HashMap<>();
    private final List<GcEvent> stalls = new ArrayList<>();

    SafepointEvents(EventHandlers handlers, EventClock clock) {
        this.clock = clock;
        handlers.on("SafepointBegin", event -> widen(event).secondsToReach = clock.end(event) - clock.start(event));
        handlers.on("SafepointEnd", this::widen);
        handlers.on("ExecuteVMOperation", event -> {
            if (event.getBoolean("safepoint")) {
                // An operation that is nested in another ends first, so the outer one's name stays.
                widen(event).operation = requireNonNullElse(event.getString("operation"), "");
            }
        });
        handlers.on("ZAllocationStall", this::readStall);
    }

    private Gathered widen(RecordedEvent event) {
        double start = clock.start(event);
        double end = clock.end(event);
        Gathered safepoint = safepoints.computeIfAbsent(event.getLong("safepointId"), id -> new Gathered());
        safepoint.start = Math.min(safepoint.start, start);
        safepoint.end = Math.max(safepoint.end, end);
        return safepoint;
    }

    private void readStall(RecordedEvent event) {
        RecordedThread thread = event.getThread();
        GcEvent.Title title = new GcEvent.Title(
                GcEvent.Kind.STALL,
                "Allocation Stall",
                GcCause.ALLOCATION_STALL,
                thread == null ? "" : requireNonNullElse(thread.getJavaName(), ""),
                Set.of());
        long micros = Math.round((clock.end(event) - clock.start(event)) * 1e6);
        stalls.add(new GcEvent(-1, title, clock.end(event), micros, null, null, Double.NaN, null));
    }

    /** Those so far, in no order. It forgets them. */
    List<Safepoint> takeSafepoints() {
        List<Safepoint> all = safepoints.values().stream()
                .map(each -> new Safepoint(each.operation, each.end, each.end - each.start, each.secondsToReach))
                .toList();
        safepoints.clear();
        return all;
    }

    /** Those so far, in no order. It forgets them. */
    List<GcEvent> takeStalls() {
        List<GcEvent> all = List.copyOf(stalls);
        stalls.clear();
        return all;
    }
}
