package gcworkbench.experiment;

import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.ValidatedRun;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Finds by bisection the smallest heap in which a workload finishes within a time limit. */
public final class MinHeap {
    /** The multiples of the smallest heap that a sweep measures. */
    public static final List<Double> SWEEP = List.of(1.0, 1.5, 2.0, 3.0, 4.0, 6.0);

    /** Without a limit of its own, a run may take this many times as long as in a roomy heap, and a few seconds more. */
    private static final int PATIENCE = 5;

    private static final double PATIENCE_SECONDS = 5;

    /** The search ends when its bounds are this share of the heap apart, or one MiB. */
    private static final double PRECISION = 0.02;

    private static final long SMALLEST_START_MIB = 64;

    /** One run of the search. */
    public record Attempt(long heapBytes, Outcome outcome, double seconds) {}

    /**
     * What the search found for one set-up.
     *
     * @param heapBytes 0 if it found none
     * @param failure why it found none, or empty
     */
    public record Result(String label, long heapBytes, double limitSeconds, String failure, List<Attempt> attempts) {
        public String text() {
            return label + ": "
                    + (heapBytes > 0
                            ? "the smallest heap is " + Unit.BYTES.format((double) heapBytes)
                                    + ", with a time limit of " + Unit.SECONDS.format(limitSeconds) + "."
                            : failure);
        }
    }

    private final Experiment experiment;
    private final List<Experiment.Slot> tried = new ArrayList<>();

    public MinHeap(Experiment experiment) {
        this.experiment = experiment;
    }

    /** A variant's own duration, if it has one, is the time limit; its own heap is where its search starts. */
    public List<Result> search(ExperimentMatrix matrix) throws IOException {
        List<Result> results = new ArrayList<>();
        for (ExperimentMatrix.Candidate candidate : matrix.candidates()) {
            results.add(search(candidate));
            experiment.setAnswers(results.stream().map(Result::text).toList());
            RunSpec spec = candidate.validated().spec();
            if (spec != null && !tried.isEmpty()) {
                experiment.save(spec.scenario(), 1, true, tried);
            }
        }
        return results;
    }

    private Result search(ExperimentMatrix.Candidate candidate) throws IOException {
        RunSpec spec = candidate.validated().spec();
        List<Attempt> attempts = new ArrayList<>();
        if (spec == null) {
            return new Result(candidate.label(), 0, 0, candidate.refusal(), attempts);
        }
        double limit = spec.limitSeconds();
        long ceiling = Runtime.getRuntime().maxMemory() / Unit.MIB * 3;
        long fails = 0;
        long works = Math.max(
                SMALLEST_START_MIB,
                Math.max(spec.jvm().maxHeapBytes(), 4 * candidate.validated().heapNeed()) / Unit.MIB);
        while (true) {
            Optional<Ending> ending = attempt(candidate, works, limit, attempts);
            if (ending.filter(end -> end.outcome() == Outcome.FINISHED).isPresent()) {
                break;
            } else if (ending.filter(end -> end.outcome() == Outcome.OUT_OF_MEMORY)
                            .isEmpty()
                    || 2 * works > ceiling) {
                String reason = ending.map(end -> end.sentence() + " "
                                + end.errorOutput().lines().findFirst().orElse(""))
                        .orElse("Cancelled.");
                return new Result(
                        candidate.label(),
                        0,
                        limit,
                        "It did not finish in " + works + " MiB. " + reason.strip(),
                        attempts);
            }
            fails = works;
            works *= 2;
        }
        limit = limit > 0
                ? limit
                : Math.ceil(PATIENCE * attempts.get(attempts.size() - 1).seconds() + PATIENCE_SECONDS);
        while (works - fails > Math.max(1, PRECISION * (double) works)) {
            long middle = (works + fails) / 2;
            Optional<Ending> ending = attempt(candidate, middle, limit, attempts);
            if (ending.isEmpty()) {
                return new Result(
                        candidate.label(), 0, limit, "Cancelled. It had finished in " + works + " MiB.", attempts);
            } else if (ending.get().outcome() == Outcome.FINISHED) {
                works = middle;
            } else {
                fails = middle;
            }
        }
        return new Result(candidate.label(), works * Unit.MIB, limit, "", attempts);
    }

    private Optional<Ending> attempt(
            ExperimentMatrix.Candidate candidate, long mebibytes, double limit, List<Attempt> attempts)
            throws IOException {
        ExperimentMatrix.Candidate sized = sized(candidate, mebibytes, limit);
        RunSpec spec = sized.validated().require();
        experiment.tell("Trying " + sized.label());
        Optional<LaunchedJvm> run = experiment.runOnce(spec);
        if (run.isEmpty()) {
            return Optional.empty();
        }
        Ending ending = run.get().done().join();
        // A program that catches OutOfMemoryError and gives up has not finished its work.
        boolean gaveUp =
                ending.outcome() == Outcome.FINISHED && !Objects.equals(ending.exitCode(), 0) && spec.isProgram();
        Outcome outcome = gaveUp ? Outcome.CRASHED : ending.outcome();
        attempts.add(new Attempt(
                mebibytes * Unit.MIB, outcome, run.get().recording().range().to()));
        Experiment.Slot slot = new Experiment.Slot(sized);
        slot.add(run.get());
        tried.add(slot);
        experiment.save(spec.scenario(), 1, true, tried);
        return Optional.of(new Ending(outcome, ending.sentence(), ending.errorOutput(), ending.exitCode()));
    }

    /** Each set-up at each multiple of its own smallest heap. Those that have none are left out. */
    public static ExperimentMatrix sweep(ExperimentMatrix matrix, List<Result> results) {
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
        RunSpec resized = new RunSpec(
                spec.scenario(),
                spec.preset(),
                spec.values(),
                spec.program(),
                new JvmSetup(jvm.jdk(), jvm.collector(), mebibytes * Unit.MIB, flags),
                0,
                false,
                Set.of(),
                limit);
        return new ExperimentMatrix.Candidate(
                candidate.label() + " · " + mebibytes + "m", new ValidatedRun(resized, Map.of(), Map.of(), 0));
    }
}
