package gcworkbench.report.privacy;

import gcworkbench.experiment.Comparison;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.RunInfo;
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
        return includesAll ? comparison : Redactor.ofSummary(this).comparison(comparison);
    }

    /** What a picture's caption hides by default, with the values that are hidden. */
    public static Map<PrivateItem, List<String>> hiddenIn(Recording recording) {
        Redactor redactor = Redactor.ofSummary(DEFAULT);
        RunInfo info = recording.info();
        // No caption quotes the error output.
        redactor.info(info.ending()
                .map(end -> info.with(new Ending(end.outcome(), end.sentence(), "", end.exitCode())))
                .orElse(info));
        recording.warnings().sentences().forEach(redactor::sentence);
        return redactor.hidden();
    }

    public static Map<PrivateItem, List<String>> hiddenIn(Comparison comparison) {
        Redactor redactor = Redactor.ofSummary(DEFAULT);
        redactor.comparison(comparison);
        return redactor.hidden();
    }
}
