package gcworkbench.model.run;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.setup.RunSpec;
import gcworkbench.workload.Description;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a run besides its measurements: the content of run.json.
 *
 * @param started an ISO 8601 instant
 * @param ignoredVariables environment variables with JVM options that were set, and kept from the child
 * @param ending null while the run lasts
 */
public record RunInfo(
        RunSpec spec,
        ScenarioLabels wording,
        List<String> command,
        String started,
        String system,
        List<String> ignoredVariables,
        @Nullable Ending ending,
        Annotations annotations) {

    /** The scenario's own words, kept with the run so that it can be shown without that scenario. */
    public record ScenarioLabels(String title, String unit, String units, Description.Subject subject) {
        public ScenarioLabels {
            requireNonNull(title);
            requireNonNull(unit);
            requireNonNull(units);
            requireNonNull(subject);
        }
    }

    public RunInfo {
        requireNonNull(spec);
        requireNonNull(wording);
        requireNonNull(system);
        requireNonNull(annotations);
        started = Instant.parse(started).toString();
        command = List.copyOf(command);
        ignoredVariables = List.copyOf(ignoredVariables);
    }

    public RunInfo withCommand(List<String> words) {
        return new RunInfo(spec, wording, words, started, system, ignoredVariables, ending, annotations);
    }

    public RunInfo with(Ending end) {
        return new RunInfo(spec, wording, command, started, system, ignoredVariables, end, annotations);
    }

    public RunInfo with(Annotations changed) {
        return new RunInfo(spec, wording, command, started, system, ignoredVariables, ending, changed);
    }
}
