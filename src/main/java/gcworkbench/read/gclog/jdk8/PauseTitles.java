package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvent.Kind;
import gcworkbench.model.gc.GcEvent.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes out the kind, name and cause of a pause. The names are those that later JDKs give the same pauses. */
final class PauseTitles {
    static final String INITIAL_MARK = "Initial Mark";
    static final String REMARK = "Remark";
    static final String CLEANUP = "Cleanup";

    private static final Pattern BRACKETED = Pattern.compile("\\(((?:[^()]|\\(\\))*+)\\)");
    private static final Set<String> G1_TYPES = Set.of("young", "mixed", "partial", "initial-mark");

    private final Map<String, GcEvent.Title[]> known = new HashMap<>();

    GcEvent.Title of(LoggedPause pause) {
        int variant =
                (pause.collectedOld ? 1 : 0) | (pause.copyingFailed ? 2 : 0) | (pause.concurrentModeFailed ? 4 : 0);
        GcEvent.Title[] variants = known.computeIfAbsent(
                pause.cmsPause.isEmpty() ? pause.heading : pause.cmsPause, heading -> new GcEvent.Title[8]);
        if (variants[variant] == null) {
            variants[variant] = read(pause);
        }
        return variants[variant];
    }

    private static GcEvent.Title read(LoggedPause pause) {
        String heading = pause.heading;
        List<String> details = BRACKETED
                .matcher(heading)
                .results()
                .map(match -> match.group(1))
                .toList();
        String cause = details.stream()
                .filter(detail -> !G1_TYPES.contains(detail) && !detail.startsWith("to-space"))
                .findFirst()
                .map(detail -> detail.equals("System") ? "System.gc()" : detail)
                .orElse("");
        boolean isG1 = heading.startsWith("GC pause");
        List<Trait> traits = new ArrayList<>();
        if (pause.copyingFailed) {
            traits.add(isG1 ? Trait.EVACUATION_FAILED : Trait.PROMOTION_FAILED);
        }
        if (pause.concurrentModeFailed) {
            traits.add(Trait.CONCURRENT_MODE_FAILURE);
        }
        Trait[] all = traits.toArray(Trait[]::new);
        String inCycle = nameInCycle(pause, cause);
        if (!inCycle.isEmpty()) {
            return new GcEvent.Title(Kind.CYCLE_PAUSE, inCycle, "", all);
        } else if (heading.startsWith("Full") || pause.collectedOld) {
            return new GcEvent.Title(Kind.FULL, "Full", cause, all);
        } else if (details.contains("mixed") || details.contains("partial")) {
            return new GcEvent.Title(Kind.MIXED, "Mixed", cause, all);
        }
        return new GcEvent.Title(
                Kind.YOUNG, details.contains("initial-mark") ? "Young (Concurrent Start)" : "Young", cause, all);
    }

    private static String nameInCycle(LoggedPause pause, String cause) {
        if (pause.heading.startsWith("GC remark") || cause.equals("CMS Final Remark")) {
            return REMARK;
        } else if (pause.heading.startsWith("GC cleanup")) {
            return CLEANUP;
        }
        return cause.equals("CMS Initial Mark") ? INITIAL_MARK : pause.cmsPause;
    }

    /** From words that only one collector writes, for a log with no details and no header. */
    static Optional<CollectorKind> collector(LoggedPause pause) {
        String heading = pause.heading;
        if (heading.startsWith("GC pause") || heading.startsWith("GC remark") || heading.startsWith("GC cleanup")) {
            return Optional.of(CollectorKind.G1);
        } else if (heading.contains("(CMS ")) {
            return Optional.of(CollectorKind.CMS);
        }
        return heading.contains("(Ergonomics)")
                ? Optional.of(CollectorKind.PARALLEL)
                : Optional.ofNullable(pause.collector);
    }
}
