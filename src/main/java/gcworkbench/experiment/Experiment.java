package gcworkbench.experiment;

import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.services.Workbench;
import gcworkbench.store.Home;
import gcworkbench.store.format.ExperimentIndex;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs variants one at a time in fresh JVMs, and keeps each finished run in the experiment's folder. Its methods block,
 * but for {@link #cancel}, which any thread may call.
 */
public final class Experiment {
    /**
     * What is being run now.
     *
     * @param secondsLeft NaN until there is something to go by
     * @param soFar what has been measured, or null if that has not changed
     */
    public record Step(
            String label,
            int done,
            int total,
            double secondsLeft,
            @Nullable Comparison soFar) {
        public String text() {
            return (total > 0 ? "Run " + (done + 1) + " of " + total + ": " : "")
                    + label
                    + (Double.isNaN(secondsLeft)
                            ? ""
                            : " · about " + Unit.SECONDS.format(Math.ceil(secondsLeft)) + " left");
        }
    }

    private final Workbench workbench;
    private final Consumer<Step> listener;
    private final Instant started = Instant.now();
    private List<String> answers = List.of();
    private @Nullable Path folder;
    private volatile @Nullable LaunchedJvm current;
    private volatile boolean cancelled;

    public Experiment(Workbench workbench, Consumer<Step> listener) {
        this.workbench = workbench;
        this.listener = listener;
    }

    /** Stops the run in progress, which is then not counted. */
    public void cancel() {
        cancelled = true;
        LaunchedJvm run = current;
        if (run != null) {
            run.stop();
        }
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    /** Repeats are interleaved, and each round starts one variant later, so that drift falls on all alike. */
    public Comparison compare(ExperimentMatrix matrix, int repeats) throws IOException {
        List<Slot> slots = matrix.candidates().stream().map(Slot::new).toList();
        String scenario = slots.stream()
                .flatMap(slot -> Stream.ofNullable(slot.spec))
                .findFirst()
                .orElseThrow()
                .scenario();
        save(scenario, repeats, false, slots);
        int done = 0;
        for (int round = 0; round < repeats; round++) {
            for (int turn = 0; turn < slots.size() && !cancelled; turn++) {
                Slot slot = slots.get((round + turn) % slots.size());
                if (slot.spec != null && slot.variant.failure().isEmpty()) {
                    int left = slots.stream()
                            .mapToInt(other -> other.runsLeft(repeats))
                            .sum();
                    listener.accept(new Step(
                            slot.variant.label(), done, done + left, secondsLeft(slots, repeats), comparison(slots)));
                    runOnce(slot.spec).ifPresent(slot::add);
                    save(scenario, repeats, false, slots);
                    done++;
                }
            }
        }
        return comparison(slots);
    }

    /** Empty if the experiment was cancelled meanwhile. */
    Optional<LaunchedJvm> runOnce(RunSpec spec) throws IOException {
        if (cancelled) {
            return Optional.empty();
        }
        LaunchedJvm run =
                workbench.launcher().start(spec, Terminal.silent(Terminal.Input.NONE), folder(spec.scenario()));
        current = run;
        if (cancelled) {
            run.stop();
        }
        Ending ending = run.done().join();
        // Ctrl-C reaches the child first.
        cancelled = cancelled || (ending.outcome() == Outcome.STOPPED && !run.reachedLimit());
        return cancelled && ending.outcome() != Outcome.FINISHED ? Optional.empty() : Optional.of(run);
    }

    /** They are saved with whatever is saved next, and head every comparison that follows. */
    void setAnswers(List<String> sentences) {
        answers = sentences;
    }

    /** What a search for the smallest heap has found. */
    public List<String> answers() {
        return answers;
    }

    void tell(String workload) {
        listener.accept(new Step(workload, 0, 0, Double.NaN, null));
    }

    private Path folder(String scenario) throws IOException {
        if (folder == null) {
            folder = Home.newFolder(workbench.home().experiments(), scenario);
        }
        return folder;
    }

    void save(String scenario, int repeats, boolean search, List<Slot> slots) throws IOException {
        List<ExperimentIndex.Variant> variants = slots.stream()
                .map(slot -> new ExperimentIndex.Variant(slot.variant.label(), slot.refusal, slot.folders))
                .toList();
        new ExperimentIndex(scenario, started.toString(), repeats, search, answers, variants).write(folder(scenario));
    }

    private Comparison comparison(List<Slot> slots) {
        return new Comparison(slots.stream().map(slot -> slot.variant).toList(), answers);
    }

    private static double secondsLeft(List<Slot> slots, int repeats) {
        double typical = slots.stream()
                .mapToDouble(Slot::meanSeconds)
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
        return slots.stream()
                .mapToDouble(slot -> slot.runsLeft(repeats) * (slot.runs.isEmpty() ? typical : slot.meanSeconds()))
                .sum();
    }

    /** An experiment as far as it got. */
    public static Comparison reopen(Path folder, Progress progress) throws IOException {
        ExperimentIndex index = ExperimentIndex.read(folder);
        List<Variant> variants = new ArrayList<>();
        for (ExperimentIndex.Variant variant : index.variants()) {
            List<Recording> runs = new ArrayList<>();
            for (String run : variant.runs()) {
                progress.reached((double) variants.size() / index.variants().size());
                runs.add(RunReader.read(new RunFolder(folder.resolve(run)), Progress.NONE));
            }
            variants.add(new Variant(variant.label(), variant.refusal(), runs));
        }
        if (variants.isEmpty()) {
            throw new UnreadableFileException(folder, "is an experiment without variants.");
        }
        return new Comparison(variants, index.answers());
    }

    /** A variant while it is being measured. */
    static final class Slot {
        private final @Nullable RunSpec spec;
        private final List<Recording> runs = new ArrayList<>();
        private final List<String> folders = new ArrayList<>();
        private String refusal;
        private Variant variant;

        Slot(ExperimentMatrix.Candidate candidate) {
            spec = candidate.validated().spec();
            refusal = candidate.refusal();
            variant = new Variant(candidate.label(), refusal, runs);
        }

        void add(LaunchedJvm run) {
            runs.add(run.recording());
            run.folder()
                    .ifPresentOrElse(
                            made -> folders.add(String.valueOf(made.path().getFileName())),
                            () -> refusal = run.done().join().sentence());
            variant = new Variant(variant.label(), refusal, runs);
        }

        private int runsLeft(int repeats) {
            return variant.failure().isEmpty() ? repeats - runs.size() : 0;
        }

        private double meanSeconds() {
            return runs.stream().mapToDouble(run -> run.range().to()).average().orElse(Double.NaN);
        }
    }
}
