package gcworkbench.read.gclog.unified;

import gcworkbench.model.gc.CollectorKind;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells the collector from the line that names it or, in a log that has lost that, from words that only it uses. */
final class CollectorWords {
    private static final Map<String, CollectorKind> ANNOUNCEMENTS = Map.of(
            "Using Serial", CollectorKind.SERIAL,
            "Using Parallel", CollectorKind.PARALLEL,
            "Using G1", CollectorKind.G1,
            "Using The Z Garbage Collector", CollectorKind.ZGC,
            "Using Shenandoah", CollectorKind.SHENANDOAH,
            "Using Epsilon", CollectorKind.EPSILON,
            "Using Epsilon GC", CollectorKind.EPSILON,
            "Using Concurrent Mark Sweep", CollectorKind.CMS);

    /** How the names of pauses, of concurrent phases and of safepoint operations begin. */
    private static final Map<CollectorKind, String> OWN_WORDS = Map.of(
            CollectorKind.G1,
            "G1|.*\\(G1 |Young \\((Normal|Concurrent Start|Prepare Mixed|Mixed)\\)|Mixed|Cleanup|Initial Mark \\("
                    + "|(Mark |Undo )?Cycle|Mark From Roots|Scan Root Regions",
            CollectorKind.PARALLEL,
            "Parallel|Full \\(Ergonomics",
            CollectorKind.SERIAL,
            "Serial",
            CollectorKind.CMS,
            "CMS|Initial Mark$|Sweep|Abortable Preclean",
            CollectorKind.ZGC,
            "[XZ](Mark|Relocate)|Mark (Start|End)|Relocate",
            CollectorKind.SHENANDOAH,
            "Shenandoah|(Init|Final) (Mark|Update|Evac|Roots)|Degenerated|marking|evacuation|cleanup");

    private CollectorWords() {}

    static @Nullable CollectorKind announced(String message) {
        return ANNOUNCEMENTS.get(message);
    }

    static Optional<CollectorKind> thatSays(String words) {
        return OWN_WORDS.entrySet().stream()
                .filter(own -> words.matches("(?:" + own.getValue() + ").*"))
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst();
    }
}
