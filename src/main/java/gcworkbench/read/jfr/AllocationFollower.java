package gcworkbench.read.jfr;

import gcworkbench.model.allocation.AllocationSample;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jdk.jfr.consumer.EventStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes samples of the allocation events of one recording in a live JVM: first as the JVM flushes them to its repository,
 * which it does every second from JDK 14 on, and in the end from whatever files it has left. Each event counts once.
 */
public final class AllocationFollower {
    private static final System.Logger LOG = System.getLogger(AllocationFollower.class.getName());
    private static final long POLL_MILLIS = 200;
    private static final long PATIENCE_SECONDS = 30;

    /** A chunk that ended this long before the latest event that was followed has been read whole. */
    private static final double SETTLED_SECONDS = 10;

    private final Path repository;
    private final Flushable afterBatch;
    private final EventHandlers handlers = new EventHandlers();
    private final EventClock clock = new EventClock();
    private final AllocationEvents events;
    private final CountDownLatch finishing = new CountDownLatch(1);
    private final CountDownLatch stoppedFollowing = new CountDownLatch(1);
    private @Nullable EventStream stream;
    private double latest;

    /**
     * Starts a thread, on which the samples are handed on.
     *
     * @param repository the JVM's repository, or the folder in which it is going to make that
     * @param since an uptime; samples from before it belong to other recordings
     */
    public AllocationFollower(Path repository, double since, Consumer<AllocationSample> samples, Flushable afterBatch) {
        this.repository = repository;
        this.afterBatch = afterBatch;
        latest = since;
        events = new AllocationEvents(handlers, clock, sample -> {
            if (sample.time() >= since) {
                latest = Math.max(latest, sample.time());
                samples.accept(sample);
            }
        });
        Thread thread = new Thread(this::follow, "Allocation follower");
        thread.setDaemon(true);
        thread.start();
    }

    /** In the order in which they were written. Empty if the JVM has not made them yet, or has just deleted one. */
    private List<Path> chunks() {
        try (Stream<Path> files = Files.walk(repository, 2)) {
            return ChunkHeader.inOrder(
                    files.filter(file -> file.toString().endsWith(".jfr")).toList());
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private void follow() {
        try {
            do {
                List<Path> chunks = chunks();
                Path newest = chunks.isEmpty() ? null : chunks.get(chunks.size() - 1);
                if (newest != null && ChunkHeader.first(newest).hasBeenFlushed()) {
                    follow(newest);
                    return;
                }
            } while (!finishing.await(POLL_MILLIS, TimeUnit.MILLISECONDS));
        } catch (IOException | InterruptedException | RuntimeException | InternalError e) {
            // The JVM takes its files away when it ends. What it leaves is read at the finish.
            LOG.log(System.Logger.Level.DEBUG, "The repository is no longer followed.", e);
        } finally {
            stoppedFollowing.countDown();
        }
    }

    private void follow(Path chunk) throws IOException {
        ChunkHeader header = ChunkHeader.first(chunk);
        clock.follow(header);
        try (EventStream opened = EventStream.openRepository(chunk.resolveSibling("."))) {
            handlers.subscribe(opened);
            opened.setStartTime(Instant.EPOCH.plusNanos(header.startEpochNanos()));
            opened.onFlush(() -> {
                try {
                    endBatch();
                } catch (IOException e) {
                    stopFollowing(); // The finish will fail in the same way, and report it.
                }
            });
            synchronized (this) {
                if (finishing.getCount() == 0) {
                    return;
                }
                stream = opened;
            }
            opened.start();
        }
    }

    private synchronized void stopFollowing() {
        finishing.countDown();
        if (stream != null) {
            stream.close();
        }
    }

    private void endBatch() throws IOException {
        events.endBatch();
        afterBatch.flush();
    }

    /**
     * Stops following, and reads what the JVM has left. After an OutOfMemoryError or a kill, the dump is empty or missing and
     * the repository has an unfinished chunk.
     *
     * @return whether the JVM has written anything
     */
    public boolean finish(Path dump) throws IOException, InterruptedException {
        stopFollowing();
        if (!stoppedFollowing.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw new IOException("The JVM's flight recording could not be read to its end.");
        }
        double followedUpTo = latest;
        boolean written = stream != null;
        try (Chunks chunks = new Chunks()) {
            boolean dumped = dump.toFile().length() > 0 && read(dump, chunks, followedUpTo);
            written = written || dumped;
            for (Path file : dumped && chunks.flaws().isEmpty() ? List.<Path>of() : chunks()) {
                written = read(file, chunks, followedUpTo) || written;
            }
        } finally {
            events.finish();
            afterBatch.flush();
        }
        return written;
    }

    /** Returns whether the file has a chunk that can be read. */
    private boolean read(Path file, Chunks chunks, double followedUpTo) throws IOException {
        events.skipRepeats();
        boolean any = false;
        try (InputStream in = Files.newInputStream(file)) {
            for (Chunks.Chunk chunk = chunks.next(in, file); chunk != null; chunk = chunks.next(in, file)) {
                any = true;
                if (chunk.header().end() > followedUpTo - SETTLED_SECONDS) {
                    clock.enter(chunk.header(), 0);
                    chunks.parse(chunk, handlers, events);
                    endBatch();
                }
            }
        }
        return any;
    }
}
