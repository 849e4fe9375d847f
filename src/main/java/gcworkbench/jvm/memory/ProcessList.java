package gcworkbench.jvm.memory;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Asks the system's own tool for a process's resident memory, where there is no /proc. */
final class ProcessList {
    private ProcessList() {}

    static Optional<Long> residentBytes(long pid) throws IOException {
        List<String> command = File.separatorChar == '\\'
                ? List.of("tasklist", "/FI", "PID eq " + pid, "/FO", "CSV", "/NH")
                : List.of("ps", "-o", "rss=", "-p", Long.toString(pid));
        Process tool = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (InputStream printed = tool.getInputStream()) {
            return parse(new String(printed.readAllBytes(), StandardCharsets.ISO_8859_1));
        }
    }

    /** ps prints only the KiB. tasklist prints them last in a row of quoted fields, grouped as the user's language does. */
    static Optional<Long> parse(String printed) {
        String digits = printed.substring(printed.lastIndexOf("\",\"") + 1).replaceAll("\\D", "");
        return digits.isEmpty()
                ? Optional.empty()
                : Optional.of(Long.parseLong(digits) * 1024).filter(bytes -> bytes > 0);
    }
}
