package gcworkbench.analysis.memory;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.Metaspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** Finds the OutOfMemoryErrors of a recording: those that it names, and those that its collections give away. */
public final class MemoryFailures {
    /** What ran out. */
    public enum Space {
        HEAP,
        METASPACE,
        DIRECT,
        /** Threads or native memory, or the source does not tell. */
        OTHER;

        static Space of(String message) {
            String words = message.toLowerCase(Locale.ROOT);
            if (words.contains("metaspace") || words.contains("class space")) {
                return METASPACE;
            } else if (words.contains("direct")) {
                return DIRECT;
            }
            return words.contains("heap") || words.contains("overhead limit") ? HEAP : OTHER;
        }
    }

    /** {@code inferred} if no error was seen, but the JVM's last try to free memory failed. */
    public record Failure(double time, Space space, boolean inferred) {}

    /** Collections for one allocation follow each other at once. */
    private static final double LONGEST_GAP_SECONDS = 0.02;

    private static final int LONGEST_SERIES = 6;
    private static final double MOSTLY_FULL = 0.75;
    private static final double BRIM = 0.95;
    private static final double NEXT_TO_NOTHING = 4096;
    private static final double HALF_A_SMALL_REGION = 512 * 1024;
    private static final int FIRST_SERIAL_WITH_ONE_TRY = 23;

    private MemoryFailures() {}

    /** In the order of time. */
    public static List<Failure> of(Recording recording, TimeRange range) {
        GcEvents events = recording.gcEvents();
        List<Failure> failures = new ArrayList<>();
        events.outOfMemoryErrors()
                .forEach(error -> failures.add(new Failure(error.time(), Space.of(error.message()), false)));
        recording
                .ending()
                .filter(ending -> recording.info().ranOutOfMemory())
                .ifPresent(ending ->
                        failures.add(new Failure(recording.range().to(), Space.of(ending.sentence()), false)));
        events.rows(range, OldCollections::isForcedFull).forEach(row -> {
            boolean forClasses = events.title(row).cause() == GcCause.METASPACE;
            if (forClasses ? unloadedNothing(events, row) : freedNothing(recording, row)) {
                failures.add(new Failure(events.end(row), forClasses ? Space.METASPACE : Space.HEAP, true));
            }
        });
        return failures.stream()
                .filter(failure -> range.contains(failure.time()))
                .sorted(Comparator.comparingDouble(Failure::time))
                .toList();
    }

    /**
     * Whether memory never ran out, although a full collection left the heap full to the brim, because the next freed most of it.
     * That is how soft references go: a program's own peak seldom comes so close and survives.
     */
    public static boolean wasSavedByClearing(Recording recording, TimeRange range) {
        List<HeapUse> left = recording
                .gcEvents()
                .events(range, OldCollections::isForcedFull)
                .map(GcEvent::after)
                .filter(Objects::nonNull)
                .toList();
        return IntStream.range(1, left.size())
                        .anyMatch(index -> left.get(index - 1).total()
                                        >= BRIM * left.get(index - 1).committed()
                                && left.get(index).total() < left.get(index - 1).total() / 2)
                && of(recording, range).isEmpty();
    }

    private static boolean unloadedNothing(GcEvents events, int row) {
        if (!events.title(row).has(GcEvent.Trait.LAST_RESORT)) {
            return false;
        }
        Track<Metaspace> metaspace = events.metaspace();
        int last = metaspace.countUpTo(events.end(row)) - 1;
        return last > 0
                && metaspace.series(Metaspace.TOTAL).get(last - 1)
                                - metaspace.series(Metaspace.TOTAL).get(last)
                        < NEXT_TO_NOTHING;
    }

    /**
     * When a full collection has not made room for an allocation, the JVM runs another that also clears soft references.
     * If that one frees nothing more, it throws the error. Few logs say which is which, but nothing is allocated between the two.
     */
    private static boolean freedNothing(Recording recording, int row) {
        GcEvents events = recording.gcEvents();
        JvmInfo jvm = recording.jvm();
        boolean isLastTry = events.title(row).has(GcEvent.Trait.LAST_RESORT)
                || (jvm.uses(CollectorKind.SERIAL) && jvm.feature() >= FIRST_SERIAL_WITH_ONE_TRY);
        if (!isLastTry && !followsAnotherAtOnce(events, row)) {
            return false;
        }
        GcEvent last = recording.gcEvents().event(row);
        HeapUse left = last.after();
        if (left == null) {
            return false;
        }
        boolean isFull = !(left.total() < MOSTLY_FULL * left.committed());
        // G1 needs a whole region, and the others can use every byte.
        double little = Math.max(
                (isFull ? 0.001 : 0.05) * left.committed(),
                recording.jvm().uses(CollectorKind.G1) ? HALF_A_SMALL_REGION : 0);
        List<GcEvent> tries = triesBefore(recording, row, isFull).stream()
                .takeWhile(earlier -> Math.abs(requireNonNull(earlier.after()).total() - left.total()) < little)
                .toList();
        long whole = tries.stream()
                .filter(earlier -> OldCollections.isForcedFull(earlier.title()))
                .count();
        return isLastTry ? !tries.isEmpty() : whole >= (jvm.uses(CollectorKind.SHENANDOAH) ? 2 : 1);
    }

    /** A first test that makes no objects, since a log may have a million full collections. */
    private static boolean followsAnotherAtOnce(GcEvents events, int row) {
        for (int earlier = row - 1; earlier >= Math.max(0, row - LONGEST_SERIES); earlier--) {
            if (events.end(earlier + 1) - events.millis(earlier + 1) / 1e3 - events.end(earlier)
                    >= LONGEST_GAP_SECONDS) {
                return false;
            } else if (OldCollections.isForcedFull(events.title(earlier))) {
                return true;
            }
        }
        return false;
    }

    /** The pauses just before this one, latest first, after none of which the application got any memory. */
    private static List<GcEvent> triesBefore(Recording recording, int row, boolean isFull) {
        GcEvents events = recording.gcEvents();
        // These two reach a full collection only through lesser ones, so that two in a row are for the same allocation.
        boolean escalates =
                recording.jvm().uses(CollectorKind.G1) || recording.jvm().uses(CollectorKind.SHENANDOAH);
        List<GcEvent> tries = new ArrayList<>();
        GcEvent later = events.event(row);
        for (int earlierRow = row - 1; earlierRow >= Math.max(0, row - LONGEST_SERIES); earlierRow--) {
            if (events.title(earlierRow).kind().isStop()) {
                GcEvent earlier = events.event(earlierRow);
                HeapUse after = earlier.after();
                HeapUse next = later.before();
                if (after == null
                        || next == null
                        || earlier.title().cause().isRequest()
                        || !(later.start() - earlier.end() < LONGEST_GAP_SECONDS)) {
                    break;
                }
                // The others also collect back to back while they still free a little, which sizes in whole MiB do not
                // show.
                boolean isExact = !isFull || !Double.isNaN(after.old());
                if (!(escalates
                        ? OldCollections.isForcedFull(earlier.title())
                        : isExact && next.total() - after.total() < NEXT_TO_NOTHING)) {
                    break;
                }
                tries.add(earlier);
                later = earlier;
            }
        }
        return tries;
    }
}
