package gcworkbench.jvm.launch;

import gcworkbench.jvm.SharedFolder;
import gcworkbench.jvm.attach.CommandQueue;
import gcworkbench.jvm.attach.LocalJvm;
import gcworkbench.jvm.memory.ProcessMemory;
import gcworkbench.protocol.Journal;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A child as it is seen from outside: through its attach socket, its counters and the operating system. */
final class Attachment implements AutoCloseable {
    /** What is done once the socket has answered, or has not appeared. */
    interface Then {
        void run() throws IOException;
    }

    private static final long LONGEST_RETRY_MILLIS = 4096;
    private static final long FIRST_SAMPLE_WAIT_MILLIS = 100;
    private static final long IDLE_LIMIT_SECONDS = 3;

    private final LocalJvm jvm;
    private final CommandQueue commands;
    private final ProcessMemory memory;
    private final CountDownLatch connected = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);
    private Optional<Thread> connector = Optional.empty();

    Attachment(ProcessHandle child, Path runFolder, Journal journal) {
        jvm = new LocalJvm(child);
        commands = new CommandQueue(jvm, SharedFolder.of(runFolder), journal);
        memory = new ProcessMemory(jvm);
    }

    LocalJvm jvm() {
        return jvm;
    }

    CommandQueue commands() {
        return commands;
    }

    ProcessMemory memory() {
        return memory;
    }

    /** For a JVM that has started. It connects on a thread of its own, since that blocks for as long as the JVM is stopped. */
    void connect(Then then) throws InterruptedException {
        Thread thread = new Thread(() -> connectAnd(then), "Attach");
        thread.setDaemon(true);
        thread.start();
        connector = Optional.of(thread);
        connected.await(FIRST_SAMPLE_WAIT_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void connectAnd(Then then) {
        try {
            for (long millis = 1; !jvm.connect() && millis <= LONGEST_RETRY_MILLIS; millis *= 2) {
                if (closed.await(millis, TimeUnit.MILLISECONDS)) {
                    break;
                }
            }
            connected.countDown();
            then.run();
        } catch (IOException e) {
            // A short program can end at any moment.
            System.getLogger(Attachment.class.getName()).log(Level.DEBUG, "The JVM did not answer", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Completes once the commands under way, such as a heap dump, are done, or once the JVM has stopped working on them. */
    CompletableFuture<?> finishCommands() {
        return whileWorking(commands.finish(), Optional.empty());
    }

    private CompletableFuture<?> whileWorking(CompletableFuture<?> work, Optional<Duration> cpuBefore) {
        return work.thenApply(done -> true)
                .completeOnTimeout(false, IDLE_LIMIT_SECONDS, TimeUnit.SECONDS)
                .thenCompose(done -> {
                    Optional<Duration> cpu = done ? cpuBefore : cpuTime();
                    return cpu.equals(cpuBefore)
                            ? CompletableFuture.completedFuture(true)
                            : whileWorking(work, cpu).thenApply(ended -> true);
                });
    }

    Optional<Duration> cpuTime() {
        return jvm.process().handle().info().totalCpuDuration();
    }

    /** For a JVM that has ended. Nothing is written to the journal afterwards. */
    @Override
    public void close() {
        closed.countDown();
        commands.close();
        memory.close();
        try {
            if (connector.isPresent()) {
                connector.get().join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // A JVM that is killed leaves its socket behind.
        if (ProcessHandle.of(jvm.process().pid()).isEmpty()) {
            jvm.process()
                    .tempFolder()
                    .resolve(".java_pid" + jvm.process().pid())
                    .toFile()
                    .delete();
        }
    }
}
