package gcworkbench.jvm.memory;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A reading that is taken on another thread, so that it cannot hold up sampling. One that is late goes with a later sample. */
final class SlowReading<T> {
    private static final long WAIT_MILLIS = 15;

    private final ExecutorService threads;
    private final Callable<Optional<T>> read;
    private @Nullable Future<Optional<T>> pending;
    private long startedAt;
    private boolean hasStarted;

    SlowReading(ExecutorService threads, Callable<Optional<T>> read) {
        this.threads = threads;
        this.read = read;
    }

    /** Starts a reading if the last began so many seconds ago. Returns each result once. */
    Optional<T> every(double seconds) throws InterruptedException {
        try {
            long wait = 0;
            if (pending == null) {
                if (hasStarted && (System.nanoTime() - startedAt) / 1e9 < seconds) {
                    return Optional.empty();
                }
                hasStarted = true;
                startedAt = System.nanoTime();
                pending = threads.submit(read);
                wait = WAIT_MILLIS;
            }
            Optional<T> result = pending.get(wait, TimeUnit.MILLISECONDS);
            pending = null;
            return result;
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            pending = null;
            // An IOException says only that the process has ended, or may not be read.
            if (!(e.getCause() instanceof IOException)) {
                System.getLogger(SlowReading.class.getName()).log(Level.ERROR, "Reading a process's memory failed", e);
            }
            return Optional.empty();
        }
    }
}
