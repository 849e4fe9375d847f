package gcworkbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.model.Jdk;
import gcworkbench.model.Program;
import gcworkbench.model.RunSpec;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlannerTest {
    private static Plan plan(String options) {
        return plan(Rig.draft(options));
    }

    private static Plan plan(Draft draft) {
        return Planner.plan(draft, (text, oldest) -> Jdks.among(List.of(MadeUpRun.JDK), text, oldest));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gc-old --size 0|size|at least 1",
                "gc-old --ratio 0|ratio|at least 1",
                "gc-old --size 50m|size|plain count",
                "gc-old --heap 256|heap|has no unit",
                "gc-old --gc cms|gc|not a collector",
                "gc-old --gc shenandoah|gc|has no Shenandoah",
                "gc-old --gc g1 -J-XX:+UseSerialGC|gc|Choose one",
                "gc-old --jdk 9|jdk|No JDK 9",
                "gc-old -J Main|flags|not a JVM flag",
                "code-cache --classes 10 --range 11|range|cannot be more",
                "klass-interleave -C 50000 -n 50000|objects|one array holds",
                "g1-evacuation --gc serial|gc|only with g1",
                "g1-evacuation -J-XX:+UseZGC|gc|only with g1",
                "g1-evacuation --min-size 5000|max-size|more than the smallest",
                "program --|arguments|Name what to run"
            })
    void whatCannotWorkIsRefusedWithTheReason(String options, String key, String reason) {
        Plan plan = plan(options);
        assertThat(plan.spec()).isNull();
        assertThat(plan.problems()).containsOnlyKeys(key);
        assertThat(plan.problems().get(key)).contains(reason);
    }

    @Test
    void aSmallHeapAndAWastefulStrideArePointedOutAndAllowed() {
        Plan plan = plan("klass-interleave --class-stride 2 --heap 64m");
        assertThat(plan.spec()).isNotNull();
        assertThat(plan.remarks().get("class-stride")).contains("128 of 256");
        assertThat(plan.remarks().get(Draft.HEAP)).contains("needs about 244 MiB");
    }

    @Test
    void theEstimateFollowsTheObjectLayoutAndDoesNotOverflow() {
        assertThat(plan("gc-old").heapNeed()).isBetween(59_000_000L, 62_000_000L);
        assertThat(plan("gc-old --gc zgc").heapNeed()).isBetween(79_000_000L, 84_000_000L);
        assertThat(plan("gc-old --size 4300").heapNeed()).isGreaterThan(5_000_000_000L);
        assertThat(plan("klass-interleave --preset compact-headers").heapNeed()).isBetween(153_000_000L, 154_500_000L);
    }

    @Test
    void theMostParticularHeapSizeWins() {
        assertThat(plan("gc-old --heap 1g").require().jvm().allFlags()).containsExactly("-Xms1g", "-Xmx1g");
        assertThat(plan("gc-old --preset classroom -J-Xmx64m").require().jvm().allFlags())
                .containsExactly("-Xmx64m");
        RunSpec program = plan("program --heap 1g -- -Xmx64m -Da=b Main -Xmx1m").require();
        assertThat(program.jvm().allFlags()).containsExactly("-Xmx64m");
        assertThat(program.program().arguments()).containsExactly("-Da=b", "Main", "-Xmx1m");
        assertThatThrownBy(() -> Design.of(
                        Rig.draft("gc-old -J-Xmx64m"),
                        List.of(Design.Axis.of(Draft.HEAP, "32m,1g")),
                        (text, oldest) -> MadeUpRun.JDK))
                .hasMessageContaining("same heap");
    }

    @Test
    void flagsPastedInOnePairOfQuotesOrWithDashesAreRead() {
        Draft draft = Rig.draft("gc-old").with(Draft.FLAGS, "\"-Xmn16m -Xss1m\"\n–XX:+UseG1GC --add-opens a/b=c");
        assertThat(plan(draft).require().jvm().flags())
                .containsExactly("-Xmn16m", "-Xss1m", "-XX:+UseG1GC", "--add-opens", "a/b=c");
    }

    static Stream<Draft> drafts() {
        Stream<Draft> presets = Catalogue.scenarios().stream()
                .flatMap(scenario -> scenario.presets().stream()
                        .map(preset -> Draft.watched(scenario.description().id(), preset.name())));
        return Stream.concat(
                presets,
                Stream.of(
                        Draft.first("g1-evacuation")
                                .with(Draft.FLAGS, "'-Dnote=two words' -verbose:gc")
                                .with(Draft.SPEED, "")
                                .with("seed", "-7"),
                        Draft.watched("class-loader-leak", "unloading")
                                .with("release", "false")
                                .with(Draft.HEAP, "")
                                .with(Draft.COLLECTOR, ""),
                        Draft.first("klass-interleave")
                                .with("randomize", "true")
                                .with(Draft.CHECKPOINTS, "false")
                                .with(Draft.DURATION, "1.5s"),
                        Draft.ofProgram(Path.of("/some folder/app.jar"))
                                .with(Draft.ARGUMENTS, "-jar app.jar --json '' 'a b'")));
    }

    @ParameterizedTest
    @MethodSource("drafts")
    void aFormCopiedAsALinePastesBackTheSame(Draft draft) {
        RunSpec spec = plan(draft).require();
        assertThat(plan(RunLine.read("$ " + RunLine.write(spec))).require()).isEqualTo(spec);
    }

    @Test
    void runningAgainNeverUsesAJavaFromTheFile() {
        Jdk ours = new Jdk("/ours", "Debian", "25.0.1", List.of(), List.of());
        assertThat(Draft.of(MadeUpRun.info().spec(), List.of(ours)).text(Draft.JDK))
                .isEqualTo("/ours");
        assertThat(Draft.of(MadeUpRun.info().spec(), List.of()).text(Draft.JDK)).isEmpty();
    }

    @Test
    void anExperimentHasEveryCombinationUnpacedAndKeepsThoseThatCannotRun() {
        Design design = Design.of(
                Draft.first("gc-old"),
                List.of(Design.Axis.of(Draft.COLLECTOR, "g1, g1,shenandoah"), Design.Axis.of("steps", "1,000; 2,000")),
                (text, oldest) -> MadeUpRun.JDK);
        assertThat(design.candidates())
                .extracting(Design.Candidate::label)
                .containsExactly(
                        "g1 · steps=1,000",
                        "g1 · steps=2,000",
                        "g1 · steps=1,000 #2",
                        "g1 · steps=2,000 #2",
                        "shenandoah · steps=1,000",
                        "shenandoah · steps=2,000");
        assertThat(design.candidates().get(0).plan().require().speed()).isZero();
        assertThat(design.candidates().get(0).plan().require().traceRegions()).isFalse();
        assertThat(design.candidates().get(4).refusal()).contains("has no Shenandoah");
        assertThatThrownBy(() -> Design.Axis.of("steps", "1,000,2,000")).hasMessageContaining("ambiguous");
    }

    @Test
    void noParameterOrPresetClashesWithTheFramework() {
        for (Scenario scenario : Catalogue.scenarios()) {
            assertThat(scenario.presets())
                    .extracting(Preset::name)
                    .contains(Preset.ORIGINAL, Preset.CLASSROOM)
                    .doesNotHaveDuplicates();
            assertThat(scenario.presets().get(0).speed())
                    .as("the speed slider's middle")
                    .isPositive();
            assertThat(scenario.phases()).anyMatch(Phase::isMeasured);
            assertThat(scenario.params())
                    .extracting(Param::name)
                    .doesNotContainAnyElementsOf(Draft.first(Program.ID).texts().keySet());
        }
    }
}
