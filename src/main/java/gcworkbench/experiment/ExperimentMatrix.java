package gcworkbench.experiment;

import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.JvmFlags;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunValidator;
import gcworkbench.plan.ValidatedRun;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Param;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The variants of an experiment: every combination of the values that are varied. */
public record ExperimentMatrix(List<Candidate> candidates) {
    public static final int MAX_VARIANTS = 100;
    public static final int MAX_REPEATS = 200;
    public static final int DEFAULT_REPEATS = 5;

    /** One thing that is varied: a key of {@link RunInput}, and its values. Sets of flags are added to the input's own. */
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

        RunInput apply(RunInput input, String text) {
            return key.equals(RunInput.FLAGS) ? input.withMoreFlags(text) : input.with(key, text);
        }

        Setting setting(String text) {
            Setting.Kind kind = switch (key) {
                case RunInput.FLAGS -> Setting.Kind.FLAGS;
                case RunInput.JDK -> Setting.Kind.JDK;
                case RunInput.HEAP -> Setting.Kind.HEAP;
                case RunInput.COLLECTOR -> Setting.Kind.PLAIN;
                case RunInput.ARGUMENTS -> Setting.Kind.PROGRAM;
                case RunInput.FOLDER -> Setting.Kind.FOLDER;
                default -> Setting.Kind.PARAMETER;
            };
            return new Setting(kind, key, text);
        }
    }

    /** A variant that is still to be run. It has no spec if it was refused. */
    public record Candidate(Label name, ValidatedRun validated) {
        /** The workload of a spec in another JVM, with no speed limit and no checkpoints. */
        static Candidate of(Label name, RunSpec spec, JvmSetup jvm) {
            RunSpec changed = new RunSpec(
                    spec.scenario(),
                    spec.preset(),
                    spec.values(),
                    spec.program(),
                    jvm,
                    0,
                    false,
                    Set.of(),
                    spec.limitSeconds());
            return new Candidate(name, new ValidatedRun(changed, Map.of(), Map.of(), 0));
        }

        public String label() {
            return name.text();
        }

        public String refusal() {
            return String.join(" ", validated.problems().values());
        }
    }

    /**
     * A variant that the JDK or the scenario cannot run stays in, to be reported. A value that cannot be read throws
     * {@link BadValueException}, as does having no variant left to run.
     */
    public static ExperimentMatrix of(RunInput base, List<Axis> axes, RunValidator.JdkSource jdks) {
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
        // The finer phases are what a comparison of pauses is asked for, so they stay on.
        String details = RunOption.PAUSE_DETAILS.id();
        List<Map.Entry<Label, RunInput>> inputs =
                List.of(Map.entry(Label.NONE, base.forMeasuring().with(details, base.text(details))));
        for (Axis axis : axes) {
            inputs = inputs.stream()
                    .flatMap(soFar -> axis.texts().stream()
                            .map(text -> Map.entry(
                                    axis.texts().size() == 1
                                            ? soFar.getKey()
                                            : soFar.getKey().with(axis.setting(text)),
                                    axis.apply(soFar.getValue(), text))))
                    .toList();
        }
        List<Label> labels = Label.distinct(inputs.stream()
                .map(entry -> entry.getKey().equals(Label.NONE) ? Label.of(base.scenario()) : entry.getKey())
                .toList());
        List<Candidate> candidates = new ArrayList<>();
        inputs.forEach(entry -> candidates.add(
                new Candidate(labels.get(candidates.size()), RunValidator.validate(entry.getValue(), jdks))));
        boolean variesHeap = axes.stream()
                .anyMatch(
                        axis -> axis.key().equals(RunInput.HEAP) && axis.texts().size() > 1);
        if (variesHeap
                && candidates.stream()
                        .flatMap(candidate ->
                                Stream.ofNullable(candidate.validated().spec()))
                        .allMatch(spec -> spec.jvm().heapBytes() == 0)
                && candidates.get(0).validated().spec() != null) {
            throw new BadValueException(
                    "The -Xmx among the flags would give every variant the same heap. Leave it out to vary the heap.");
        }
        if (candidates.stream().allMatch(candidate -> candidate.validated().spec() == null)) {
            candidates.get(0).validated().require();
        }
        return new ExperimentMatrix(candidates);
    }

    /** Refuses a mistyped value now, and not an hour into the experiment. */
    private static void check(Axis axis, RunInput base) {
        List<Param<?>> params = Catalogue.params(base.scenario());
        for (String text : axis.texts()) {
            switch (axis.key()) {
                case RunInput.JDK -> {}
                case RunInput.ARGUMENTS, RunInput.FOLDER -> {
                    if (!base.scenario().equals(Program.ID)) {
                        throw new BadValueException("Only a program has " + axis.key() + " to vary.");
                    }
                }
                case RunInput.FLAGS -> JvmFlags.read(text);
                case RunInput.COLLECTOR -> RunValidator.given(text).ifPresent(Collector::named);
                case RunInput.HEAP -> RunValidator.given(text).ifPresent(RunValidator::heapBytes);
                default -> Values.read(params, Map.of(axis.key(), text));
            }
        }
    }

    /** With a twin of the first variant after it, which shows how much of a difference is only noise. */
    public ExperimentMatrix withFirstTwice() {
        List<Candidate> more = new ArrayList<>(candidates);
        more.add(
                1,
                new Candidate(
                        candidates.get(0).name().withSuffix(" again"),
                        candidates.get(0).validated()));
        return new ExperimentMatrix(more);
    }

    public static int repeats(String text) {
        long repeats = Quantities.count(text);
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new BadValueException("The repeats must be from 1 to " + Unit.number(MAX_REPEATS) + ".");
        }
        return (int) repeats;
    }

    /** In seconds; 0 for a blank text. */
    public static double warmUp(String text) {
        return text.isBlank() || text.strip().equals("0")
                ? 0
                : Quantities.time(text).toNanos() / 1e9;
    }

    /** Throws {@link BadValueException} if the warm-up would leave nothing of the runs. */
    public void checkWarmUp(double seconds) {
        if (candidates.stream()
                .flatMap(candidate -> Stream.ofNullable(candidate.validated().spec()))
                .anyMatch(spec -> spec.limitSeconds() > 0 && spec.limitSeconds() <= seconds)) {
            throw new BadValueException("The warm-up must be shorter than the duration, which includes it.");
        }
    }
}
