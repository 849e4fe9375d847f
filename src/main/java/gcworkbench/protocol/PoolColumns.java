package gcworkbench.protocol;

import java.lang.management.MemoryUsage;
import java.util.ArrayList;
import java.util.List;

/** The columns of a sample that a memory pool adds to, going by its name. */
public final class PoolColumns {
    private final List<Metric> used = new ArrayList<>();
    private final List<Metric> committed = new ArrayList<>();

    public PoolColumns(String name, boolean isHeap) {
        if (isHeap) {
            count(Metric.HEAP_USED, Metric.HEAP_COMMITTED);
            if (name.contains("Eden") || name.contains("Young")) {
                count(Metric.EDEN_USED, Metric.EDEN_COMMITTED);
            } else if (name.contains("Survivor")) {
                count(Metric.SURVIVOR_USED, Metric.SURVIVOR_COMMITTED);
            } else if (name.contains("Old") || name.contains("Tenured")) {
                count(Metric.OLD_USED, Metric.OLD_COMMITTED);
            }
        } else if (name.equals("Metaspace")) {
            used.add(Metric.METASPACE_USED);
        } else if (name.equals("Compressed Class Space")) {
            used.add(Metric.CLASS_SPACE_USED);
        } else if (name.startsWith("Code")) {
            used.add(Metric.CODE_CACHE_USED);
            if (name.contains("non-nmethods")) {
                used.add(Metric.CODE_NON_METHOD_USED);
            } else if (name.contains("profiled")) {
                used.add(name.contains("non-") ? Metric.CODE_NON_PROFILED_USED : Metric.CODE_PROFILED_USED);
            }
        }
    }

    private void count(Metric usedBytes, Metric committedBytes) {
        used.add(usedBytes);
        committed.add(committedBytes);
    }

    public void add(double[] sample, MemoryUsage usage) {
        add(sample, used, usage.getUsed());
        add(sample, committed, usage.getCommitted());
    }

    // Indexed, since an iterator is garbage until this code is compiled.
    private static void add(double[] sample, List<Metric> metrics, long bytes) {
        for (int index = 0; index < metrics.size(); index++) {
            Metric metric = metrics.get(index);
            metric.set(sample, (Double.isNaN(metric.of(sample)) ? 0 : metric.of(sample)) + bytes);
        }
    }
}
