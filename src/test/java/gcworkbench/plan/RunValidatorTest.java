package gcworkbench.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.jvm.jdk.Jdks;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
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

class RunValidatorTest {
    private static ValidatedRun plan(String options) {
        return plan(Rig.input(options));
    }

    private static ValidatedRun plan(RunInput input) {
        return RunValidator.validate(input, (text, oldest) -> Jdks.among(List.of(MadeUpRun.JDK), text, oldest));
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
                "gc-old --heap 64m -J-Xms1g|heap|larger than this heap",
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
        ValidatedRun plan = plan(options);
        assertThat(plan.spec()).isNull();
        assertThat(plan.problems()).containsOnlyKeys(key);
        assertThat(plan.problems().get(key)).contains(reason);
    }

    @Test
    void aSmallHeapAndAWastefulStrideArePointedOutAndAllowed() {
        ValidatedRun plan = plan("klass-interleave --class-stride 2 --heap 64m");
        assertThat(plan.spec()).isNotNull();
        assertThat(plan.remarks().get("class-stride")).contains("128 of 256");
        assertThat(plan.remarks().get(RunInput.HEAP)).contains("needs about 244 MiB");
    }

    @ParameterizedTest
    @CsvSource({
        "g1-evacuation -J-Xms1g, -Xms1g",
        "g1-evacuation -J-Xms32m, -Xmx64m -Xms32m",
        "g1-evacuation -J-XX:MaxRAMPercentage=10, -XX:MaxRAMPercentage=10",
        "leak --preset bounded -J-Xms1g, -Xms1g",
        "leak --preset bounded -J-XX:MaxRAM=1g, -XX:MaxRAM=1g",
        "leak --preset bounded --heap 2g -J-Xms1g, -Xms2g -Xmx2g -Xms1g"
    })
    void aPresetsHeapGivesWayToTheUsersFlags(String options, String heapFlags) {
        assertThat(plan(options).require().jvm().allFlags())
                .filteredOn(flag -> flag.matches("-Xm[sx].*|.*RAM.*"))
                .containsExactly(heapFlags.split(" "));
    }

    @Test
    void theDefaultHeapIsTheChildsAndNotTheWorkbenchs() {
        assertThat(plan("klass-interleave -J-XX:MaxRAM=800m").remarks().get(RunInput.HEAP))
                .contains("heap of 200 MiB");
        assertThat(plan("klass-interleave -J-XX:MaxRAM=800m -J-XX:MaxRAMPercentage=50")
                        .remarks())
                .isEmpty();
        assertThat(plan("klass-interleave -J-XX:MaxRAM=800m -J-Xms300m").remarks())
                .isEmpty();
    }

    @Test
    void aScenariosHelpListsItsPhases() {
        assertThat(RunLine.command(Catalogue.describe("g1-evacuation"))
                        .usageMessage()
                        .description())
                .anyMatch(line -> line.startsWith("Phases: Start JFR, Allocate (measured), Clear and collect."));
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
        assertThat(program.program().orElseThrow().arguments()).containsExactly("-Da=b", "Main", "-Xmx1m");
        assertThatThrownBy(() -> ExperimentMatrix.of(
                        Rig.input("gc-old -J-Xmx64m"),
                        List.of(ExperimentMatrix.Axis.of(RunInput.HEAP, "32m,1g")),
                        (text, oldest) -> MadeUpRun.JDK))
                .hasMessageContaining("same heap");
    }

    @Test
    void flagsPastedInOnePairOfQuotesOrWithDashesAreRead() {
        RunInput input = Rig.input("gc-old").with(RunInput.FLAGS, "\"-Xmn16m -Xss1m\"\n–XX:+UseG1GC --add-opens a/b=c");
        assertThat(plan(input).require().jvm().flags())
                .containsExactly("-Xmn16m", "-Xss1m", "-XX:+UseG1GC", "--add-opens", "a/b=c");
    }

    static Stream<RunInput> drafts() {
        Stream<RunInput> presets = Catalogue.scenarios().stream()
                .flatMap(scenario -> scenario.presets().stream()
                        .map(preset -> RunInput.watched(scenario.description().id(), preset.name())));
        return Stream.concat(
                presets,
                Stream.of(
                        RunInput.first("g1-evacuation")
                                .with(RunInput.FLAGS, "'-Dnote=two words' -verbose:gc")
                                .with(RunInput.SPEED, "")
                                .with("seed", "-7"),
                        RunInput.watched("class-loader-leak", "unloading")
                                .with("release", "false")
                                .with(RunInput.HEAP, "")
                                .with(RunInput.COLLECTOR, ""),
                        RunInput.first("klass-interleave")
                                .with("randomize", "true")
                                .with(RunInput.CHECKPOINTS, "false")
                                .with(RunInput.DURATION, "1.5s"),
                        RunInput.ofProgram(Path.of("/some folder/app.jar"))
                                .with(RunInput.ARGUMENTS, "-jar app.jar --json '' 'a b'")));
    }

    @ParameterizedTest
    @MethodSource("drafts")
    void aFormCopiedAsALinePastesBackTheSame(RunInput input) {
        RunSpec spec = plan(input).require();
        assertThat(plan(RunLine.read("$ " + RunLine.write(spec))).require()).isEqualTo(spec);
    }

    @Test
    void runningAgainNeverUsesAJavaFromTheFile() {
        Jdk ours = new Jdk("/ours", "Debian", "25.0.1", List.of(), List.of());
        assertThat(RunInput.of(MadeUpRun.info().launch().orElseThrow().spec(), List.of(ours))
                        .text(RunInput.JDK))
                .isEqualTo("/ours");
        assertThat(RunInput.of(MadeUpRun.info().launch().orElseThrow().spec(), List.of())
                        .text(RunInput.JDK))
                .isEmpty();
    }

    @Test
    void anExperimentHasEveryCombinationUnpacedAndKeepsThoseThatCannotRun() {
        ExperimentMatrix matrix = ExperimentMatrix.of(
                RunInput.first("gc-old"),
                List.of(
                        ExperimentMatrix.Axis.of(RunInput.COLLECTOR, "g1, g1,shenandoah"),
                        ExperimentMatrix.Axis.of("steps", "1,000; 2,000")),
                (text, oldest) -> MadeUpRun.JDK);
        assertThat(matrix.candidates())
                .extracting(ExperimentMatrix.Candidate::label)
                .containsExactly(
                        "g1 · steps=1,000",
                        "g1 · steps=2,000",
                        "g1 · steps=1,000 #2",
                        "g1 · steps=2,000 #2",
                        "shenandoah · steps=1,000",
                        "shenandoah · steps=2,000");
        assertThat(matrix.candidates().get(0).validated().require().speed()).isZero();
        assertThat(matrix.candidates().get(0).validated().require().options()).isEmpty();
        assertThat(matrix.candidates().get(4).refusal()).contains("has no Shenandoah");
        assertThatThrownBy(() -> ExperimentMatrix.Axis.of("steps", "1,000,2,000"))
                .hasMessageContaining("ambiguous");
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
                    .doesNotContainAnyElementsOf(
                            RunInput.first(Program.ID).texts().keySet());
        }
    }
}
