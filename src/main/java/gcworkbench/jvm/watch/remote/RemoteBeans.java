package gcworkbench.jvm.watch.remote;

import gcworkbench.model.gc.CollectorKind;
import gcworkbench.protocol.Journal;
import gcworkbench.protocol.Metric;
import gcworkbench.protocol.PoolColumns;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.management.Attribute;
import javax.management.JMException;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;

/** Reads a JVM's standard MXBeans. It reads only attributes, which a read-only user may, and none that is private. */
final class RemoteBeans {
    /** A sample, and when its uptime was asked for. */
    record Reading(double[] sample, Instant asked) {}

    private static final List<Map.Entry<String, CollectorKind>> COLLECTORS = List.of(
            Map.entry("G1", CollectorKind.G1),
            Map.entry("ZGC", CollectorKind.ZGC),
            Map.entry("Shenandoah", CollectorKind.SHENANDOAH),
            Map.entry("Epsilon", CollectorKind.EPSILON),
            Map.entry("ConcurrentMarkSweep", CollectorKind.CMS),
            Map.entry("PS ", CollectorKind.PARALLEL),
            Map.entry("MarkSweepCompact", CollectorKind.SERIAL));

    private final Map<ObjectName, PoolColumns> pools = new HashMap<>();
    private final Set<ObjectName> collectors;
    private final Set<ObjectName> buffers;
    private final Map<String, Object> runtime;
    private final double cores;
    private final long maxHeap;

    RemoteBeans(MBeanServerConnection beans) throws IOException, JMException {
        for (ObjectName pool : beans.queryNames(new ObjectName("java.lang:type=MemoryPool,*"), null)) {
            pools.put(pool, new PoolColumns(nameOf(pool), "HEAP".equals(beans.getAttribute(pool, "Type"))));
        }
        collectors = beans.queryNames(new ObjectName("java.lang:type=GarbageCollector,*"), null);
        buffers = beans.queryNames(new ObjectName("java.nio:type=BufferPool,*"), null);
        runtime = read(
                beans, new ObjectName(ManagementFactory.RUNTIME_MXBEAN_NAME), "StartTime", "VmVersion", "SpecVersion");
        cores = number(beans, ManagementFactory.OPERATING_SYSTEM_MXBEAN_NAME, "AvailableProcessors");
        maxHeap = heap(beans).getMax();
    }

    /** Tells this JVM from one that has been started in its place. */
    boolean areStillThoseOf(MBeanServerConnection beans) throws IOException, JMException {
        return Double.compare(
                        number(beans, ManagementFactory.RUNTIME_MXBEAN_NAME, "StartTime"), number(runtime, "StartTime"))
                == 0;
    }

    static double uptime(MBeanServerConnection beans) throws IOException, JMException {
        return number(beans, ManagementFactory.RUNTIME_MXBEAN_NAME, "Uptime") / 1e3;
    }

    void writeFacts(Journal journal) {
        String release = String.valueOf(runtime.get("SpecVersion"));
        String build = String.valueOf(runtime.get("VmVersion"));
        // JDK 8 gives HotSpot a version of its own.
        journal.write(Journal.Entry.JVM, "build", build.startsWith(release) ? build : release);
        if (cores > 0) {
            journal.write(Journal.Entry.JVM, "cores", (int) cores);
        }
        if (maxHeap > 0) {
            journal.write(Journal.Entry.FLAG, "MaxHeapSize", maxHeap, "DEFAULT");
        }
        collector().ifPresent(kind -> journal.write(Journal.Entry.JVM, "collector", kind.id()));
    }

    private Optional<CollectorKind> collector() {
        return COLLECTORS.stream()
                .filter(known ->
                        collectors.stream().anyMatch(bean -> nameOf(bean).startsWith(known.getKey())))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    Reading read(MBeanServerConnection beans) throws IOException, JMException {
        double[] sample = Metric.emptySample();
        for (Map.Entry<ObjectName, PoolColumns> pool : pools.entrySet()) {
            // Generational Shenandoah's pools sometimes fail, and are then left out of the answer.
            if (read(beans, pool.getKey(), "Usage").get("Usage") instanceof CompositeData usage) {
                pool.getValue().add(sample, MemoryUsage.from(usage));
            }
        }
        // A collection between two calls would make the pools add up to a heap that never was.
        MemoryUsage heap = heap(beans);
        Metric.HEAP_USED.set(sample, (double) heap.getUsed());
        Metric.HEAP_COMMITTED.set(sample, (double) heap.getCommitted());
        readCollectors(beans, sample);
        for (ObjectName buffer : buffers) {
            if (nameOf(buffer).equals("direct") || nameOf(buffer).equals("mapped")) {
                Metric column = nameOf(buffer).equals("direct") ? Metric.DIRECT_USED : Metric.MAPPED_USED;
                column.set(sample, number(beans, buffer.toString(), "MemoryUsed"));
            }
        }
        Metric.LOADED_CLASSES.set(
                sample, number(beans, ManagementFactory.CLASS_LOADING_MXBEAN_NAME, "LoadedClassCount"));
        Metric.CPU_TIME.set(
                sample, number(beans, ManagementFactory.OPERATING_SYSTEM_MXBEAN_NAME, "ProcessCpuTime") / 1e9);
        Instant asked = Instant.now();
        Metric.UPTIME.set(sample, uptime(beans));
        return new Reading(sample, asked);
    }

    /**
     * ZGC and Shenandoah have one bean for cycles and one for their pauses, but on JDK 11 ZGC has only the first. G1's
     * "Concurrent GC" has the remark and cleanup pauses. CMS's time is that of whole cycles.
     */
    private void readCollectors(MBeanServerConnection beans, double[] sample) throws IOException, JMException {
        double collections = 0;
        double pauseMillis = 0;
        for (ObjectName collector : collectors) {
            String name = nameOf(collector);
            Map<String, Object> totals = read(beans, collector, "CollectionCount", "CollectionTime");
            if (!name.endsWith("Pauses") && !name.endsWith("Concurrent GC")) {
                collections += number(totals, "CollectionCount");
            }
            if (name.equals("ZGC") || name.equals("ConcurrentMarkSweep")) {
                pauseMillis = Double.NaN;
            } else if (!name.endsWith("Cycles")) {
                pauseMillis += number(totals, "CollectionTime");
            }
        }
        Metric.COLLECTIONS.set(sample, collections);
        Metric.PAUSE_TIME.set(sample, pauseMillis);
    }

    private static MemoryUsage heap(MBeanServerConnection beans) throws IOException, JMException {
        return MemoryUsage.from((CompositeData)
                beans.getAttribute(new ObjectName(ManagementFactory.MEMORY_MXBEAN_NAME), "HeapMemoryUsage"));
    }

    private static String nameOf(ObjectName bean) {
        return String.valueOf(bean.getKeyProperty("name"));
    }

    /** An attribute that the JVM lacks is left out. */
    private static Map<String, Object> read(MBeanServerConnection beans, ObjectName bean, String... attributes)
            throws IOException, JMException {
        Map<String, Object> values = new HashMap<>();
        for (Attribute attribute : beans.getAttributes(bean, attributes).asList()) {
            values.put(attribute.getName(), attribute.getValue());
        }
        return values;
    }

    private static double number(MBeanServerConnection beans, String bean, String attribute)
            throws IOException, JMException {
        return number(read(beans, new ObjectName(bean), attribute), attribute);
    }

    private static double number(Map<String, Object> values, String attribute) {
        return values.get(attribute) instanceof Number number && number.doubleValue() >= 0
                ? number.doubleValue()
                : Double.NaN;
    }
}
