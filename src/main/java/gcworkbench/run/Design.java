package gcworkbench.run;

import gcworkbench.analysis.Comparison;
import gcworkbench.workload.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Param;
import gcworkbench.workload.Quantities;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The variants of an experiment: every combination of the values that are varied. */
public record Design(List<Candidate> candidates) {
    public static final int MAX_VARIANTS = 100;
    public static final int MAX_REPEATS = 200;
    public static final int DEFAULT_REPEATS = 5;

    /** One thing that is varied: a key of the draft, and its texts. Sets of flags are added to the draft's own. */
    public record Axis(String key, List<String> texts) {
        /** From such as "serial,g1" or "1,000; 2,000". A semicolon lets the values have commas. */
        public static Axis of(String key, String list) {
            if (!list.contains(";") && list.matches(".*\\d,0\\d\\d\\b.*")) {
                throw new BadValueException(
                        "\"" + list
                                + "\" is ambiguous: here a comma separates values. Leave out the commas that mark thousands, or separate the values with semicolons.");
            }
            List<String> texts = Arrays.stream(list.split(list.contains(";") ? ";" : ","))
                    .map(String::strip)
                    .filter(text -> !text.isEmpty())
                    .toList();
            return new Axis(key, texts.isEmpty() ? List.of("") : texts);
        }

        Draft apply(Draft draft, String text) {
            return key.equals(Draft.FLAGS) ? draft.withMoreFlags(text) : draft.with(key, text);
        }

        String label(String text) {
            return switch (key) {
                case Draft.FLAGS -> text.isBlank() ? "no flags" : text.strip();
                case Draft.JDK -> "JDK " + text;
                case Draft.COLLECTOR, Draft.HEAP -> text;
                default -> key + "=" + text;
            };
        }
    }

    /** A variant, which has no spec if it was refused. */
    public record Candidate(String label, Plan plan) {
        String refusal() {
            return String.join(" ", plan.problems().values());
        }
    }

    /**
     * A variant that the JDK or the scenario cannot run stays in, to be reported. A value that cannot be read throws
     * {@link BadValueException}, as does having no variant left to run.
     */
    public static Design of(Draft base, List<Axis> axes, Planner.JdkSource jdks) {
        Map<String, Axis> byKey = new LinkedHashMap<>();
        long count = 1;
        for (Axis axis : axes) {
            check(axis, base);
            if (byKey.put(axis.key(), axis) != null) {
                throw new BadValueException(axis.key() + " is varied twice. List all its values in one place.");
            }
            count = Math.min(count * axis.texts().size(), MAX_VARIANTS + 1);
        }
        if (count > MAX_VARIANTS) {
            throw new BadValueException("That makes more than " + MAX_VARIANTS + " variants. Vary less at a time.");
        }
        List<Map.Entry<String, Draft>> drafts = List.of(Map.entry("", base.forMeasuring()));
        for (Axis axis : axes) {
            drafts = drafts.stream()
                    .flatMap(sofar -> axis.texts().stream()
                            .map(text -> Map.entry(
                                    axis.texts().size() == 1
                                            ? sofar.getKey()
                                            : sofar.getKey()
                                                    + (sofar.getKey().isEmpty() ? "" : " · ")
                                                    + axis.label(text),
                                    axis.apply(sofar.getValue(), text))))
                    .toList();
        }
        List<String> labels = Comparison.distinctLabels(drafts.stream()
                .map(entry -> entry.getKey().isEmpty() ? base.scenario() : entry.getKey())
                .toList());
        List<Candidate> candidates = new ArrayList<>();
        drafts.forEach(entry ->
                candidates.add(new Candidate(labels.get(candidates.size()), Planner.plan(entry.getValue(), jdks))));
        boolean variesHeap = axes.stream()
                .anyMatch(axis -> axis.key().equals(Draft.HEAP) && axis.texts().size() > 1);
        if (variesHeap
                && candidates.stream()
                        .flatMap(candidate -> Stream.ofNullable(candidate.plan().spec()))
                        .allMatch(spec -> spec.jvm().heapBytes() == 0)
                && candidates.get(0).plan().spec() != null) {
            throw new BadValueException(
                    "The -Xmx among the flags would give every variant the same heap. Leave it out to vary the heap.");
        }
        if (candidates.stream().allMatch(candidate -> candidate.plan().spec() == null)) {
            candidates.get(0).plan().require();
        }
        return new Design(candidates);
    }

    /** A slip of the keyboard should stop the experiment before it has taken an hour. */
    private static void check(Axis axis, Draft base) {
        List<Param<?>> params = Catalogue.params(base.scenario());
        for (String text : axis.texts()) {
            switch (axis.key()) {
                case Draft.JDK -> {}
                case Draft.FLAGS -> JvmFlags.read(text);
                case Draft.COLLECTOR -> Planner.given(text).ifPresent(Collector::named);
                case Draft.HEAP -> Planner.given(text).ifPresent(Planner::heapBytes);
                default -> Values.read(params, Map.of(axis.key(), text));
            }
        }
    }

    /** With a twin of the first variant after it, which shows how much of a difference is only noise. */
    public Design withFirstTwice() {
        List<Candidate> more = new ArrayList<>(candidates);
        more.add(
                1,
                new Candidate(
                        candidates.get(0).label() + " again", candidates.get(0).plan()));
        return new Design(more);
    }

    public static int repeats(String text) {
        long repeats = Quantities.count(text);
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new BadValueException("The repeats must be from 1 to " + Unit.number(MAX_REPEATS) + ".");
        }
        return (int) repeats;
    }
}
