package gcworkbench.cli.terminal;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Lets a command end its work in good order on Ctrl-C: print what it has, and save it. */
public final class CtrlC {
    /** The work, which returns an exit code. */
    public interface Work {
        int run() throws IOException;
    }

    private static final long PATIENCE_SECONDS = 30;

    private CtrlC() {}

    public static int guard(Runnable cancel, Work work) throws IOException {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> {
                            if (!done.isDone()) {
                                cancel.run();
                                done.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
                                        .join();
                            }
                        },
                        "Ctrl-C"));
        try {
            return work.run();
        } finally {
            done.complete(true);
        }
    }
}
