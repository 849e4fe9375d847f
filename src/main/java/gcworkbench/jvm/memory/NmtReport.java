package gcworkbench.jvm.memory;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the summary of Native Memory Tracking. */
final class NmtReport {
    static final String COMMAND = "VM.native_memory summary scale=KB";

    /** Such as "-  Java Heap (reserved=65536KB, committed=65536KB)". */
    private static final Pattern CATEGORY =
            Pattern.compile("(?m)^- ++([^(\\n]+) \\(reserved=\\d++KB, committed=(\\d{1,15})KB");

    private NmtReport() {}

    /** The committed bytes of each category. Empty if tracking is off. */
    static Map<String, Long> committed(String report) {
        return CATEGORY.matcher(report)
                .results()
                .collect(Collectors.toMap(
                        line -> line.group(1), line -> Long.parseLong(line.group(2)) * 1024, Long::sum));
    }
}
