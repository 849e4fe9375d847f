package gcworkbench.model.run;

import java.util.Optional;

/**
 * What is known of a recording besides its measurements.
 *
 * @param ending empty while the JVM is being recorded, and for an imported file
 */
public record RunInfo(Origin origin, Optional<Ending> ending, Annotations annotations) {
    public RunInfo(Origin origin) {
        this(origin, Optional.empty(), Annotations.NONE);
    }

    /** Empty unless the workbench started the JVM. */
    public Optional<Origin.Launched> launch() {
        return origin instanceof Origin.Launched launched ? Optional.of(launched) : Optional.empty();
    }

    /** Empty unless the JVM was running already. */
    public Optional<Origin.Watched> watch() {
        return origin instanceof Origin.Watched watched ? Optional.of(watched) : Optional.empty();
    }

    public RunInfo with(Origin changed) {
        return new RunInfo(changed, ending, annotations);
    }

    public RunInfo with(Ending end) {
        return new RunInfo(origin, Optional.of(end), annotations);
    }

    public RunInfo with(Annotations changed) {
        return new RunInfo(origin, ending, changed);
    }

    /** As it goes into a copy of the run, which nobody will add an ending to. */
    public RunInfo asCopied() {
        return ending.isPresent()
                ? this
                : with(new Ending(Outcome.RUNNING, "Still running when this copy was made.", "", null));
    }

    public boolean ranOutOfMemory() {
        return ending.filter(end -> end.outcome() == Outcome.OUT_OF_MEMORY).isPresent();
    }
}
