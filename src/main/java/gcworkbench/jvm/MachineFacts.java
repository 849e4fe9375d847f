package gcworkbench.jvm;

import static java.util.Objects.requireNonNull;

import com.sun.management.OperatingSystemMXBean;
import gcworkbench.protocol.Journal;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes down the machine that the workbench, and so each of its children, runs on. Bug reports show it. */
public final class MachineFacts {
    private static final Map<String, String> FACTS = read();

    private MachineFacts() {}

    public static void write(Journal journal) {
        FACTS.forEach((name, value) -> journal.write(Journal.Entry.JVM, name, value));
    }

    /** For a JVM on this machine that something else started, and perhaps in another container. */
    public static void writeWithoutLimits(Journal journal) {
        Stream.of("cpu", "memory")
                .forEach(name -> journal.write(Journal.Entry.JVM, name, requireNonNull(FACTS.get(name))));
    }

    private static Map<String, String> read() {
        return describe(
                lines("/proc/cpuinfo"),
                lines("/proc/meminfo"),
                Runtime.getRuntime().availableProcessors(),
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
    }

    /** The kernel's files tell what the machine has. A JVM sees less of it where a container sets limits. */
    static Map<String, String> describe(List<String> cpuInfo, List<String> memInfo, int usableCpus, long usableBytes) {
        long cpus = values(cpuInfo, "processor").count();
        Optional<Long> bytes =
                values(memInfo, "MemTotal").findFirst().map(text -> 1024 * Long.parseLong(text.split(" ", 2)[0]));
        String model = values(cpuInfo, "model name")
                .findFirst()
                .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")))
                .orElse(System.getProperty("os.arch"));
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("cpu", model + ", " + Unit.counted(Math.max(cpus, usableCpus), "logical CPU"));
        facts.put("memory", Unit.BYTES.format((double) bytes.orElse(usableBytes)));
        if (cpus > 0 && bytes.isPresent()) {
            facts.put(
                    "container",
                    (usableCpus < cpus ? Unit.counted(usableCpus, "CPU") : "no CPU limit") + ", "
                            + (usableBytes < bytes.get()
                                    ? Unit.BYTES.format((double) usableBytes) + " of memory"
                                    : "no memory limit"));
        }
        return facts;
    }

    private static Stream<String> values(List<String> lines, String name) {
        return lines.stream()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2 && parts[0].strip().equals(name))
                .map(parts -> parts[1].strip());
    }

    /** Only Linux has these files. */
    private static List<String> lines(String file) {
        try {
            return Files.readAllLines(Path.of(file));
        } catch (IOException e) {
            return List.of();
        }
    }
}
