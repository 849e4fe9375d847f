package gcworkbench.workload;

import gcworkbench.units.BadValueException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The collectors that a run can ask for. */
public enum Collector {
    SERIAL("serial", "Serial", "-XX:+UseSerialGC"),
    PARALLEL("parallel", "Parallel", "-XX:+UseParallelGC"),
    G1("g1", "G1", "-XX:+UseG1GC"),
    ZGC("zgc", "ZGC", "-XX:+UseZGC"),
    ZGC_GENERATIONAL("zgc-generational", "Generational ZGC", "-XX:+UseZGC", "-XX:+ZGenerational"),
    SHENANDOAH("shenandoah", "Shenandoah", "-XX:+UseShenandoahGC"),
    SHENANDOAH_GENERATIONAL(
            "shenandoah-generational",
            "Generational Shenandoah",
            "-XX:+UseShenandoahGC",
            "-XX:ShenandoahGCMode=generational"),
    EPSILON("epsilon", "Epsilon", "-XX:+UseEpsilonGC");

    private final String id;
    private final String label;
    private final List<String> flags;

    Collector(String id, String label, String... flags) {
        this.id = id;
        this.label = label;
        this.flags = List.of(flags);
    }

    public static Collector named(String text) {
        String wanted = text.strip();
        for (Collector collector : values()) {
            if (collector.id.equalsIgnoreCase(wanted) || collector.label.equalsIgnoreCase(wanted)) {
                return collector;
            }
        }
        throw new BadValueException("\"" + wanted + "\" is not a collector. Choose from "
                + Arrays.stream(values()).map(Collector::id).collect(Collectors.joining(", ")) + ".");
    }

    /** The collector that these JVM flags select, if they select one. */
    public static Optional<Collector> selectedBy(List<String> jvmFlags) {
        return Arrays.stream(values())
                .filter(collector -> jvmFlags.containsAll(collector.flags))
                .reduce((plain, generational) -> generational);
    }

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public List<String> flags() {
        return flags;
    }

    public boolean isZgc() {
        return this == ZGC || this == ZGC_GENERATIONAL;
    }
}
