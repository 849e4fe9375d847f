package gcworkbench.model.gc;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Tells the safepoints in which GC pauses ran from those that are stops in their own right. */
final class SafepointMatcher {
    /** A log store's time stamps can be this late, so the order of the lines counts for more than their times. */
    private static final double STAMP_SECONDS = 1;

    private static final double ROUNDING_MILLIS = 0.1;

    /** These may collect first, and then keep the threads stopped for work of their own. */
    private static final Map<String, GcCause> COLLECTING_OPERATIONS =
            Map.of("HeapDumper", GcCause.HEAP_DUMP, "GC_HeapInspection", GcCause.HEAP_INSPECTION);

    private final GcEvents events;
    private final Map<String, GcEvent.Title> titles = new HashMap<>();
    private int matchedRows;

    SafepointMatcher(GcEvents events) {
        this.events = events;
    }

    /** The pauses that ran in the safepoint have been added. Returns whether it became an event. */
    boolean add(Safepoint safepoint) {
        int first = -1;
        int last = -1;
        for (int row = events.size() - 1;
                row >= matchedRows && events.end(row) >= safepoint.start() - STAMP_SECONDS;
                row--) {
            if (events.title(row).kind().isPause()
                    && events.millis(row) <= safepoint.seconds() * 1e3 + ROUNDING_MILLIS
                    && (last < 0 || events.end(row) > safepoint.start())) {
                first = row;
                last = Math.max(last, row);
            }
        }
        String operation = first < 0 ? safepoint.operation() : operationAround(safepoint, first);
        boolean isEvent = first < 0 || COLLECTING_OPERATIONS.containsKey(operation);
        if (isEvent) {
            GcEvent.Title title = titles.computeIfAbsent(operation, SafepointMatcher::title);
            long micros = Math.round(safepoint.seconds() * 1e6);
            events.add(new GcEvent(-1, title, safepoint.end(), micros, null, null, Double.NaN, null), 0);
        } else {
            // Rounded time stamps must not make the safepoint stick out further than it did.
            double start = Math.min(
                    Math.max(safepoint.start(), events.end(last) - safepoint.seconds()),
                    events.end(first) - events.millis(first) / 1e3);
            events.stopped().addSafepointOfPause(start, start + safepoint.seconds());
        }
        events.costs().setTimeToSafepoint(isEvent ? events.size() - 1 : first, safepoint.secondsToReach());
        matchedRows = events.size();
        return isEvent;
    }

    private String operationAround(Safepoint safepoint, int pause) {
        if (safepoint.operation().isEmpty()) {
            for (Map.Entry<String, GcCause> known : COLLECTING_OPERATIONS.entrySet()) {
                if (known.getValue() == events.title(pause).cause()) {
                    return known.getKey();
                }
            }
        }
        return safepoint.operation();
    }

    private static GcEvent.Title title(String operation) {
        return new GcEvent.Title(
                GcEvent.Kind.SAFEPOINT,
                operation.isEmpty() ? GcEvent.Kind.SAFEPOINT.label() : operation,
                COLLECTING_OPERATIONS.getOrDefault(operation, GcCause.OTHER),
                "",
                Set.of());
    }
}
