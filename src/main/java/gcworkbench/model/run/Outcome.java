package gcworkbench.model.run;

import java.util.Locale;

/** How a run ended. */
public enum Outcome {
    FINISHED,
    STOPPED,
    /** Only a copy has this outcome: it was made before the run had ended. */
    RUNNING,
    OUT_OF_MEMORY,
    CRASHED,
    FAILED_TO_START,
    /** This and the next two are of a watched JVM. */
    DETACHED,
    EXITED,
    CONNECTION_LOST,
    /** The workbench died, or could no longer record. */
    INTERRUPTED;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isFailure() {
        return this != RUNNING && this != FINISHED && this != STOPPED && this != DETACHED && this != EXITED;
    }
}
