package gcworkbench.experiment;

import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Recording;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Why a run failed, or could not be started.
 *
 * @param sentence in the workbench's own words
 * @param output the first line of what the JVM printed about it, or empty
 */
record Failure(String sentence, String output) {

    /** By the run's outcome, or else by a check. */
    static Optional<Failure> of(Recording run) {
        return run.ending()
                .filter(ending -> ending.outcome().isFailure())
                .map(ending -> new Failure(
                        ending.sentence(),
                        ending.errorOutput().lines().findFirst().orElse("")))
                .or(() -> run.results().failedChecks().stream()
                        .findFirst()
                        .map(check -> new Failure("A check failed: " + check.name() + ". " + check.detail(), "")));
    }

    Failure shownThrough(UnaryOperator<Setting> filter) {
        return new Failure(
                sentence.isEmpty()
                        ? ""
                        : filter.apply(Setting.message(sentence)).value(),
                output.isEmpty() ? "" : filter.apply(Setting.output(output)).value());
    }

    String text() {
        return (sentence + " " + output).strip();
    }
}
