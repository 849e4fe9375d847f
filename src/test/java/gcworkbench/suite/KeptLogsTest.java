package gcworkbench.suite;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KeptLogsTest {
    @ParameterizedTest
    @MethodSource("gcworkbench.suite.KeptLogs#all")
    void eachFaultIsNamedAndNoHealthyProgramIsAccused(KeptLogs.Log log) throws IOException {
        Recording recording = log.read();
        assertThat(SuiteRun.isJudgedRightly(log.program(), recording))
                .as("%s", Rig.findingIds(recording))
                .isTrue();

        Findings findings = Findings.of(recording);
        assertThat(findings.raised())
                .extracting(Finding::text)
                .noneMatch(text -> text.contains("not available") || text.contains("NaN"));
        if (log.program().fault().equals("heap-leak")) {
            assertThat(findings.remedies())
                    .noneMatch(remedy -> remedy.flagsText().contains("-Xmx"));
        }
        if (recording.jvm().uses(CollectorKind.G1)) {
            assertThat(findings.remedies())
                    .noneMatch(remedy -> remedy.flagsText().contains("-Xmn"));
        }
    }

    /** The two about the machine cannot be planted, and fire in FindingsTest. */
    @Test
    void everyRuleAboutTheCollectorFires() throws IOException {
        Set<String> fired = new HashSet<>();
        for (KeptLogs.Log log : KeptLogs.all()) {
            fired.addAll(Rig.findingIds(log.read()));
        }
        assertThat(fired)
                .contains(
                        "heap-leak",
                        "metaspace-leak",
                        "out-of-memory",
                        "heap-full",
                        "code-cache-full",
                        "humongous-allocation",
                        "premature-promotion",
                        "allocation-stall",
                        "evacuation-failure",
                        "full-gc",
                        "explicit-gc",
                        "long-safepoint",
                        "slow-safepoint",
                        "gc-overhead",
                        "pinned-regions");
    }
}
