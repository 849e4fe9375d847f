package gcworkbench.bench;

import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what Linux tells of a process and its descendants. */
final class Processes {
    private Processes() {}

    private static Stream<ProcessHandle> tree(Process root) {
        return Stream.concat(Stream.of(root.toHandle()), root.descendants());
    }

    /** The process itself or, where it is a launcher script, the JVM that it has started. */
    static ProcessHandle jvm(Process root) {
        return tree(root)
                .filter(process -> process.info().command().orElse("").matches(".*/(java|jconsole|gc-workbench)"))
                .findFirst()
                .orElseThrow();
    }

    /** {@code field} is VmRSS for now, and VmHWM for the peak. 0 once the process has ended. */
    static double memory(long pid, String field) {
        try {
            Matcher line = Pattern.compile(field + ":\\s*(\\d+) kB")
                    .matcher(Files.readString(Path.of("/proc/" + pid + "/status")));
            return line.find() ? 1024.0 * Long.parseLong(line.group(1)) : 0;
        } catch (IOException e) {
            return 0;
        }
    }

    static double cpuSeconds(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    static Process start(ProcessBuilder builder) throws IOException {
        return builder.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static void end(Process root) {
        List<ProcessHandle> all = tree(root).toList();
        all.forEach(ProcessHandle::destroyForcibly);
        all.forEach(process -> Rig.until(() -> !Rig.isRunning(process.pid())));
    }
}
