package gcworkbench.experiment;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.StopDetails;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What a run's pauses of each kind spent their time on, as the mean for one pause. Means add up, unlike medians. */
public final class PauseParts {
    /** Reading a pause's phases takes I/O, so an even sample of each kind stands for all. */
    private static final int SAMPLE = 200;

    /** What is measured of a kind of pause. */
    public enum Measure {
        COUNT,
        COPIED_BYTES,
        MILLIS
    }

    /**
     * A kind of pause.
     *
     * @param name which pause of a concurrent cycle it is, such as "Remark"; otherwise empty
     */
    public record Kind(GcEvent.Kind kind, String name) {
        public static final Comparator<Kind> ORDER =
                Comparator.comparing(Kind::kind).thenComparing(Kind::name);

        static Kind of(GcEvent.Title title) {
            return new Kind(
                    title.kind(),
                    title.kind() == GcEvent.Kind.CYCLE_PAUSE ? title.name().replace("Pause ", "") : "");
        }

        public String label() {
            return name.isEmpty() ? kind.label() : name;
        }
    }

    /**
     * One number about a kind of pause.
     *
     * @param phase a phase's name after those of the phases that hold it; empty for the whole pause
     */
    public record Part(Kind kind, Measure measure, List<String> phase) {
        public Part(Kind kind, Measure measure) {
            this(kind, measure, List.of());
        }
    }

    private PauseParts() {}

    static Map<Part, Double> of(GcEvents events, TimeRange range, boolean withPhases) throws IOException {
        Map<Kind, IntStream.Builder> rowsByKind = new TreeMap<>(Kind.ORDER);
        Map<GcEvent.Title, Kind> kinds = new HashMap<>();
        events.rows(range)
                .filter(row -> events.title(row).kind().isPause() && !Double.isNaN(events.millis(row)))
                .forEach(row -> rowsByKind
                        .computeIfAbsent(kinds.computeIfAbsent(events.title(row), Kind::of), any -> IntStream.builder())
                        .add(row));
        Map<Part, Double> parts = new LinkedHashMap<>();
        for (Map.Entry<Kind, IntStream.Builder> entry : rowsByKind.entrySet()) {
            Kind kind = entry.getKey();
            int[] rows = entry.getValue().build().toArray();
            int count = Math.min(SAMPLE, rows.length);
            List<StopDetails> sample = !withPhases
                    ? List.of()
                    : events.details(IntStream.range(0, count)
                            .mapToObj(index -> rows[(int) ((long) index * rows.length / count)])
                            .toList());
            parts.put(new Part(kind, Measure.COUNT), (double) rows.length);
            sample.stream()
                    .mapToDouble(StopDetails::copiedBytes)
                    .filter(Double::isFinite)
                    .average()
                    .ifPresent(bytes -> parts.put(new Part(kind, Measure.COPIED_BYTES), bytes));
            parts.put(
                    new Part(kind, Measure.MILLIS),
                    IntStream.of(rows).mapToDouble(events::millis).sum() / rows.length);
            sample.forEach(details -> addPhases(kind, details.phases(), count, parts));
        }
        return parts;
    }

    private static void addPhases(Kind kind, List<Phase> phases, int pauses, Map<Part, Double> parts) {
        List<String> path = new ArrayList<>();
        for (Phase phase : phases) {
            path.subList(Math.min(phase.depth(), path.size()), path.size()).clear();
            // Thousands of runs have the same few names.
            path.add(phase.name().intern());
            if (Double.isFinite(phase.millis())) {
                parts.merge(new Part(kind, Measure.MILLIS, List.copyOf(path)), phase.millis() / pauses, Double::sum);
            }
        }
    }
}
