package gcworkbench.child;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The main class of a small JVM that kills the workbench's children when the workbench dies, however it dies. It reads
 * their process ids from its standard input, which the operating system closes at that moment.
 */
public final class Reaper {
    private Reaper() {}

    public static void main(String[] arguments) throws IOException {
        Thread main = Thread.currentThread();
        // Ctrl-C in a terminal reaches this process too, but it must outlive the workbench.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> await(main)));
        // A handle knows when its process started, and so spares a later process with the same id.
        List<ProcessHandle> children = new ArrayList<>();
        try (BufferedReader pids = new BufferedReader(new InputStreamReader(System.in, US_ASCII))) {
            for (String pid = pids.readLine(); pid != null; pid = pids.readLine()) {
                children.removeIf(child -> !child.isAlive());
                ProcessHandle.of(Long.parseLong(pid)).ifPresent(children::add);
            }
        } finally {
            children.stream().filter(ProcessHandle::isAlive).forEach(Reaper::kill);
        }
    }

    private static void kill(ProcessHandle child) {
        List<ProcessHandle> descendants = child.descendants().collect(Collectors.toList());
        child.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private static void await(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
