package gcworkbench.ui.widgets;

import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.ErrorLog;
import gcworkbench.store.Home;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Runs what must stay off the Swing thread, and brings the result, or a sentence on the failure, back to it. */
public final class Background {
    /** Work that may read or write files. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private static final ThreadFactory THREADS = task -> {
        Thread thread = new Thread(task, "Background");
        thread.setDaemon(true);
        return thread;
    };
    private static final ExecutorService ANY = Executors.newCachedThreadPool(THREADS);
    private static final ExecutorService WRITER = Executors.newSingleThreadExecutor(THREADS);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Background::finishWriting, "Finish writing"));
    }

    private Background() {}

    public static <T> void run(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        ANY.execute(task(work, onResult, onFailure));
    }

    /** For writing: in the order asked for, and finished before the program ends. */
    public static <T> void write(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        WRITER.execute(task(work, onResult, onFailure));
    }

    /** A home that cannot be written to is reported by the first run, and not again for each setting. */
    public static void saveSetting(Home home, String name, Record value) {
        write(
                () -> {
                    home.saveSetting(name, value);
                    return value;
                },
                saved -> {},
                failure -> {});
    }

    private static <T> Runnable task(Work<T> work, Consumer<T> onResult, Consumer<String> onFailure) {
        return () -> {
            String failure;
            try {
                T result = work.run();
                SwingUtilities.invokeLater(() -> onResult.accept(result));
                return;
            } catch (CancellationException e) {
                return;
            } catch (IOException e) {
                failure = UnreadableFileException.explain(e);
            } catch (BadValueException e) {
                failure = String.valueOf(e.getMessage());
            } catch (OutOfMemoryError e) {
                failure = "There is not enough memory for that. Close some tabs, or start java with a larger -Xmx.";
            } catch (RuntimeException e) {
                ErrorLog.record("A task in the background failed", e);
                failure = "That did not work: " + e + ". Help > Show the error log has the details.";
            }
            String sentence = failure;
            SwingUtilities.invokeLater(() -> onFailure.accept(sentence));
        };
    }

    private static void finishWriting() {
        CompletableFuture.runAsync(() -> {}, WRITER)
                .completeOnTimeout(null, 60, TimeUnit.SECONDS)
                .join();
    }

    /** Any thread may call the result, as often as it likes: the action is queued on the Swing thread at most once. */
    public static Runnable coalesced(Runnable action) {
        AtomicBoolean queued = new AtomicBoolean();
        return () -> {
            if (queued.compareAndSet(false, true)) {
                SwingUtilities.invokeLater(() -> {
                    queued.set(false);
                    action.run();
                });
            }
        };
    }
}
