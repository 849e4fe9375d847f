package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationStack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/** Gathers one JVM's allocation events a batch at a time, puts them in order, and makes samples of them. */
final class AllocationEvents {
    private enum Type {
        NEW_BUFFER,
        OUTSIDE_BUFFER,
        WEIGHT
    }

    /** More than one, since an event can be written a flush later than the pauses after it. */
    private static final int KEPT_PAUSES = 1000;

    private record Origin(Type type, Source source, AllocationStack stack) {}

    private static final class Source {
        final AllocatingThread thread;
        double latest = Double.NEGATIVE_INFINITY;
        double readUpTo = Double.NEGATIVE_INFINITY;

        Source(AllocatingThread thread) {
            this.thread = thread;
        }
    }

    private final Consumer<AllocationSample> samples;
    private final EventClock clock;
    private final StackReader stacks = new StackReader();
    private final Map<Long, Source> sources = new HashMap<>();
    private final IdentityHashMap<@Nullable RecordedThread, Source> sourcesOfBatch = new IdentityHashMap<>();
    private final NavigableSet<Double> pauses = new TreeSet<>();
    private final List<Origin> origins = new ArrayList<>();
    private final AllocationBatch batch = new AllocationBatch();
    private boolean hasBuffers;

    AllocationEvents(EventHandlers handlers, EventClock clock, Consumer<AllocationSample> samples) {
        this.samples = samples;
        this.clock = clock;
        handlers.on(
                "ObjectAllocationInNewTLAB",
                event -> add(event, Type.NEW_BUFFER, event.getLong("allocationSize"), event.getLong("tlabSize")));
        handlers.on(
                "ObjectAllocationOutsideTLAB",
                event -> add(event, Type.OUTSIDE_BUFFER, event.getLong("allocationSize"), 0));
        handlers.on("ObjectAllocationSample", event -> add(event, Type.WEIGHT, event.getLong("weight"), 0));
        handlers.on("GCPhasePause", event -> pauses.add(clock.start(event)));
    }

    private void add(RecordedEvent event, Type type, long bytes, long bufferBytes) {
        origins.add(
                new Origin(type, sourcesOfBatch.computeIfAbsent(event.getThread(), this::source), stacks.read(event)));
        hasBuffers = hasBuffers || type == Type.NEW_BUFFER;
        batch.add(origins.size() - 1, clock.start(event), bytes, bufferBytes);
    }

    /** See {@link RepeatedAllocations.Repeats}. The event that it repeats is yet to come from the parser. */
    boolean addRepeat(int original, long ticks, long bytes, long bufferBytes) {
        double time = clock.at(ticks);
        if (!Double.isNaN(time)) {
            batch.add(original, time, bytes, bufferBytes);
        }
        return !Double.isNaN(time);
    }

    /** How many allocation events the parser has given since the last batch ended. */
    int parsedInBatch() {
        return origins.size();
    }

    /** Virtual threads count as one, since there can be millions. */
    private Source source(@Nullable RecordedThread thread) {
        boolean virtual = thread != null && thread.hasField("virtual") && thread.getBoolean("virtual");
        return sources.computeIfAbsent(virtual ? -1 : thread == null ? -2 : thread.getId(), id -> {
            String name = virtual ? "virtual threads" : thread == null ? null : thread.getJavaName();
            return new Source(new AllocatingThread(requireNonNullElse(name, "unknown"), virtual, samples));
        });
    }

    /** All events up to some time have come: those of a chunk, or of a flush. */
    void endBatch() {
        double[] pauseTimes = pauses.stream().mapToDouble(time -> time).toArray();
        batch.forEach((origin, time, bytes, bufferBytes) -> {
            Origin of = origins.get(origin);
            if (time > of.source().readUpTo && bytes >= 0 && bufferBytes >= 0) {
                of.source().latest = time;
                weigh(of, time, bytes, bufferBytes, pauseTimes);
            }
        });
        // Whether a collection came after a buffer was taken can be told from the latest alone.
        while (pauses.size() > KEPT_PAUSES) {
            pauses.pollFirst();
        }
        dropBatch();
    }

    private void weigh(Origin origin, double time, double bytes, double bufferBytes, double[] pauseTimes) {
        AllocatingThread thread = origin.source().thread;
        if (origin.type() == Type.NEW_BUFFER) {
            int found = Arrays.binarySearch(pauseTimes, time);
            int last = found >= 0 ? found : -found - 2;
            thread.newBuffer(
                    time, origin.stack(), bytes, bufferBytes, last >= 0 && pauseTimes[last] > thread.bufferTime());
        } else if (origin.type() == Type.OUTSIDE_BUFFER) {
            thread.singleObject(time, origin.stack(), bytes);
        } else if (hasBuffers) {
            thread.countWeight(bytes);
        } else {
            thread.sample(time, origin.stack(), bytes);
        }
    }

    void dropBatch() {
        batch.clear();
        origins.clear();
        sourcesOfBatch.clear();
        stacks.endChunk();
    }

    /** The events so far are about to come again, from another source, and are to be passed over. */
    void skipRepeats() {
        endBatch();
        sources.values().forEach(source -> source.readUpTo = source.latest);
    }

    /** The recording ends, or has a gap. */
    void finish() {
        endBatch();
        sources.values().forEach(source -> source.thread.finish());
        sources.clear();
    }
}
