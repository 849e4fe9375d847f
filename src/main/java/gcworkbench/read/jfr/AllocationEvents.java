package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationStack;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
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

    private record Event(
            double time, Type type, Source source, AllocationStack stack, double bytes, double bufferBytes) {}

    private static final class Source {
        final AllocatingThread thread;
        double latest = Double.NEGATIVE_INFINITY;
        double readUpTo = Double.NEGATIVE_INFINITY;

        Source(AllocatingThread thread) {
            this.thread = thread;
        }
    }

    private final Consumer<AllocationSample> samples;
    private final ToDoubleFunction<RecordedEvent> clock;
    private final StackReader stacks = new StackReader();
    private final Map<Long, Source> sources = new HashMap<>();
    private final IdentityHashMap<@Nullable RecordedThread, Source> sourcesOfBatch = new IdentityHashMap<>();
    private final NavigableSet<Double> pauses = new TreeSet<>();
    private final List<Event> batch = new ArrayList<>();
    private boolean hasBuffers;

    /** The clock gives the time of an event. */
    AllocationEvents(
            EventHandlers handlers, ToDoubleFunction<RecordedEvent> clock, Consumer<AllocationSample> samples) {
        this.samples = samples;
        this.clock = clock;
        handlers.on(
                "ObjectAllocationInNewTLAB",
                event -> add(event, Type.NEW_BUFFER, (double) event.getLong("allocationSize"), (double)
                        event.getLong("tlabSize")));
        handlers.on(
                "ObjectAllocationOutsideTLAB",
                event -> add(event, Type.OUTSIDE_BUFFER, (double) event.getLong("allocationSize"), 0));
        handlers.on("ObjectAllocationSample", event -> add(event, Type.WEIGHT, (double) event.getLong("weight"), 0));
        handlers.on("GCPhasePause", event -> pauses.add(clock.applyAsDouble(event)));
    }

    private void add(RecordedEvent event, Type type, double bytes, double bufferBytes) {
        Source source = sourcesOfBatch.computeIfAbsent(event.getThread(), this::source);
        double time = clock.applyAsDouble(event);
        hasBuffers = hasBuffers || type == Type.NEW_BUFFER;
        if (time > source.readUpTo && bytes >= 0 && bufferBytes >= 0) {
            batch.add(new Event(time, type, source, stacks.read(event), bytes, bufferBytes));
        }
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
        batch.sort(Comparator.comparingDouble(Event::time));
        for (Event event : batch) {
            AllocatingThread thread = event.source().thread;
            event.source().latest = event.time();
            if (event.type() == Type.NEW_BUFFER) {
                Double pause = pauses.floor(event.time());
                boolean collected = pause != null && pause > thread.bufferTime();
                thread.newBuffer(event.time(), event.stack(), event.bytes(), event.bufferBytes(), collected);
            } else if (event.type() == Type.OUTSIDE_BUFFER) {
                thread.singleObject(event.time(), event.stack(), event.bytes());
            } else if (hasBuffers) {
                thread.countWeight(event.bytes());
            } else {
                thread.sample(event.time(), event.stack(), event.bytes());
            }
        }
        batch.clear();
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
