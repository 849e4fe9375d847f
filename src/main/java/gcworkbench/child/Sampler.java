package gcworkbench.child;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import gcworkbench.protocol.Metric;
import gcworkbench.protocol.PoolColumns;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.RuntimeMXBean;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads this JVM's MXBeans into one array, so that a poll is one call. */
final class Sampler {
    private static final int ATTEMPTS = 3;

    private final List<Pool> pools = new ArrayList<>();
    private final @Nullable BufferPoolMXBean direct = bufferPool("direct");
    private final @Nullable BufferPoolMXBean mapped = bufferPool("mapped");
    private final CollectionCount collections = new CollectionCount();
    private final ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final @Nullable Method totalAllocated = findTotalAllocated();
    private final long startNanos = findStartNanos();
    private long pollingThread = -1;
    private long allocatedAtLastPoll;
    private long samplingBytes;

    Sampler() {
        for (MemoryPoolMXBean bean : ManagementFactory.getMemoryPoolMXBeans()) {
            pools.add(new Pool(bean));
        }
    }

    /** Seconds on the GC log's clock. */
    double uptime() {
        return (double) TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - startNanos) / 1e6;
    }

    double cpuSeconds() {
        long nanos = system.getProcessCpuTime();
        return nanos < 0 ? Double.NaN : nanos / 1e9;
    }

    synchronized double[] sample() {
        double[] sample = memory();
        Metric.LOADED_CLASSES.set(sample, classes.getLoadedClassCount());
        Metric.CPU_TIME.set(sample, cpuSeconds());
        Metric.ALLOCATED.set(sample, allocatedBytes());
        Metric.SAMPLING_ALLOCATED.set(sample, (double) countSamplingBytes());
        Metric.DIRECT_USED.set(sample, direct == null ? Double.NaN : (double) direct.getMemoryUsed());
        Metric.MAPPED_USED.set(sample, mapped == null ? Double.NaN : (double) mapped.getMemoryUsed());
        if (compiler != null) {
            Metric.COMPILE_TIME.set(sample, (double) compiler.getTotalCompilationTime());
        }
        return sample;
    }

    /** Pools read on both sides of a collection would add up to a heap that never was, so such a reading is redone. */
    private double[] memory() {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            double[] sample = Metric.emptySample();
            long before = collections.getAsLong();
            Metric.UPTIME.set(sample, uptime());
            try {
                for (Pool pool : pools) {
                    pool.addTo(sample);
                }
            } catch (InternalError e) {
                continue; // Generational Shenandoah, while it moves regions between generations.
            }
            if (collections.getAsLong() == before) {
                return sample;
            }
        }
        double[] unknown = Metric.emptySample();
        Metric.UPTIME.set(unknown, uptime());
        return unknown;
    }

    private long countSamplingBytes() {
        long thread = Thread.currentThread().getId();
        long allocated = threads.getThreadAllocatedBytes(thread);
        samplingBytes += thread == pollingThread ? allocated - allocatedAtLastPoll : 0;
        pollingThread = thread;
        allocatedAtLastPoll = allocated;
        return samplingBytes;
    }

    private double allocatedBytes() {
        try {
            long bytes = totalAllocated == null ? -1 : (Long) totalAllocated.invoke(threads);
            return bytes < 0 ? Double.NaN : (double) bytes;
        } catch (ReflectiveOperationException e) {
            return Double.NaN;
        }
    }

    private static @Nullable BufferPoolMXBean bufferPool(String name) {
        for (BufferPoolMXBean pool : ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class)) {
            if (pool.getName().equals(name)) {
                return pool;
            }
        }
        return null;
    }

    /** In JDK 21, and in later updates of 11 and 17. */
    private static @Nullable Method findTotalAllocated() {
        try {
            return ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    /** Uptime comes in whole milliseconds. The instants at which it ticks tie it to the finer clock. */
    private static long findStartNanos() {
        RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();
        long start = Long.MAX_VALUE;
        long last = runtime.getUptime() + 2;
        for (long millis = 0; millis < last; ) {
            millis = runtime.getUptime();
            start = Math.min(start, System.nanoTime() - millis * 1_000_000);
        }
        return start;
    }

    /** A memory pool, and the columns that it adds to. */
    private static final class Pool {
        private final MemoryPoolMXBean bean;
        private final PoolColumns columns;

        Pool(MemoryPoolMXBean bean) {
            this.bean = bean;
            columns = new PoolColumns(bean.getName(), bean.getType() == MemoryType.HEAP);
        }

        void addTo(double[] sample) {
            columns.add(sample, bean.getUsage());
        }
    }
}
