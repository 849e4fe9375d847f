package gcworkbench.protocol;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The columns of one sample, in the order in which the child sends them. NaN means not available. */
public enum Metric {
    UPTIME("s"),
    HEAP_USED("bytes"),
    HEAP_COMMITTED("bytes"),
    /** On generational ZGC and Shenandoah, the whole young generation. */
    EDEN_USED("bytes"),
    EDEN_COMMITTED("bytes"),
    SURVIVOR_USED("bytes"),
    SURVIVOR_COMMITTED("bytes"),
    OLD_USED("bytes"),
    OLD_COMMITTED("bytes"),
    /** Includes class space. */
    METASPACE_USED("bytes"),
    CLASS_SPACE_USED("bytes"),
    CODE_CACHE_USED("bytes"),
    CODE_NON_METHOD_USED("bytes"),
    CODE_PROFILED_USED("bytes"),
    CODE_NON_PROFILED_USED("bytes"),
    LOADED_CLASSES("count"),
    COMPILE_TIME("ms"),
    CPU_TIME("s"),
    /** By all threads so far. */
    ALLOCATED("bytes"),
    /** By the threads that have answered polls so far. */
    SAMPLING_ALLOCATED("bytes"),
    /** Done in measured phases so far. */
    WORK("units"),
    /** Spent in measured phases so far, without paused time. */
    WORK_TIME("s"),
    PHASE_PROGRESS("units"),
    /** The longest time between two batches that ended since the previous sample. */
    LONGEST_GAP("ms"),
    /** The collectors' totals so far. Only a JVM whose single pauses may not be known has these two. */
    COLLECTIONS("count"),
    PAUSE_TIME("ms"),
    /** In direct buffers. */
    DIRECT_USED("bytes"),
    /** In buffers that map a file. */
    MAPPED_USED("bytes"),
    /** The workbench fills in this column and those below, from outside the JVM. */
    RESIDENT("bytes"),
    /** This and the next two add up to the resident memory. They are costly to read, so only some samples have them. */
    RESIDENT_HEAP("bytes"),
    RESIDENT_FILES("bytes"),
    /** Anonymous memory outside the heap. */
    RESIDENT_OTHER("bytes"),
    /** The limit of the process's container. */
    MEMORY_LIMIT("bytes"),
    /** Committed memory by Native Memory Tracking's categories. A sample has all of these columns, or none. */
    NMT_HEAP("bytes"),
    NMT_CLASS("bytes"),
    NMT_THREAD("bytes"),
    NMT_CODE("bytes"),
    NMT_GC("bytes"),
    NMT_COMPILER("bytes"),
    NMT_SYMBOL("bytes"),
    NMT_INTERNAL("bytes"),
    NMT_OTHER("bytes"),
    /** All categories that have no column of their own. */
    NMT_REST("bytes");

    public static final List<Metric> ALL = List.of(values());

    private final String unit;

    Metric(String unit) {
        this.unit = unit;
    }

    /** A sample in which nothing is known yet. */
    public static double[] emptySample() {
        double[] sample = new double[ALL.size()];
        Arrays.fill(sample, Double.NaN);
        return sample;
    }

    /** The heading in samples.csv. */
    public String heading() {
        return name().toLowerCase(Locale.ROOT) + "_" + unit;
    }

    public double of(double[] sample) {
        return sample[ordinal()];
    }

    public void set(double[] sample, double value) {
        sample[ordinal()] = value;
    }
}
