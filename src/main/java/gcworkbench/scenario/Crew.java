package gcworkbench.scenario;

import gcworkbench.workload.Context;
import gcworkbench.workload.Gate;
import gcworkbench.workload.StoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The further threads of a workload. What one of them throws, the main thread throws. */
final class Crew implements AutoCloseable {
    private final Context context;
    private final List<Thread> threads = new ArrayList<>();
    private volatile boolean dismissed;
    private volatile @Nullable Throwable failure;

    Crew(Context context) {
        this.context = context;
    }

    int size() {
        return threads.size();
    }

    /** Starts a thread that runs the batch over and over. The batch advances its gate. */
    void hire(Consumer<Gate> batch) {
        Gate gate = context.newGate();
        Thread thread = new Thread(
                () -> {
                    try {
                        while (!dismissed) {
                            batch.accept(gate);
                        }
                    } catch (StoppedException e) {
                        // The main thread meets the same at its own gate.
                    } catch (RuntimeException | Error e) {
                        failure = e;
                    }
                },
                "Workload " + (threads.size() + 2));
        thread.setDaemon(true);
        thread.start();
        threads.add(thread);
    }

    void check() {
        if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public void close() {
        dismissed = true;
        threads.forEach(Thread::interrupt);
    }
}
