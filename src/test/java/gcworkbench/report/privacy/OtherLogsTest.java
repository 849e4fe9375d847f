package gcworkbench.report.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.model.gc.GcEvents;
import gcworkbench.open.Opener;
import gcworkbench.store.files.AtomicFile;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A watched JVM's own log can have any decorations, or be JDK 8's. Cleaning must leave its pauses as they are. */
@Tag("soak")
class OtherLogsTest {
    private static final Path LOGS = Path.of("..", "shared", "gc-logs");

    @TempDir
    Path folder;

    @Test
    void cleaningChangesNoPause() throws IOException {
        assumeTrue(Files.isDirectory(LOGS));
        List<Path> logs;
        try (Stream<Path> files = Files.walk(LOGS, FileVisitOption.FOLLOW_LINKS)) {
            logs = files.filter(file -> !file.startsWith(LOGS.resolve("arrivals")))
                    .filter(file -> AtomicFile.extension(file).matches("log|txt")
                            && file.toFile().length() < 200_000)
                    .toList();
        }
        List<String> changed = new ArrayList<>();
        int compared = 0;
        for (Path log : logs) {
            Optional<GcEvents.Totals> before = pauses(log);
            if (before.isPresent()) {
                GcLogLines cleaner = new GcLogLines(Redactor.ofBugReport(Privacy.DEFAULT));
                Path clean = Files.write(
                        folder.resolve("clean.log"),
                        new String(Files.readAllBytes(log), UTF_8)
                                .lines()
                                .map(cleaner::clean)
                                .toList());
                compared++;
                if (!pauses(clean).equals(before)) {
                    changed.add(log + " " + before + " " + pauses(clean));
                }
            }
        }
        assertThat(changed).isEmpty();
        assertThat(compared).isGreaterThan(20);
    }

    private static Optional<GcEvents.Totals> pauses(Path log) {
        try {
            return Optional.of(Opener.openRecording(log).recording().gcEvents().pauseTotals())
                    .filter(totals -> totals.count() > 0);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
