package gcworkbench.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.open.Opener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real logs, whose causes are known. */
class ArrivedLogsTest {
    private static final Path FOLDER = Path.of("..", "shared", "gc-logs", "arrivals");

    @ParameterizedTest
    @CsvSource({
        "reference/g1.log, ''",
        "idle-tail.log, ''",
        "reference/leak-one-jvm.log, heap-leak",
        "leak-to-oom.log, heap-leak",
        "leak-crash-loop.log, heap-leak",
        "long-safepoint.log, long-safepoint",
        "pinned.log, pinned-regions"
    })
    void theCauseIsNamedAndNoneIsCuredByALargerHeap(String file, String causes) throws IOException {
        assumeTrue(Files.isDirectory(FOLDER), "The shared logs are absent.");
        Findings findings =
                Findings.of(Opener.openRecording(FOLDER.resolve(file)).recording());
        assertThat(findings.problems().stream()
                        .map(problem -> problem.cause().id())
                        .filter(id -> !id.equals("gc-cpu-starved")))
                .containsExactly(causes.isEmpty() ? new String[0] : new String[] {causes});
        assertThat(findings.remedies()).noneMatch(remedy -> remedy.flagsText().contains("-Xmx"));
    }
}
