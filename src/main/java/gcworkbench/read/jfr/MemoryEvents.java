package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.NativeCategory;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.protocol.Metric;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import jdk.jfr.consumer.RecordedEvent;

/** Gathers the sizes of the heap, of metaspace and of the process, and writes them in the order of time. */
final class MemoryEvents {
    /** The JVM emits its periodic events one after the other. Those this close together make one sample. */
    private static final double SAME_SAMPLE_SECONDS = 0.1;

    private record HeapPoint(double time, HeapUse use) {}

    private record MetaspacePoint(double time, double total, double classSpace) {}

    private record Sample(double[] metrics, Map<String, Long> nativeBytes) {}

    private final EventClock clock;
    private final List<HeapPoint> heap = new ArrayList<>();
    private final List<MetaspacePoint> metaspace = new ArrayList<>();
    private final NavigableMap<Double, Sample> samples = new TreeMap<>();

    MemoryEvents(EventHandlers handlers, EventClock clock) {
        this.clock = clock;
        handlers.on(
                "MetaspaceSummary",
                event -> metaspace.add(new MetaspacePoint(
                        clock.start(event), bytes(event, "metaspace.used"), bytes(event, "classSpace.used"))));
        handlers.on(
                "GCHeapMemoryUsage",
                event -> heap.add(new HeapPoint(
                        clock.start(event), HeapUse.undivided(bytes(event, "used"), bytes(event, "committed")))));
        handlers.on(
                "ResidentSetSize", event -> Metric.RESIDENT.set(sample(event).metrics(), bytes(event, "size")));
        handlers.on(
                "DirectBufferStatistics",
                event -> Metric.DIRECT_USED.set(sample(event).metrics(), bytes(event, "memoryUsed")));
        handlers.on(
                "NativeMemoryUsage",
                event -> sample(event)
                        .nativeBytes()
                        .put(requireNonNullElse(event.getString("type"), ""), event.getLong("committed")));
    }

    private static double bytes(RecordedEvent event, String field) {
        return (double) event.getLong(field);
    }

    private Sample sample(RecordedEvent event) {
        double time = clock.start(event);
        Map.Entry<Double, Sample> near = samples.ceilingEntry(time - SAME_SAMPLE_SECONDS);
        if (near != null && near.getKey() <= time + SAME_SAMPLE_SECONDS) {
            return near.getValue();
        }
        Sample sample = new Sample(Metric.emptySample(), new HashMap<>());
        Metric.UPTIME.set(sample.metrics(), time);
        samples.put(time, sample);
        return sample;
    }

    void addHeap(GatheredCollection.Side side) {
        HeapUse use = side.heap();
        if (use != null) {
            heap.add(new HeapPoint(side.time, use));
        }
    }

    /** Writes those so far, and forgets them. None may be before {@code from}, where what is written so far ends. */
    void write(RecordingWriter writer, double from) {
        heap.sort(Comparator.comparingDouble(HeapPoint::time));
        heap.forEach(point -> writer.addHeap(point.time(), point.time(), point.use(), 0));
        metaspace.sort(Comparator.comparingDouble(MetaspacePoint::time));
        metaspace.stream()
                .filter(point -> point.time() >= from)
                .forEach(point -> writer.addMetaspace(point.time(), point.total(), point.classSpace()));
        for (Sample sample : samples.tailMap(from).values()) {
            if (!sample.nativeBytes().isEmpty()) {
                NativeCategory.fill(sample.metrics(), sample.nativeBytes());
            }
            writer.addSample(sample.metrics());
        }
        heap.clear();
        metaspace.clear();
        samples.clear();
    }
}
