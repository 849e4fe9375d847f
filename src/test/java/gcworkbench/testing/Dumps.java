package gcworkbench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.setup.Jdk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;

/** Real heap dumps, which the programs in src/test/resources/dumps write. Each is made once for all tests, under target. */
public final class Dumps {
    public static final Path SOURCES = Path.of("src/test/resources/dumps").toAbsolutePath();

    private static final Map<List<String>, Path> MADE = new HashMap<>();
    private static final Path FOLDER = Path.of("target", "test-dumps").toAbsolutePath();

    private Dumps() {}

    /** A folder with first.hprof, second.hprof and histogram.txt, of Planted.java. */
    public static Path planted() {
        return of("Planted", Path.of(System.getProperty("java.home")), "-XX:+UseSerialGC");
    }

    /** The folder into which the program has written. */
    public static synchronized Path of(String program, Path javaHome, String... flags) {
        List<String> command =
                new ArrayList<>(List.of(Jdk.tool(javaHome, "java").toString()));
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", FOLDER.resolve("classes").toString(), program));
        try {
            if (MADE.isEmpty()) {
                compile();
            }
            if (!MADE.containsKey(command)) {
                Path folder = Files.createTempDirectory(FOLDER, program);
                List<String> words = new ArrayList<>(command);
                words.add(folder.toString());
                Shell.Result result = Shell.run(words.toArray(String[]::new));
                assertThat(result.exitCode()).as(result.out() + result.err()).isZero();
                MADE.put(command, folder);
            }
            return MADE.getOrDefault(command, FOLDER);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void compile() throws IOException {
        PathUtils.cleanDirectory(Files.createDirectories(FOLDER));
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "--release=8",
                        "-Xlint:-options",
                        "-proc:none",
                        "-d",
                        FOLDER.resolve("classes").toString(),
                        SOURCES.resolve("Planted.java").toString(),
                        SOURCES.resolve("OneMap.java").toString(),
                        SOURCES.resolve("Shapes.java").toString());
        assertThat(status).isZero();
    }
}
