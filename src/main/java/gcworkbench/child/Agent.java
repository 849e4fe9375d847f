package gcworkbench.child;

import gcworkbench.protocol.Journal;
import gcworkbench.workload.Phase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Opens the workbench's endpoint in a user's own program, and closes it when the program's last thread has ended. */
public final class Agent {
    private static final Phase PROGRAM = Phase.measured("Program");

    /** Threads that are not daemons, yet are not the program's. */
    private static final Set<String> JVM_THREADS = Set.of("RMI Reaper", "DestroyJavaVM");

    private Agent() {}

    public static void premain(String folder) throws Exception {
        HostConnection host = new HostConnection(Path.of(folder));
        host.connect(null);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> host.end(Journal.End.FINISHED, ""), "GC Workbench end"));
        Thread closer = new Thread(() -> closeAfterProgram(host), "GC Workbench closer");
        closer.setDaemon(true);
        closer.start();
        host.controller().begin(PROGRAM, 0, 0);
    }

    private static void closeAfterProgram(HostConnection host) {
        while (true) {
            try {
                Thread running = programThread();
                if (running == null) {
                    host.closeEndpoint();
                    return;
                }
                running.join();
            } catch (InterruptedException | OutOfMemoryError e) {
                // A program may interrupt every thread or fill the heap, and must still be able to end.
                LockSupport.parkNanos(100_000_000);
            } catch (IOException e) {
                return;
            }
        }
    }

    private static @Nullable Thread programThread() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[2 * root.activeCount() + 16];
        for (Thread thread : Arrays.copyOf(threads, root.enumerate(threads))) {
            if (!thread.isDaemon() && !JVM_THREADS.contains(thread.getName())) {
                return thread;
            }
        }
        return null;
    }
}
