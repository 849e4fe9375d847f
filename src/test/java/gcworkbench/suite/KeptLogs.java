package gcworkbench.suite;

import gcworkbench.model.Recording;
import gcworkbench.open.Opener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Logs from runs of the suite, kept so that the rules are tested without running it. Each is named like Backlog-17-g1.log.xz. */
public final class KeptLogs {
    private static final Path FOLDER = Path.of("src/test/resources/gcworkbench/suite");

    /** One of them. */
    public record Log(Path file) {
        private String[] nameParts() {
            return toString().split("-", 2);
        }

        SuiteProgram program() {
            return SuiteProgram.named(nameParts()[0]);
        }

        /** Those that its JVM ran with, the collector's first. */
        public List<String> flags() {
            return Stream.concat(SuiteJvm.of(nameParts()[1]).flags().stream(), program().flags().stream())
                    .toList();
        }

        public Recording read() throws IOException {
            return Opener.openRecording(file).recording();
        }

        @Override
        public String toString() {
            return file.getFileName().toString().replace(".log.xz", "");
        }
    }

    private KeptLogs() {}

    public static List<Log> all() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().map(Log::new).toList();
        }
    }
}
