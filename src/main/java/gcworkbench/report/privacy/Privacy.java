package gcworkbench.report.privacy;

import gcworkbench.experiment.Comparison;
import gcworkbench.model.Recording;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The user's choice of the private items that an export may hold. */
public record Privacy(boolean includesAll, Set<PrivateItem> included) {
    /** For whatever is made for sharing, unless the user says otherwise. */
    public static final Privacy DEFAULT = new Privacy(false, Set.of());

    /** For what is the user's own, such as what {@code run} prints. */
    public static final Privacy WHOLE = new Privacy(true, Set.of());

    public Privacy {
        included = Set.copyOf(included);
    }

    public boolean includes(PrivateItem item) {
        return includesAll || included.contains(item);
    }

    public Privacy including(Collection<PrivateItem> more) {
        Set<PrivateItem> all = new HashSet<>(included);
        all.addAll(more);
        return new Privacy(includesAll, all);
    }

    /** The same measurements, described without what is hidden. */
    public Recording apply(Recording recording) {
        return includesAll ? recording : Redactor.ofSummary(this).recording(recording);
    }

    /** The same figures and verdicts, described without what is hidden. */
    public Comparison apply(Comparison comparison) {
        if (includesAll) {
            return comparison;
        }
        // The first pass finds the values that differ, which the second then numbers.
        Redactor redactor = Redactor.ofSummary(this);
        redact(comparison, redactor);
        return redact(comparison, redactor.numbering());
    }

    /** What captions and summaries hide by default, with the values that are hidden. */
    public static Map<PrivateItem, List<String>> hiddenIn(Recording recording) {
        Redactor redactor = Redactor.ofSummary(DEFAULT);
        redactor.recording(recording);
        return redactor.hidden();
    }

    public static Map<PrivateItem, List<String>> hiddenIn(Comparison comparison) {
        Redactor redactor = Redactor.ofSummary(DEFAULT);
        redact(comparison, redactor);
        return redactor.hidden();
    }

    private static Comparison redact(Comparison comparison, Redactor redactor) {
        Comparison shown = comparison.shownThrough(redactor::setting);
        // Facts pass through the redactor only when they are asked for, and it must have met them all.
        shown.shared();
        shown.differences();
        return shown;
    }
}
