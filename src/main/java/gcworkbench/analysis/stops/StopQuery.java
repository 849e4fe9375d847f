package gcworkbench.analysis.stops;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.units.Quantities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Which events to list, and in which order. Running it takes time in proportion to the events in the range, and 12 bytes for each.
 *
 * @param filter words that must all be in the kind, name or cause; a GC's number; or a least length, such as >50ms
 */
public record StopQuery(TimeRange range, Subject subject, String filter, Order order, boolean descending) {
    /** What sort of events are listed. They are kept apart, since only stops hold up every thread. */
    public enum Subject {
        STOPS("Stops", GcEvent.Kind::isStop),
        CYCLES("Concurrent cycles", kind -> kind == GcEvent.Kind.CONCURRENT),
        STALLS("Stalls and pacing", GcEvent.Kind::isDelay);

        private final String label;
        private final Predicate<GcEvent.Kind> kinds;

        Subject(String label, Predicate<GcEvent.Kind> kinds) {
            this.label = label;
            this.kinds = kinds;
        }

        public static Subject of(GcEvent.Kind kind) {
            return Arrays.stream(values())
                    .filter(subject -> subject.kinds.test(kind))
                    .findFirst()
                    .orElseThrow();
        }

        public String label() {
            return label;
        }
    }

    /** What the list is sorted by. Equal events stay in the order of time. */
    public enum Order {
        TIME,
        NUMBER,
        KIND,
        CAUSE,
        DURATION,
        HEAP
    }

    /** Throws {@link BadValueException} if the filter's length cannot be read. */
    public int[] rows(GcEvents events) {
        IdentityHashMap<GcEvent.Title, Boolean> wanted = new IdentityHashMap<>();
        List<String> words = new ArrayList<>();
        IntStream rows = events.rows(range);
        for (String word : filter.toLowerCase(Locale.ROOT)
                .replaceAll("(?<=[<>]) +|(?<=\\d) +(?=m?s\\b)", "")
                .split("\\s+")) {
            if (word.matches("[<>].+")) {
                double millis = Quantities.time(word.substring(1) + (word.matches(".*\\d") ? "ms" : ""))
                                .toNanos()
                        / 1e6;
                int sign = word.startsWith(">") ? 1 : -1;
                rows = rows.filter(row -> sign * (events.millis(row) - millis) > 0);
            } else if (word.matches("\\d[\\d,]{0,10}")) {
                long id = Long.parseLong(word.replace(",", ""));
                rows = rows.filter(row -> events.id(row) == id);
            } else {
                words.add(word.replaceFirst("^[<>]", ""));
            }
        }
        return sorted(
                events,
                rows.filter(row -> wanted.computeIfAbsent(events.title(row), title -> matches(title, words)))
                        .toArray());
    }

    private boolean matches(GcEvent.Title title, List<String> words) {
        String text = (title.kind().label() + " " + title.name() + " " + title.causeText()).toLowerCase(Locale.ROOT);
        return subject.kinds.test(title.kind()) && words.stream().allMatch(text::contains);
    }

    /** A safepoint's name is its operation, which is also why it happened. */
    public static String kindText(GcEvent.Title title) {
        return title.kind() == GcEvent.Kind.SAFEPOINT ? title.kind().label() : title.name();
    }

    public static String causeText(GcEvent.Title title) {
        return title.kind() == GcEvent.Kind.SAFEPOINT ? title.name() : title.causeText();
    }

    /** Each key and its row share one long, so that millions are sorted without an object. */
    private int[] sorted(GcEvents events, int[] rows) {
        IntUnaryOperator key = switch (order) {
            case TIME -> row -> row;
            case NUMBER -> events::id;
            case KIND -> rank(events, rows, StopQuery::kindText);
            case CAUSE -> rank(events, rows, StopQuery::causeText);
            case DURATION -> row -> orderedBits(events.millis(row));
            case HEAP ->
                row -> {
                    HeapUse after = events.event(row).after();
                    return orderedBits(after == null ? Double.NaN : after.total());
                };
        };
        long[] keyed = new long[rows.length];
        Arrays.setAll(
                keyed,
                index -> (((descending ? -1L : 1L) * key.applyAsInt(rows[index])) << Integer.SIZE) | rows[index]);
        Arrays.sort(keyed);
        Arrays.setAll(rows, index -> (int) keyed[index]);
        return rows;
    }

    /** The bits of floats that are not negative rise with their values. What is unknown comes before all. */
    private static int orderedBits(double value) {
        return value >= 0 ? Float.floatToIntBits((float) value) : -1;
    }

    private static IntUnaryOperator rank(GcEvents events, int[] rows, Function<GcEvent.Title, String> text) {
        IdentityHashMap<GcEvent.Title, Integer> ranks = new IdentityHashMap<>();
        Arrays.stream(rows).forEach(row -> ranks.putIfAbsent(events.title(row), 0));
        List<String> texts =
                ranks.keySet().stream().map(text).distinct().sorted().toList();
        ranks.replaceAll((title, any) -> Collections.binarySearch(texts, text.apply(title)));
        return row -> requireNonNull(ranks.get(events.title(row)));
    }
}
