package gcworkbench.jvm;

import gcworkbench.model.run.OwnStop;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Sends a local JVM the commands that jcmd would, one at a time and in order. Any thread may call these methods, and
 * none of them blocks. A reply fails with an IOException if the JVM ends or refuses the command, but many commands
 * report a failure only in the text of their reply.
 */
public interface DiagnosticCommands {
    CompletableFuture<String> send(String command);

    /** Also marks the time that the command takes as the workbench's own stop. */
    CompletableFuture<String> send(String command, OwnStop.Reason reason);

    /** Where commands can have the JVM write files. That of a watched JVM is deleted on detaching. */
    SharedFolder folder();

    /**
     * Adds a step that runs before the workbench stops the JVM or detaches from it. Steps run in the order in which they
     * were added, and each is waited for. They do not run if the JVM ends by itself.
     */
    void beforeStop(Supplier<CompletableFuture<?>> step);
}
