package gcworkbench.experiment;

import gcworkbench.experiment.setup.Fact;
import gcworkbench.experiment.setup.Label;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts runs that were recorded earlier into the variants of a comparison. Copies of one run count once. */
public final class Grouping {
    private Grouping() {}

    /** Runs with the same set-up are repeats. If all have the same, each is a variant, unless they are too many to show. */
    public static Comparison bySetUp(List<MeasuredRun> given, double warmUpSeconds) {
        List<String> notes = new ArrayList<>(warmUpNotes(warmUpSeconds));
        List<MeasuredRun> runs = withoutCopies(given, notes);
        Collection<List<MeasuredRun>> groups = runs.stream()
                .collect(Collectors.groupingBy(
                        run -> run.setUp().map(Object.class::cast).orElse(run),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
        List<List<MeasuredRun>> repeats = groups.size() > 1 || runs.size() > ExperimentMatrix.MAX_VARIANTS
                ? List.copyOf(groups)
                : runs.stream().map(List::of).toList();
        boolean oneJdk = runs.stream()
                        .filter(MeasuredRun::hasStarted)
                        .map(run -> run.facts().get(Fact.JDK))
                        .distinct()
                        .count()
                <= 1;
        List<Label> labels = Label.distinct(
                repeats.stream().map(group -> group.get(0).name(!oneJdk)).toList());
        List<Variant> variants = new ArrayList<>();
        repeats.forEach(group -> variants.add(new Variant(labels.get(variants.size()), "", group)));
        return new Comparison(variants, List.of(), notes);
    }

    /** Two groups that the user has chosen, whatever their set-ups. */
    public static Comparison ofSides(List<MeasuredRun> baseline, List<MeasuredRun> candidate, double warmUpSeconds) {
        List<String> notes = new ArrayList<>(warmUpNotes(warmUpSeconds));
        List<MeasuredRun> before = withoutCopies(baseline, notes);
        List<MeasuredRun> after = withoutCopies(candidate, notes);
        long shared = before.size()
                + after.size()
                - Stream.concat(before.stream(), after.stream())
                        .map(MeasuredRun::fingerprint)
                        .distinct()
                        .count();
        if (shared > 0) {
            notes.add("The two sides have " + Unit.counted(shared, "run") + " in common, which hides a difference.");
        }
        return new Comparison(
                List.of(new Variant(Label.of("baseline"), "", before), new Variant(Label.of("candidate"), "", after)),
                List.of(),
                notes);
    }

    static List<String> warmUpNotes(double seconds) {
        return seconds > 0
                ? List.of("A warm-up of " + Unit.SECONDS.format(seconds) + " is left out of each run.")
                : List.of();
    }

    private static List<MeasuredRun> withoutCopies(List<MeasuredRun> runs, List<String> notes) {
        Set<MeasuredRun.Fingerprint> seen = new HashSet<>();
        List<MeasuredRun> distinct =
                runs.stream().filter(run -> seen.add(run.fingerprint())).toList();
        int copies = runs.size() - distinct.size();
        if (copies > 0) {
            notes.add("A run that was given more than once counts once: " + copies
                    + (copies == 1 ? " copy was" : " copies were") + " left out.");
        }
        return distinct;
    }
}
