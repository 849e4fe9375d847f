package gcworkbench.jvm.launch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import gcworkbench.model.setup.Jdk;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts the one helper process that kills our children if the workbench dies, and tells it of each child. */
public final class ReaperProcess {
    public static final String MAIN_CLASS = "gcworkbench.child.Reaper";

    private static @Nullable Process reaper;

    private ReaperProcess() {}

    static synchronized void register(long pid, Path childJar) throws IOException {
        if (reaper == null || !reaper.isAlive()) {
            reaper = start(childJar);
        }
        OutputStream pids = reaper.getOutputStream();
        pids.write((pid + "\n").getBytes(US_ASCII));
        pids.flush();
    }

    private static Process start(Path childJar) throws IOException {
        Path javaHome = Path.of(System.getProperty("java.home"));
        // Without a counter file, it is not listed among the user's JVMs.
        return ChildProcess.builder(List.of(
                        Jdk.tool(javaHome, "java").toString(),
                        "-Xint",
                        "-XX:+UseSerialGC",
                        "-Xmx8m",
                        "-XX:-UsePerfData",
                        "-cp",
                        childJar.toString(),
                        MAIN_CLASS))
                .directory(javaHome.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
