package gcworkbench.model;

import gcworkbench.protocol.Metric;
import java.util.Arrays;
import java.util.Map;

/** The categories of Native Memory Tracking that have a column in the samples. Those that JDKs split or rename are joined. */
public enum NativeCategory {
    HEAP(Metric.NMT_HEAP, "Java Heap"),
    CLASS(Metric.NMT_CLASS, "Class"),
    THREAD(Metric.NMT_THREAD, "Thread"),
    CODE(Metric.NMT_CODE, "Code"),
    GC(Metric.NMT_GC, "GC"),
    COMPILER(Metric.NMT_COMPILER, "Compiler"),
    SYMBOL(Metric.NMT_SYMBOL, "Symbol"),
    INTERNAL(Metric.NMT_INTERNAL, "Internal"),
    /** Direct buffers, and what else is allocated through Unsafe. */
    OTHER(Metric.NMT_OTHER, "Other"),
    REST(Metric.NMT_REST, "Remaining categories");

    private static final Map<String, NativeCategory> ALSO_NAMED =
            Map.of("Metaspace", CLASS, "Thread Stack", THREAD, "GCCardSet", GC, "Arena Chunk", COMPILER);

    private final Metric metric;
    private final String label;

    NativeCategory(Metric metric, String label) {
        this.metric = metric;
        this.label = label;
    }

    /** Fills a sample's NMT columns from the committed bytes of each category, by the name that the JVM gives it. */
    public static void fill(double[] sample, Map<String, Long> committedBytes) {
        for (NativeCategory category : values()) {
            category.metric.set(sample, 0);
        }
        committedBytes.forEach((name, bytes) -> {
            Metric column = named(name).metric;
            column.set(sample, column.of(sample) + bytes);
        });
    }

    private static NativeCategory named(String name) {
        return Arrays.stream(values())
                .filter(category -> category.label.equals(name))
                .findFirst()
                .orElse(ALSO_NAMED.getOrDefault(name, REST));
    }

    public Metric metric() {
        return metric;
    }

    /** As the JVM's own report names it. */
    public String label() {
        return label;
    }
}
