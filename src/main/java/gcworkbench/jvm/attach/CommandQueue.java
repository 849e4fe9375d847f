package gcworkbench.jvm.attach;

import gcworkbench.jvm.DiagnosticCommands;
import gcworkbench.jvm.Diagnostics;
import gcworkbench.jvm.SharedFolder;
import gcworkbench.model.run.OwnStop;
import gcworkbench.protocol.Journal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/** The diagnostics of a local JVM, launched or watched. It attaches at the first command if need be. */
public final class CommandQueue implements Diagnostics, DiagnosticCommands, AutoCloseable {
    private final LocalJvm jvm;
    private final SharedFolder folder;
    private final Journal journal;
    private final Queue<CompletableFuture<String>> unanswered = new ConcurrentLinkedQueue<>();
    private final Queue<Supplier<CompletableFuture<?>>> lastSteps = new ConcurrentLinkedQueue<>();
    private final ExecutorService sender = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "JVM commands");
        thread.setDaemon(true);
        return thread;
    });

    /** The workbench's own stops are written to the journal, which stays the caller's to close. */
    public CommandQueue(LocalJvm jvm, SharedFolder folder, Journal journal) {
        this.jvm = jvm;
        this.folder = folder;
        this.journal = journal;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void collect() {
        send("GC.run", OwnStop.Reason.COLLECTION);
    }

    @Override
    public Optional<DiagnosticCommands> commands() {
        return Optional.of(this);
    }

    @Override
    public CompletableFuture<String> send(String command) {
        return enqueue(() -> jvm.send(command));
    }

    @Override
    public CompletableFuture<String> send(String command, OwnStop.Reason reason) {
        return enqueue(() -> {
            journal.write(Journal.Entry.OWN_STOP, jvm.uptime(), reason);
            try {
                return jvm.send(command);
            } finally {
                journal.write(Journal.Entry.OWN_STOP_END, jvm.uptime());
            }
        });
    }

    private CompletableFuture<String> enqueue(Callable<String> command) {
        CompletableFuture<String> reply = new CompletableFuture<>();
        unanswered.add(reply);
        try {
            sender.execute(() -> answer(command, reply));
        } catch (RejectedExecutionException e) {
            abandon(reply);
        }
        return reply;
    }

    private void answer(Callable<String> command, CompletableFuture<String> reply) {
        try {
            if (!jvm.isConnected()) {
                jvm.attach();
            }
            reply.complete(command.call());
        } catch (UncheckedIOException e) {
            reply.completeExceptionally(e.getCause());
        } catch (Exception e) {
            reply.completeExceptionally(e);
        } finally {
            unanswered.removeIf(CompletableFuture::isDone);
        }
    }

    private static void abandon(CompletableFuture<String> reply) {
        reply.completeExceptionally(new IOException("The recording ended before the JVM answered."));
    }

    @Override
    public SharedFolder folder() {
        return folder;
    }

    @Override
    public void beforeStop(Supplier<CompletableFuture<?>> step) {
        lastSteps.add(step);
    }

    /** Whether a command is under way. The JVM serves one at a time, so a poll that waits meanwhile is not lost. */
    public boolean isBusy() {
        return !unanswered.stream().allMatch(CompletableFuture::isDone);
    }

    /** Completes, never with a failure, once the commands sent so far and then the {@link #beforeStop} steps are done. */
    public CompletableFuture<?> finish() {
        CompletableFuture<?> done = CompletableFuture.allOf(unanswered.toArray(CompletableFuture<?>[]::new))
                .exceptionally(failure -> null);
        for (Supplier<CompletableFuture<?>> step = lastSteps.poll(); step != null; step = lastSteps.poll()) {
            Supplier<CompletableFuture<?>> next = step;
            done = done.thenCompose(previous -> next.get()).exceptionally(failure -> null);
        }
        return done;
    }

    @Override
    public void close() {
        unanswered.forEach(CommandQueue::abandon);
        sender.shutdownNow();
    }
}
