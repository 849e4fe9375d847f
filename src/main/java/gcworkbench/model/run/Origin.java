package gcworkbench.model.run;

import gcworkbench.model.setup.RunSpec;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Where a recording came from. This is for titles, Run again and bug reports. What can be measured or drawn depends on
 * the data that the recording holds, and never on its origin.
 */
public sealed interface Origin {
    /** The scenario, the program or the file. */
    String title();

    /** When the workbench began to record it, which tells one run from another. Empty for an imported file. */
    default Optional<Instant> startedAt() {
        return Optional.empty();
    }

    /**
     * A child JVM that the workbench started.
     *
     * @param ignoredVariables environment variables with JVM options that were set, and kept from the child
     */
    record Launched(
            RunSpec spec,
            ScenarioLabels labels,
            List<String> command,
            Instant started,
            String system,
            List<String> ignoredVariables,
            Digests digests)
            implements Origin {
        public Launched {
            command = List.copyOf(command);
            ignoredVariables = List.copyOf(ignoredVariables);
        }

        /** Before its digests are known. */
        public Launched(
                RunSpec spec,
                ScenarioLabels labels,
                List<String> command,
                Instant started,
                String system,
                List<String> ignoredVariables) {
            this(spec, labels, command, started, system, ignoredVariables, Digests.NONE);
        }

        public Launched with(Digests taken) {
            return new Launched(spec, labels, command, started, system, ignoredVariables, taken);
        }

        @Override
        public String title() {
            return spec.subject();
        }

        @Override
        public Optional<Instant> startedAt() {
            return Optional.of(started);
        }

        public Launched withCommand(List<String> words) {
            return new Launched(spec, labels, words, started, system, ignoredVariables, digests);
        }
    }

    /**
     * A JVM that was running already. None of its arguments is kept.
     *
     * @param title its main class or jar, or a remote JVM's host and port
     * @param pid empty for a remote JVM
     * @param sampleSeconds the time between two polls
     */
    record Watched(String title, Optional<Long> pid, Instant started, double sampleSeconds) implements Origin {
        @Override
        public Optional<Instant> startedAt() {
            return Optional.of(started);
        }

        /** Such as "process 4711". */
        public String how() {
            return pid.map(number -> "process " + number).orElse("over JMX");
        }
    }

    /**
     * A file that something else wrote.
     *
     * @param format what kind of file it is, such as "GC log"
     */
    record Imported(String title, String format) implements Origin {}
}
