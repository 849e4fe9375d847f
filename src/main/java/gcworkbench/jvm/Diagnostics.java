package gcworkbench.jvm;

import java.util.Optional;

/** What can be asked of a live JVM whatever it runs. Any thread may call these methods, and none of them blocks. */
public interface Diagnostics {
    /** Asks for a full collection, which is recorded as the workbench's own stop. */
    void collect();

    /** Empty unless the JVM runs on this machine and can be attached to. */
    default Optional<DiagnosticCommands> commands() {
        return Optional.empty();
    }
}
