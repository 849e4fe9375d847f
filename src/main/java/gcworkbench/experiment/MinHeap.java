package gcworkbench.experiment;

import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds by bisection the smallest heap in which a workload finishes within a time limit, and passes its checks. */
public final class MinHeap {
    /** The multiples of the smallest heap that a sweep measures. */
    public static final List<Double> SWEEP = List.of(1.0, 1.5, 2.0, 3.0, 4.0, 6.0);

    /** Without a limit of its own, a run may take this many times as long as in a roomy heap, and a few seconds more. */
    private static final int PATIENCE = 5;

    private static final double PATIENCE_SECONDS = 5;

    /** The search ends when its bounds are this share of the heap apart, or one MiB. */
    private static final double PRECISION = 0.02;

    private static final long SMALLEST_START_MIB = 64;

    /**
     * One run of the search.
     *
     * @param failure why the heap was not accepted, or empty if it was
     */
    public record Attempt(Label name, long heapBytes, Outcome outcome, double seconds, String failure) {
        static Attempt of(Label name, long heapBytes, Recording run) {
            Ending ending = run.ending().orElseThrow();
            String failure = Variant.failureOf(run)
                    .orElse(ending.outcome() == Outcome.FINISHED ? "" : "It did not finish within the time limit.");
            // A program that catches OutOfMemoryError and exits with an error has not finished its work.
            boolean gaveUp = ending.outcome() == Outcome.FINISHED
                    && !failure.isEmpty()
                    && run.spec().filter(RunSpec::isProgram).isPresent();
            return new Attempt(
                    name,
                    heapBytes,
                    gaveUp ? Outcome.CRASHED : ending.outcome(),
                    run.range().to(),
                    failure);
        }

        public boolean isAccepted() {
            return failure.isEmpty();
        }
    }

    /**
     * What the search found for one set-up.
     *
     * @param heapBytes 0 if it found none
     * @param failure why it found none, or empty
     */
    public record Result(Label name, long heapBytes, double limitSeconds, String failure, List<Attempt> attempts) {
        public Answer answer() {
            return heapBytes == 0
                    ? new Answer(name, failure, true)
                    : new Answer(
                            name,
                            "the smallest heap is " + Unit.BYTES.format((double) heapBytes) + ", with a time limit of "
                                    + Unit.SECONDS.format(limitSeconds) + ".",
                            false);
        }
    }

    private final Experiment experiment;
    private final Consumer<Attempt> listener;
    private final List<Slot> tried = new ArrayList<>();

    /** The listener hears of each attempt when it has ended. */
    public MinHeap(Experiment experiment, Consumer<Attempt> listener) {
        this.experiment = experiment;
        this.listener = listener;
    }

    /** A variant's own duration, if it has one, is the time limit; its own heap is where its search starts. */
    public List<Result> search(ExperimentMatrix matrix) throws IOException {
        List<Result> results = new ArrayList<>();
        for (ExperimentMatrix.Candidate candidate : matrix.candidates()) {
            results.add(search(candidate));
            experiment.setAnswers(results.stream().map(Result::answer).toList());
            if (!tried.isEmpty()) {
                experiment.save(tried, 1, true);
            }
        }
        return results;
    }

    /**
     * Measures each set-up at each multiple of its own smallest heap. The comparison has only the search's answers, and
     * no variant, if no heap was found or the search was cancelled.
     */
    public Comparison sweep(ExperimentMatrix matrix, List<Result> results, int repeats) throws IOException {
        ExperimentMatrix sizes = sweepOf(matrix, results);
        return sizes.candidates().isEmpty() || experiment.isCancelled()
                ? experiment.comparison(List.of())
                : experiment.compare(sizes, repeats);
    }

