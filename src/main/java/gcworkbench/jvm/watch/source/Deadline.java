package gcworkbench.jvm.watch.source;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Limits the wait for a JVM that may be frozen. */
public final class Deadline {
    private Deadline() {}

    /** Runs the work on a thread of its own, which is interrupted and abandoned if it takes too long. */
    public static <T> T call(Duration limit, Callable<T> work) throws IOException, InterruptedException {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "Ask a watched JVM");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new SocketTimeoutException("The JVM did not answer within " + limit.toSeconds()
                    + " seconds. It may be suspended, in a long pause, or busy with another tool.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(e.getCause());
        } finally {
            task.cancel(true);
        }
    }
}
