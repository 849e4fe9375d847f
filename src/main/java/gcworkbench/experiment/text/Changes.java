package gcworkbench.experiment.text;

import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.setup.Fact;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.workload.Collector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Says what changed in the set-up from the baseline to a variant, such as "with Serial instead of G1". */
final class Changes {
    private Changes() {}

    /** Empty if nothing is known to differ. */
    static String of(Comparison comparison, Variant variant) {
        Set<Fact> changed = EnumSet.noneOf(Fact.class);
        for (Fact fact : Fact.values()) {
            List<Setting> before = comparison.baseline().settings(fact);
            List<Setting> after = variant.settings(fact);
            if (!before.isEmpty() && !after.isEmpty() && !Set.copyOf(before).equals(Set.copyOf(after))) {
                changed.add(fact);
            }
        }
        // These follow from another change, or are no part of the set-up.
        changed.remove(Fact.FILE);
        if (changed.contains(Fact.JDK)) {
            changed.removeAll(Set.of(Fact.JVM_BUILD, Fact.JDK_HOME));
        }
        if (changed.contains(Fact.SCENARIO)) {
            changed.remove(Fact.PARAMETERS);
        }
        if (changed.contains(Fact.PARAMETERS)) {
            changed.remove(Fact.CODE);
        }
        List<String> parts = new ArrayList<>();
        for (Fact fact : changed) {
            parts.add(change(comparison, fact, comparison.baseline().settings(fact), variant.settings(fact), changed));
        }
        parts.removeIf(String::isEmpty);
        return Conclusion.list(parts);
    }

    private static String change(
            Comparison comparison, Fact fact, List<Setting> before, List<Setting> after, Set<Fact> changed) {
        boolean byWord = before.size() == 1
                && after.size() == 1
                && (fact == Fact.FLAGS
                        || (fact == Fact.PARAMETERS && after.get(0).kind() != Setting.Kind.PROGRAM));
        if (byWord) {
            return changedWords(comparison, fact, before.get(0), after.get(0), changed.contains(Fact.COLLECTOR));
        }
        String from = comparison.text(before);
        String to = comparison.text(after);
        return switch (fact) {
            case CODE -> "with another build of the program";
            case JVM_BUILD -> "with another build of the JVM";
            case JDK_HOME -> "with the JDK in another folder";
            case FOLDER -> "in another folder";
            case SYSTEM -> "on another operating system or kernel";
            case CORES -> "on " + to + " cores instead of " + from;
            case SPEED -> "at a speed of " + to + " instead of " + from;
            case DURATION -> "with a duration of " + to + " instead of " + from;
            default -> instead(to, from);
        };
    }

    private static String changedWords(
            Comparison comparison, Fact fact, Setting before, Setting after, boolean collectorIsNamed) {
        List<String> removed = words(fact, before);
        List<String> added = words(fact, after);
        added.removeAll(words(fact, before));
        removed.removeAll(words(fact, after));
        if (collectorIsNamed) {
            List<String> selecting = Arrays.stream(Collector.values())
                    .flatMap(collector -> collector.flags().stream())
                    .toList();
            added.removeAll(selecting);
            removed.removeAll(selecting);
        }
        String to = comparison.text(List.of(after.withValue(ShellWords.join(added))));
        String from = comparison.text(List.of(before.withValue(ShellWords.join(removed))));
        if (added.isEmpty()) {
            return removed.isEmpty() ? "" : "without " + from;
        }
        return removed.isEmpty() ? "with " + to : instead(to, from);
    }

    private static List<String> words(Fact fact, Setting setting) {
        if (fact == Fact.FLAGS) {
            return new ArrayList<>(
                    setting.kind() == Setting.Kind.FLAGS ? ShellWords.split(setting.value()) : List.of());
        }
        return new ArrayList<>(List.of(setting.value().split(" ")));
    }

    /** The two read alike if they differ only in what is hidden. */
    private static String instead(String to, String from) {
        return to.equals(from) ? "with another value in " + to : "with " + to + " instead of " + from;
    }
}
