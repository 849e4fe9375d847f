package gcworkbench.experiment;

import gcworkbench.experiment.setup.Label;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.model.Recording;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs variants one at a time in fresh JVMs, and keeps each finished run in the experiment's folder. Its methods block,
 * but for {@link #cancel}, which any thread may call.
 */
public final class Experiment {
    /**
     * What is being run now.
     *
     * @param secondsLeft NaN until a run has finished
     * @param soFar what has been measured, or null if that has not changed
     */
    public record Step(
            Label name,
            int done,
            int total,
            double secondsLeft,
            @Nullable Comparison soFar) {
        public String text(Function<Label, String> words) {
            return (total > 0 ? "Run " + (done + 1) + " of " + total + ": " : "Trying ")
                    + words.apply(name)
                    + (Double.isNaN(secondsLeft)
                            ? ""
                            : " · about " + Unit.SECONDS.format(Math.ceil(secondsLeft)) + " left");
        }
    }

    private final Workbench workbench;
    private final double warmUpSeconds;
    private final Consumer<Step> listener;
    private final Instant started = Instant.now();
    private List<Answer> answers = List.of();
    private boolean triesAdvice;
    private @Nullable Path folder;
    private volatile @Nullable LaunchedJvm current;
    private volatile boolean cancelled;

    /** The first {@code warmUpSeconds} of each run's measured phases are left out of its figures. */
    public Experiment(Workbench workbench, double warmUpSeconds, Consumer<Step> listener) {
        this.workbench = workbench;
        this.warmUpSeconds = warmUpSeconds;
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

    /** Repeats are interleaved, and each round starts one variant later, so that drift affects all alike. */
    public Comparison compare(ExperimentMatrix matrix, int repeats) throws IOException {
        return compare(matrix.candidates().stream().map(Slot::new).toList(), repeats);
    }

    /** Runs each slot until it has so many repeats, or has failed once. */
    Comparison compare(List<Slot> slots, int repeats) throws IOException {
        save(slots, repeats, false);
        int done = slots.stream().mapToInt(Slot::count).sum();
        for (int round = 0; round < repeats; round++) {
            for (int turn = 0; turn < slots.size() && !cancelled; turn++) {
                Slot slot = slots.get((round + turn) % slots.size());
                if (slot.runsLeft(repeats) > 0 && slot.count() <= round) {
                    int left = slots.stream()
                            .mapToInt(other -> other.runsLeft(repeats))
                            .sum();
                    listener.accept(new Step(
                            slot.variant().name(), done, done + left, secondsLeft(slots, repeats), comparison(slots)));
                    runOnce(slot);
                    save(slots, repeats, false);
                    done++;
                }
            }
        }
        return comparison(slots);
    }

    /** Adds a run to the slot, and returns its recording. Empty if the experiment was cancelled meanwhile. */
    Optional<Recording> runOnce(Slot slot) throws IOException {
        if (cancelled) {
            return Optional.empty();
        }
        RunSpec spec = slot.spec().orElseThrow();
        LaunchedJvm run =
                workbench.launcher().start(spec, Terminal.silent(Terminal.Input.NONE), folder(spec.scenario()));
        current = run;
        if (cancelled) {
            run.stop();
        }
        Outcome outcome = run.done().join().outcome();
        // Ctrl-C stops the child before it reaches this process. The flag is only ever set, so no cancel is lost.
        if (outcome == Outcome.STOPPED && !run.reachedLimit()) {
            cancelled = true;
        }
        if (cancelled && outcome != Outcome.FINISHED) {
            return Optional.empty();
        }
        Recording recording = run.recording();
        Optional<RunFolder> files = run.folder();
        slot.add(
                recording,
                files.isPresent()
                        ? measure(recording, slot.count(), files.get(), warmUpSeconds)
                        : MeasuredRun.of(recording));
        return Optional.of(recording);
    }

    private static MeasuredRun measure(Recording recording, int repeat, RunFolder files, double warmUpSeconds)
            throws IOException {
        return MeasuredRun.of(
                recording, repeat, warmUpSeconds, files.path(), () -> RunReader.read(files, Progress.NONE));
    }

    /** The answers head every comparison that this experiment gives from now on, and the next save stores them. */
    void setAnswers(List<Answer> found) {
        answers = found;
    }

    /** Gives the experiment its title in the history. */
    void markAsAdvice() {
        triesAdvice = true;
    }

    /** Tells the listener of a run that is no repeat, and so has no number. */
    void announce(Label name) {
        listener.accept(new Step(name, 0, 0, Double.NaN, null));
    }

    private Path folder(String scenario) throws IOException {
        if (folder == null) {
            folder = Home.newFolder(workbench.home().experiments(), scenario);
        }
        return folder;
    }

    void save(List<Slot> slots, int repeats, boolean search) throws IOException {
        String scenario = slots.stream()
                .flatMap(slot -> slot.spec().stream())
                .findFirst()
                .orElseThrow()
                .scenario();
        new ExperimentIndex(
                        scenario,
                        started.toString(),
                        repeats,
                        search,
                        answers.stream().map(Answer::text).toList(),
                        slots.stream().map(Slot::stored).toList(),
                        answers.stream().map(Answer::stored).toList(),
                        warmUpSeconds,
                        triesAdvice)
                .write(folder(scenario));
    }

    Comparison comparison(List<Slot> slots) {
        return new Comparison(slots.stream().map(Slot::variant).toList(), answers, Grouping.warmUpNotes(warmUpSeconds));
    }

    private static double secondsLeft(List<Slot> slots, int repeats) {
        double typical = slots.stream()
                .mapToDouble(Slot::meanSeconds)
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
        return slots.stream()
                .mapToDouble(slot -> slot.runsLeft(repeats) * (slot.count() == 0 ? typical : slot.meanSeconds()))
                .sum();
    }

    /** An experiment as far as it got. */
    public static Comparison reopen(Path folder, Progress progress) throws IOException {
        ExperimentIndex index = ExperimentIndex.read(folder);
        List<Variant> variants = new ArrayList<>();
        for (ExperimentIndex.Variant variant : index.variants()) {
            List<MeasuredRun> runs = new ArrayList<>();
            for (String run : variant.runs()) {
                progress.reached((double) variants.size() / index.variants().size());
                RunFolder files = new RunFolder(folder.resolve(run));
                runs.add(measure(RunReader.read(files, Progress.NONE), runs.size(), files, index.warmUpSeconds()));
            }
            variants.add(new Variant(Label.read(variant.labelParts(), variant.label()), variant.refusal(), runs));
        }
        if (variants.isEmpty()) {
            throw new UnreadableFileException(folder, "is an experiment without variants.");
        }
        return new Comparison(variants, Answer.read(index), Grouping.warmUpNotes(index.warmUpSeconds()));
    }
}