    private Result search(ExperimentMatrix.Candidate candidate) throws IOException {
        RunSpec spec = candidate.validated().spec();
        List<Attempt> attempts = new ArrayList<>();
        if (spec == null) {
            return new Result(candidate.name(), 0, 0, candidate.refusal(), attempts);
        }
        double limit = spec.limitSeconds();
        long ceiling = Runtime.getRuntime().maxMemory() / Unit.MIB * 3;
        long fails = 0;
        long works = Math.max(
                SMALLEST_START_MIB,
                Math.max(spec.jvm().maxHeapBytes(), 4 * candidate.validated().heapNeed()) / Unit.MIB);
        Optional<Attempt> roomy = attempt(candidate, works, limit, attempts);
        while (roomy.filter(last -> last.outcome() == Outcome.OUT_OF_MEMORY).isPresent() && 2 * works <= ceiling) {
            fails = works;
            works *= 2;
            roomy = attempt(candidate, works, limit, attempts);
        }
        if (roomy.filter(Attempt::isAccepted).isEmpty()) {
            String failure = roomy.map(Attempt::failure).orElse("Cancelled.");
            return new Result(
                    candidate.name(), 0, limit, "It did not finish in " + works + " MiB. " + failure, attempts);
        }
        limit = limit > 0 ? limit : Math.ceil(PATIENCE * roomy.orElseThrow().seconds() + PATIENCE_SECONDS);
        while (works - fails > Math.max(1, PRECISION * (double) works)) {
            long middle = (works + fails) / 2;
            Optional<Attempt> attempt = attempt(candidate, middle, limit, attempts);
            if (attempt.isEmpty()) {
                return new Result(
                        candidate.name(), 0, limit, "Cancelled. It had finished in " + works + " MiB.", attempts);
            } else if (attempt.get().isAccepted()) {
                works = middle;
            } else {
                fails = middle;
            }
        }
        return new Result(candidate.name(), works * Unit.MIB, limit, "", attempts);
    }

    /** Empty if the experiment was cancelled. */
    private Optional<Attempt> attempt(
            ExperimentMatrix.Candidate candidate, long mebibytes, double limit, List<Attempt> attempts)
            throws IOException {
        ExperimentMatrix.Candidate sized = sized(candidate, mebibytes, limit);
        Slot slot = new Slot(sized);
        experiment.announce(sized.name());
        Optional<Attempt> attempt =
                experiment.runOnce(slot).map(run -> Attempt.of(candidate.name(), mebibytes * Unit.MIB, run));
        if (attempt.isPresent()) {
            attempts.add(attempt.get());
            tried.add(slot);
            experiment.save(tried, 1, true);
            listener.accept(attempt.get());
        }
        return attempt;
    }

    static ExperimentMatrix sweepOf(ExperimentMatrix matrix, List<Result> results) {
        List<ExperimentMatrix.Candidate> candidates = new ArrayList<>();
        for (int index = 0; index < results.size(); index++) {
            Result result = results.get(index);
            for (double multiple : result.heapBytes() > 0 ? SWEEP : List.<Double>of()) {
                candidates.add(sized(
                        matrix.candidates().get(index),
                        Math.round(multiple * (double) result.heapBytes() / Unit.MIB),
                        result.limitSeconds()));
            }
        }
        return new ExperimentMatrix(candidates);
    }

    private static ExperimentMatrix.Candidate sized(
            ExperimentMatrix.Candidate candidate, long mebibytes, double limit) {
        RunSpec spec = candidate.validated().require();
        JvmSetup jvm = spec.jvm();
        List<String> flags = jvm.flags().stream()
                .filter(flag -> !JvmSetup.setsMaxHeap(flag) && !flag.startsWith("-Xms"))
                .toList();
        return ExperimentMatrix.Candidate.of(
                candidate.name().with(new Setting(Setting.Kind.HEAP, RunInput.HEAP, mebibytes + "m")),
                spec.withLimit(limit),
                new JvmSetup(jvm.jdk(), jvm.collector(), mebibytes * Unit.MIB, flags));
    }
}
