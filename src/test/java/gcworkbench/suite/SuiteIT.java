package gcworkbench.suite;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.findings.Remedy;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The part of the suite that does not depend on the machine's speed, on the JDK that runs the tests. SuiteScore runs all of it. */
@Tag("soak")
class SuiteIT {
    private static SuiteRun run(SuiteProgram program, String collector, List<String> flags) throws Exception {
        return SuiteRun.of(program, new SuiteJvm(Runtime.version().feature(), collector), flags);
    }

    @ParameterizedTest
    @CsvSource({
        "SESSION_LEAK, g1",
        "BACKLOG, serial",
        "OVERSIZED_UPLOAD, parallel",
        "WARMING_CACHE, g1",
        "BATCH_JOB, serial",
        "JAVAC, parallel"
    })
    void aRunIsJudgedRightlyAndAgreesWithItsLog(SuiteProgram program, String collector) throws Exception {
        SuiteRun run = run(program, collector, List.of());
        List<String> causes = SuiteRun.causes(run.recording());
        if (program.isHealthy()) {
            assertThat(causes)
                    .doesNotContain(
                            "heap-leak",
                            "metaspace-leak",
                            "heap-full",
                            "out-of-memory",
                            "premature-promotion",
                            "explicit-gc");
        } else {
            assertThat(causes).contains(program.fault());
        }
        assertThat(run.disagreements()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"TIGHT_HEAP, serial", "IMAGE_BUFFERS, g1", "SLIDING_WINDOW, serial", "TIDY_CALLER, parallel"})
    void theRemedyEndsTheFinding(SuiteProgram program, String collector) throws Exception {
        Findings before = Findings.of(run(program, collector, List.of()).recording());
        Remedy remedy = before.raised().stream()
                .filter(finding -> finding.id().equals(program.fault()))
                .findFirst()
                .orElseThrow()
                .remedies()
                .get(0);
        assertThat(Rig.findingIds(run(program, collector, remedy.flags()).recording()))
                .doesNotContain(program.fault());
    }

    @Test
    void theLessonOnSoftReferencesRaisesWhatItsManualSays() {
        assertThat(Rig.findingIds(Rig.run("references --preset soft").recording()))
                .contains("full-gc")
                .doesNotContain("heap-leak", "out-of-memory");
        assertThat(Rig.findingIds(
                        Rig.run("references --objects 1200 --preset weak").recording()))
                .doesNotContain("full-gc");
    }
}
