package gcworkbench.read.gclog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.open.Opener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Logs that others recorded, which are kept beside the checkout and not in it. */
class PublicLogsTest {
    private static final Path FOLDER = Path.of("..", "shared", "gc-logs");

    @TestFactory
    Stream<DynamicTest> pausesAndStallsMatchAnIndependentCount() throws IOException {
        assumeTrue(Files.isDirectory(FOLDER), "The public logs are not here");
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    Recording log = Opener.openRecording(FOLDER.resolve(row[0])).recording();
                    GcEvents gcEvents = log.gcEvents();
                    assertThat(log.has(Data.PAUSES)).isEqualTo(!row[1].equals("unknown"));
                    if (log.has(Data.PAUSES)) {
                        assertThat(gcEvents.pauseTotals().count()).isEqualTo(Long.parseLong(row[1]));
                        assertThat(gcEvents.pauseTotals().micros())
                                .isEqualTo(Math.round(1000 * Double.parseDouble(row[2])));
                    }
                    assertThat(gcEvents.stallTotals().count()).isEqualTo(Long.parseLong(row[3]));
                    assertThat(log.warnings().unreadPauses()).isZero();
                }));
    }
}
