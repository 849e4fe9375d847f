package gcworkbench.model.setup;

import com.sun.management.OperatingSystemMXBean;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What some JVM flags say about the heap's size. The last of a kind counts, and one that the JVM will refuse says nothing. */
public record HeapFlags(List<String> flags) {
    private static final String MAX = "-Xmx|-XX:MaxHeapSize=";
    private static final String INITIAL = "-Xms|-XX:InitialHeapSize=|-XX:MinHeapSize=";
    private static final double DEFAULT_PERCENT_OF_RAM = 25;

    /** Holds the machine's memory, or its container's, which is looked up only if it is needed. */
    private static final class Machine {
        static final long RAM_BYTES =
                ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
    }

    public boolean setsMax() {
        return flags.stream().anyMatch(JvmSetup::setsMaxHeap);
    }

    /** Whether a flag sizes the heap as a share of the memory, which the JVM ignores once it is given a size. */
    public boolean sizesByRam() {
        return flags.stream().anyMatch(flag -> flag.matches("-XX:(Max|Min|Initial)RAM(Percentage|Fraction)?=.*"));
    }

    /** 0 if no flag sets it. */
    public long maxBytes() {
        return last(MAX, Quantities::size).orElse(0L);
    }

    /** 0 if no flag sets it. */
    public long initialBytes() {
        return last(INITIAL, Quantities::size).orElse(0L);
    }

    /** The largest heap of a JVM on this machine with these flags: as they set it, or about what the JVM will choose. */
    public long expectedMaxBytes() {
        if (maxBytes() > 0) {
            return maxBytes();
        }
        long ram = last("-XX:MaxRAM=", Quantities::size).orElseGet(() -> Machine.RAM_BYTES);
        double percent = last("-XX:MaxRAMPercentage=", Quantities::decimal)
                .or(() -> last("-XX:MaxRAMFraction=", text -> 100 / Quantities.decimal(text)))
                .orElse(DEFAULT_PERCENT_OF_RAM);
        return Math.max(initialBytes(), (long) (ram * percent / 100));
    }

    private <T> Optional<T> last(String prefixes, Function<String, T> reader) {
        try {
            return flags.stream()
                    .filter(flag -> flag.matches("(" + prefixes + ").*"))
                    .reduce((earlier, later) -> later)
                    .map(flag -> reader.apply(flag.replaceFirst(prefixes, "")));
        } catch (BadValueException e) {
            return Optional.empty();
        }
    }
}
