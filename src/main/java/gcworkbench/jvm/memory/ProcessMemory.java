package gcworkbench.jvm.memory;

import gcworkbench.jvm.attach.Counters;
import gcworkbench.jvm.attach.LocalJvm;
import gcworkbench.jvm.attach.LocalProcess;
import gcworkbench.model.NativeCategory;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Adds a local JVM's process memory to its samples, whether it was launched or is watched. Used by one thread. */
public final class ProcessMemory implements AutoCloseable {
    /** Reading smaps takes time in proportion to the resident size: about 20 ms for a GiB. */
    private static final double BYTES_PER_SECOND_BETWEEN_READINGS = 100 * Unit.MIB;

    /** Once the total has changed by this share, the next reading comes this many times sooner. */
    private static final double LARGE_CHANGE = 0.1;

    private static final double SOONER = 5;
    private static final double LEAST_SHARE_READ = 0.95;
    private static final double NMT_SECONDS = 0.5;
    private static final double LIMIT_SECONDS = 30;
    private static final double TOOL_SECONDS = 1;

    private final LocalJvm jvm;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "Process memory");
        thread.setDaemon(true);
        return thread;
    });
    private final SlowReading<ResidentParts> parts = new SlowReading<>(threads, this::readParts);
    private final SlowReading<Map<String, Long>> committed = new SlowReading<>(threads, this::readCommitted);
    private final SlowReading<Long> limit = new SlowReading<>(threads, this::readLimit);
    private final SlowReading<Long> fromTool = new SlowReading<>(threads, this::askTool);

    private volatile HeapAddresses heapAddresses = HeapAddresses.UNKNOWN;
    private volatile boolean askedForAddresses;
    private volatile boolean mayTrackNativeMemory = true;
    private Optional<ResidentParts> lastParts = Optional.empty();
    private double totalAtLastParts;
    private double limitBytes = Double.NaN;

    public ProcessMemory(LocalJvm jvm) {
        this.jvm = jvm;
    }

    /** Fills the columns that have a new reading, and leaves the others as they are. It waits for some milliseconds at most. */
    public void addTo(double[] sample) throws InterruptedException {
        if (LocalProcess.HAS_PROC) {
            addResident(sample);
        } else {
            fromTool.every(TOOL_SECONDS).ifPresent(bytes -> Metric.RESIDENT.set(sample, bytes.doubleValue()));
        }
        if (mayTrackNativeMemory && jvm.isConnected()) {
            committed.every(NMT_SECONDS).ifPresent(categories -> NativeCategory.fill(sample, categories));
        }
    }

    private void addResident(double[] sample) throws InterruptedException {
        List<String> status;
        try {
            status = readStatus();
        } catch (IOException e) {
            return; // The process has ended.
        }
        double total = bytes(status, "VmRSS:");
        if (Double.isNaN(total)) {
            return;
        }
        limit.every(LIMIT_SECONDS).ifPresent(bytes -> limitBytes = bytes.doubleValue());
        Metric.MEMORY_LIMIT.set(sample, limitBytes);

        double seconds = Math.max(1, total / BYTES_PER_SECOND_BETWEEN_READINGS);
        boolean hasChanged = Math.abs(total - totalAtLastParts) > LARGE_CHANGE * totalAtLastParts;
        Optional<ResidentParts> fresh = parts.every(hasChanged ? seconds / SOONER : seconds);
        if (fresh.isPresent()) {
            lastParts = fresh;
            totalAtLastParts = total;
            Metric.RESIDENT.set(sample, (double) fresh.get().total());
            Metric.RESIDENT_HEAP.set(sample, (double) fresh.get().heap());
            Metric.RESIDENT_FILES.set(sample, (double) fresh.get().files());
            Metric.RESIDENT_OTHER.set(sample, (double) fresh.get().other());
        } else {
            Metric.RESIDENT.set(sample, countHeapOnce(total, bytes(status, "RssShmem:")));
        }
    }

    /** ZGC's heap is shared memory. Where the kernel's total counts it repeatedly, its last reading from smaps stands in. */
    private double countHeapOnce(double total, double shared) {
        if (lastParts.isEmpty()) {
            return shared > Unit.MIB ? Double.NaN : total;
        }
        return lastParts.get().isHeapMappedRepeatedly()
                ? total - shared + lastParts.get().heap()
                : total;
    }

    private List<String> readStatus() throws IOException {
        return Files.readAllLines(jvm.process().proc("status"), StandardCharsets.ISO_8859_1);
    }

    private static double bytes(List<String> status, String field) {
        return status.stream()
                .filter(line -> line.startsWith(field))
                .mapToDouble(Mapping::bytes)
                .findFirst()
                .orElse(Double.NaN);
    }

    private Optional<ResidentParts> readParts() throws IOException {
        if (!askedForAddresses && jvm.isConnected()) {
            HeapAddresses.in(jvm.send("GC.heap_info")).ifPresent(found -> heapAddresses = found);
            askedForAddresses = true;
        }
        double before = bytes(readStatus(), "VmRSS:");
        List<Mapping> mappings = Mapping.read(jvm.process().proc("smaps"));
        double after = bytes(readStatus(), "VmRSS:");
        // Mappings that change during the reading can be missed, as can all those of a process that is exiting.
        if (!(mappings.stream().mapToLong(Mapping::resident).sum() >= LEAST_SHARE_READ * Math.min(before, after))) {
            return Optional.empty();
        }
        if (!askedForAddresses && heapAddresses.equals(HeapAddresses.UNKNOWN)) {
            HeapAddresses.ofSize(reservedHeapBytes(), mappings).ifPresent(found -> heapAddresses = found);
        }
        return ResidentParts.of(mappings, heapAddresses);
    }

    /** G1 gives the whole heap as the limit of each generation, and Shenandoah has no young one. */
    private long reservedHeapBytes() {
        Counters counters = jvm.counters();
        double young = counters.number("sun.gc.generation.0.maxCapacity");
        double old = counters.number("sun.gc.generation.1.maxCapacity");
        boolean isG1 = counters.text("sun.gc.collector.0.name").orElse("").startsWith("G1");
        return (long) (isG1 ? old : young + old);
    }

    private Optional<Map<String, Long>> readCommitted() throws IOException {
        Map<String, Long> categories = NmtReport.committed(jvm.send(NmtReport.COMMAND));
        // Tracking cannot be turned on later.
        mayTrackNativeMemory = !categories.isEmpty();
        return Optional.of(categories).filter(found -> !found.isEmpty());
    }

    private Optional<Long> readLimit() throws IOException {
        return ContainerLimit.read(jvm.process().proc("cgroup"), Path.of("/sys/fs/cgroup"));
    }

    private Optional<Long> askTool() throws IOException {
        return ProcessList.residentBytes(jvm.process().pid());
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
