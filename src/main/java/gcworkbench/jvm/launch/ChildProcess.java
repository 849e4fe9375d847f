package gcworkbench.jvm.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.OutputTail;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A running child, whose two output pipes are always drained. */
public final class ChildProcess implements AutoCloseable {
    /** Takes output, on the threads that drain it. Throwing closes that pipe. */
    public interface Output {
        void printed(byte[] bytes, int count, boolean isError) throws IOException;
    }

    /** How long a child, and the processes that it has started, may take to stop by themselves. */
    static final long STOP_GRACE_MILLIS = 2000;

    /** These would add flags that the command line does not show. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** A process that the child left running can hold its pipes open for good. */
    private static final long DRAIN_MILLIS = 1000;

    private static final long GRACE_POLL_MILLIS = 10;

    private final Process process;
    private final List<Thread> drains = new ArrayList<>();
    private final OutputTail errors = new OutputTail();

    /** Remembered, since they can no longer be found once the child has gone. */
    private final Set<ProcessHandle> signalledDescendants = ConcurrentHashMap.newKeySet();

    private volatile long endOfGrace = System.nanoTime();

    public ChildProcess(List<String> command, Path folder, boolean inheritInput, Output output) throws IOException {
        process = builder(command)
                .directory(folder.toFile())
                .redirectInput(inheritInput ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.PIPE)
                .start();
        drain(process.getInputStream(), false, output);
        drain(process.getErrorStream(), true, output);
    }

    public static ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        OPTION_VARIABLES.forEach(builder.environment()::remove);
        return builder;
    }

    /** Those of the variables with JVM options that are set here, and that no child inherits. */
    public static List<String> ignoredVariables() {
        return OPTION_VARIABLES.stream()
                .filter(name -> System.getenv(name) != null)
                .toList();
    }

    private void drain(InputStream pipe, boolean isError, Output output) {
        Thread thread = new Thread(
                () -> {
                    byte[] buffer = new byte[1 << 16];
                    try (pipe) {
                        for (int count = pipe.read(buffer); count >= 0; count = pipe.read(buffer)) {
                            if (isError) {
                                errors.add(buffer, count);
                            }
                            output.printed(buffer, count, isError);
                        }
                    } catch (IOException e) {
                        // The pipe was closed as the child ended, or its output is no longer wanted.
                    }
                },
                "Child output");
        thread.setDaemon(true);
        thread.start();
        drains.add(thread);
    }

    /** The end of what it has printed on standard error. */
    String errorText() {
        return errors.text();
    }

    public long pid() {
        return process.pid();
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public CompletableFuture<Process> onExit() {
        return process.onExit();
    }

    public int awaitExit() throws InterruptedException {
        return process.waitFor();
    }

    /** Blocks if the child is not reading and the pipe is full. */
    public void type(String line) throws IOException {
        OutputStream input = process.getOutputStream();
        input.write((line + System.lineSeparator()).getBytes(UTF_8));
        input.flush();
    }

    public void closeInput() throws IOException {
        process.getOutputStream().close();
    }

    /** Lets shutdown hooks run. */
    public void askToEnd() {
        endOfGrace = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(STOP_GRACE_MILLIS);
        signal(ProcessHandle::destroy);
    }

    public void kill() {
        signal(ProcessHandle::destroyForcibly);
    }

    void killAfter(long millis) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS).execute(this::kill);
    }

    // Through the handle, since Process.destroy would close the pipes before the child's last output is read.
    private void signal(Consumer<ProcessHandle> signal) {
        signalledDescendants.addAll(Stream.concat(Stream.of(process.toHandle()), signalledDescendants.stream())
                .filter(ProcessHandle::isAlive)
                .flatMap(ProcessHandle::descendants)
                .toList());
        signal.accept(process.toHandle());
        signalledDescendants.forEach(signal);
    }

    /** Ends the child and any descendants that were asked to end, and waits until its output is in. */
    @Override
    public void close() {
        try {
            if (process.isAlive()) {
                kill();
            }
            process.waitFor();
            while (System.nanoTime() - endOfGrace < 0
                    && signalledDescendants.stream().anyMatch(ProcessHandle::isAlive)) {
                Thread.sleep(GRACE_POLL_MILLIS);
            }
            kill();
            for (Thread drain : drains) {
                drain.join(DRAIN_MILLIS);
            }
        } catch (InterruptedException e) {
            kill();
            Thread.currentThread().interrupt();
        }
    }
}
