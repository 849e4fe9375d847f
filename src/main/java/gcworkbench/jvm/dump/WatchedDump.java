package gcworkbench.jvm.dump;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.store.dump.DumpFiles;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The one dump that --dump-heap asks of a watched JVM. No flag may be set there, so the JVM cannot dump at an
 * OutOfMemoryError by itself. Instead, its count of those errors is read after each full collection.
 */
public final class WatchedDump {
    private static final Pattern HEAP_ERRORS = Pattern.compile("OutOfMemoryError java_heap_errors=(\\d+)");
    private static final long CONNECTING_MILLIS = 10;
    private static final long WATCHING_MILLIS = 250;

    private final LiveJvm jvm;
    private final Consumer<String> warning;
    private int eventsSeen;

    private WatchedDump(LiveJvm jvm, Consumer<String> warning) {
        this.warning = warning;
        this.jvm = jvm;
    }

    /** Completes once the watch has ended, and its recording has the dump or the reason for none. It warns of the cost first. */
    public static CompletableFuture<Void> start(LiveJvm jvm, Consumer<String> warning) {
        return CompletableFuture.runAsync(new WatchedDump(jvm, warning)::follow, HeapDumper.OWN_THREAD);
    }

    private void follow() {
        Optional<HeapDumper> dumper = HeapDumper.of(jvm);
        while (dumper.isEmpty() && goesOnAfter(CONNECTING_MILLIS)) {
            dumper = HeapDumper.of(jvm);
        }
        if (dumper.isPresent()) {
            dumpOnce(dumper.get());
            DumpAtEnd.explainIfNone(jvm.recording(), dumper.get().files());
        } else {
            jvm.folder()
                    .ifPresent(folder -> HeapDumper.publish(
                            jvm.recording(),
                            new DumpFiles(folder.path()),
                            jvm.recording()
                                    .dumps()
                                    .begin(jvm.recording().range().to())
                                    .withProblem("There is no heap dump, because the JVM could not be attached to.")));
        }
    }

    private void dumpOnce(HeapDumper dumper) {
        HeapDumps dumps = jvm.recording().dumps();
        dumper.commands()
                .beforeStop(() -> dumps.all().isEmpty() ? dumper.dump() : CompletableFuture.completedFuture(true));
        long errorsBefore = heapErrors(dumper);
        warning.accept(DumpCost.of(jvm.recording()).sentence());
        while (goesOnAfter(WATCHING_MILLIS)) {
            if (dumps.all().isEmpty()
                    && hasCollectedInFull()
                    && heapErrors(dumper) > errorsBefore
                    && !jvm.isStopping()) {
                dumper.dump().join();
            }
        }
    }

    private boolean goesOnAfter(long millis) {
        return !jvm.done()
                .thenApply(ending -> true)
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    private boolean hasCollectedInFull() {
        GcEvents events = jvm.recording().gcEvents();
        boolean found = false;
        for (; eventsSeen < events.size(); eventsSeen++) {
            GcEvent.Kind kind = events.title(eventsSeen).kind();
            // ZGC has no full collections. It stalls a thread before it gives up.
            found |= kind == GcEvent.Kind.FULL || kind == GcEvent.Kind.STALL;
        }
        return found;
    }

    private static long heapErrors(HeapDumper dumper) {
        Matcher count = HEAP_ERRORS.matcher(
                dumper.commands().send("VM.info").exceptionally(failure -> "").join());
        return count.find() ? Long.parseLong(count.group(1)) : 0;
    }
}
