package gcworkbench.read.gclog.jdk8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.model.Recording;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.open.Opener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Logs that others recorded, which are kept beside the checkout and not in it. */
class PublicJdk8LogsTest {
    private static final Path FOLDER = Path.of("..", "shared", "gc-logs", "jdk8");

    @TestFactory
    Stream<DynamicTest> pausesMatchAnIndependentCount() throws IOException {
        assumeTrue(Files.isDirectory(FOLDER), "The public logs are not here");
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    Recording log = Opener.openRecording(FOLDER.resolve(row[0])).recording();
                    GcEvents.Totals pauses = log.gcEvents().pauseTotals();
                    assertThat(log.jvm().collector().map(CollectorKind::id)).contains(row[1]);
                    assertThat(pauses.count()).isEqualTo(Long.parseLong(row[2]));
                    // The log has tenths of a microsecond, and the model rounds each pause to whole ones.
                    assertThat(pauses.micros() / 1e3)
                            .isCloseTo(Double.parseDouble(row[3]), within(0.001 * Math.sqrt((double) pauses.count())));
                    assertThat(pauses.longestMicros() / 1e3).isCloseTo(Double.parseDouble(row[4]), within(0.00051));
                    // One of them is pieced together from the logs of several JVMs.
                    assertThat(log.warnings().sentences()).allMatch(sentence -> sentence.contains(" JVMs"));
                }));
    }
}
