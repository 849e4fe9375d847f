package gcworkbench.model.setup;

import static java.util.Objects.requireNonNull;

import gcworkbench.units.Quantities;
import gcworkbench.workload.Collector;
import gcworkbench.workload.ObjectLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that a run asks for.
 *
 * @param collector null leaves the choice to the JVM
 * @param heapBytes both the initial and the greatest size; 0 leaves them to the JVM
 */
public record JvmSetup(Jdk jdk, @Nullable Collector collector, long heapBytes, List<String> flags) {
    private static final long COMPRESSED_REFERENCE_LIMIT = 32L << 30;

    public JvmSetup {
        requireNonNull(jdk);
        flags = List.copyOf(flags);
    }

    public static boolean setsMaxHeap(String flag) {
        return flag.startsWith("-Xmx") || flag.startsWith("-XX:MaxHeapSize=");
    }

    /** The flags that shape the JVM: collector, heap, and then the user's own. */
    public List<String> allFlags() {
        List<String> all = new ArrayList<>();
        if (collector != null) {
            if (jdk.experimental().contains(collector)) {
                all.add("-XX:+UnlockExperimentalVMOptions");
            }
            all.addAll(collector.flags());
        }
        if (heapBytes > 0) {
            all.add("-Xms" + Quantities.sizeText(heapBytes));
            all.add("-Xmx" + Quantities.sizeText(heapBytes));
        }
        all.addAll(flags);
        return all;
    }

    /** Whether named or selected by a flag. */
    public Optional<Collector> chosenCollector() {
        return Collector.selectedBy(allFlags());
    }

    /** As the JVM will take it, from the last flag that sets it; 0 if none does, or if the JVM will refuse that flag. */
    public long maxHeapBytes() {
        return new HeapFlags(allFlags()).maxBytes();
    }

    public ObjectLayout layout() {
        boolean wideReferences = chosenCollector().filter(Collector::isZgc).isPresent()
                || flags.contains("-XX:-UseCompressedOops")
                || maxHeapBytes() >= COMPRESSED_REFERENCE_LIMIT;
        boolean wideClasses =
                flags.contains("-XX:-UseCompressedClassPointers") || (wideReferences && jdk.feature() < 15);
        int header = flags.contains("-XX:+UseCompactObjectHeaders") ? 8 : wideClasses ? 16 : 12;
        return new ObjectLayout(header, wideReferences ? 8 : 4);
    }
}
