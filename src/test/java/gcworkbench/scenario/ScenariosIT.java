package gcworkbench.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.jvm.launch.ChildCommand;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Jdk;
import gcworkbench.plan.RunInput;
import gcworkbench.store.ChildJars;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.workload.Check;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Results;
import gcworkbench.workload.Table;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The stress programs against their originals' results, and every scenario on every JDK that is found. */
class ScenariosIT {
    private static final Map<String, String> BRIEFLY = Map.ofEntries(
            Map.entry("gc-old", "--size 2 --steps 20"),
            Map.entry("klass-interleave", "-C 16 -n 500 -c 2 --randomize"),
            Map.entry("code-cache", "--classes 3 --warmup 1 --iterations 2 --iteration-time 50ms"),
            Map.entry("g1-evacuation", ""),
            Map.entry("heap-sampling", "--total 4m --iterations 5"),
            Map.entry("allocator", "--total 100m --threads 2"),
            Map.entry("leak", "--requests 2000"),
            Map.entry("class-loader-leak", "--deployments 5"),
            Map.entry("native-leak", "--requests 5 --kind deflaters"),
            Map.entry("safepoint", "--total 20m --rounds 1"),
            Map.entry("references", "--objects 300"));

    private static Results results(LaunchedJvm run) {
        assertThat(Rig.ending(run).outcome()).as(Rig.ending(run).toString()).isEqualTo(Outcome.FINISHED);
        return run.recording().results();
    }

    private static List<double[]> rows(Results results, String key) {
        return results.rows(new Table(key, "", ""));
    }

    static Stream<Arguments> everyScenarioOnEveryJdk() {
        return Rig.everyJdk()
                .flatMap(jdk -> Catalogue.scenarios().stream()
                        .map(scenario ->
                                Arguments.of(jdk, scenario.description().id())));
    }

    @ParameterizedTest
    @MethodSource("everyScenarioOnEveryJdk")
    void runsToItsEndWithNoFailedCheckAndNoWarning(Jdk jdk, String id) {
        LaunchedJvm run = Rig.run(jdk, id + " " + BRIEFLY.get(id));
        assertThat(results(run).figures()).isNotEmpty();
        assertThat(results(run).failedChecks()).isEmpty();
        assertThat(Figures.WORK_RATE.measured(run.recording())).isPositive();
        assertThat(run.recording().output().text()).isEmpty();
        assertThat(Catalogue.find(id).orElseThrow().phases().stream().map(Phase::name))
                .containsSubsequence(run.recording().workload().phases().stream()
                        .map(WorkloadTimeline.PhaseSpan::name)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "50 1 20 10 10000, 152, 2490216, 498400000, 100000, 1000000100",
        "8 10 32 100 300, 24, 393192, 9204000, 30000, 300000100",
        "100 2 5 1000 400, 305, 4996815, 79840000, 400000, 80000100",
        "1 1 1 1 50, 3, 49149, 49978000, 150, 5000100"
    })
    void gcOldGivesTheOriginalsResults(
            String numbers, double trees, double nodes, double longLived, double mutations, double checksum) {
        Results results = results(Rig.run("gc-old " + numbers));
        assertThat(Stream.of("trees", "liveNodes", "longLivedBytes", "mutations", "checksum")
                        .map(results::value))
                .containsExactly(trees, nodes, longLived, mutations, checksum);
        assertThat(results.checks()).extracting(Check::status).containsExactly(Check.Status.PASS);
    }

    @ParameterizedTest
    @CsvSource({"1, 256", "2, 128", "0, 1", "2147483647, 256"})
    void theStrideDecidesHowManyClassesAreUsed(int stride, double used) {
        Results results = results(Rig.run("klass-interleave -n 4000 -c 3 --gc serial --class-stride " + stride));
        assertThat(results.value("classesUsed")).isEqualTo(used);
        assertThat(results.value("liveBytesPerObject")).isEqualTo(20);
        assertThat(rows(results, "fullGcMillis")).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"--gc zgc, 24", "--gc shenandoah, 20", "--gc g1 --jdk 11, 20", "--preset compact-headers, 12"})
    void theLiveBytesPerObjectAreExactOnEveryCollector(String options, double bytes) {
        RunInput input = Rig.input("klass-interleave -n 2000 -c 1 --heap 256m " + options);
        assumeTrue(Rig.WORKBENCH.validate(input).problems().isEmpty(), "No JDK here has that");
        assertThat(results(Rig.run(input)).value("liveBytesPerObject")).isEqualTo(bytes);
    }

    @Test
    void aHundredThousandClassesWork() {
        assertThat(results(Rig.run("klass-interleave -C 100,000 -n 1 -c 1")).value("classesUsed"))
                .isEqualTo(100_000);
    }

    @Test
    void ignoredCollectionsFailTheCheckWithTheReason() {
        Results results = results(Rig.run("klass-interleave -n 10 -J-XX:+DisableExplicitGC"));
        assertThat(results.failedChecks())
                .singleElement()
                .extracting(Check::detail)
                .asString()
                .contains("0 of 10", "DisableExplicitGC");
    }

    @Test
    void anExhaustedCodeCacheIsMarked() {
        LaunchedJvm run = Rig.start("code-cache --preset exhausted --iterations 1000");
        Rig.until(() -> !run.recording().marks().isEmpty());
        run.stop();
        Rig.ending(run);
        assertThat(Rig.findingIds(run.recording())).contains("code-cache-full");
    }

    @Test
    void evacuationsFailInATightHeapAndNotInARoomyOne() {
        LaunchedJvm failing = Rig.run("g1-evacuation --preset failing");
        assertThat(results(failing).value("failedEvacuations"))
                .isPositive()
                .isLessThanOrEqualTo(
                        failing.recording().gcEvents().evacuationFailures().size());
        assertThat(results(failing).failedChecks()).isEmpty();
        assertThat(Rig.findingIds(failing.recording())).contains("evacuation-failure");
        assertThat(Rig.folder(failing).resolve("evacuation.jfr")).isNotEmptyFile();
        assertThat(results(Rig.run("g1-evacuation --preset roomy")).value("failedEvacuations"))
                .isZero();
    }

    @Test
    void samplingFallsShortWhereTheoryPredictsAndIsRetriedOnce() {
        Results results = results(Rig.run("heap-sampling --intervals 48 --total 8m --iterations 2"));
        double[] row = rows(results, "intervals").get(0);
        double share = results.value("arrayBytes") / 48;
        assertThat(row[2] / row[1]).isCloseTo((1 - Math.exp(-share)) / share, within(0.1));
        assertThat(row[4]).isEqualTo(2);
        assertThat(results.failedChecks()).hasSize(1);
    }

    @Test
    void aLongIntervalDoesNotSpoilTheCountOfTheNext() {
        Results results = results(Rig.run("heap-sampling --intervals 64m,1024 --total 4m --iterations 1"));
        assertThat(results.checks().get(1).status()).isEqualTo(Check.Status.PASS);
    }

    @Test
    void theExampleInTheManualCompilesAndRuns(@TempDir Path folder) throws IOException {
        String source =
                Files.readString(Path.of("docs", "adding-a-scenario.md")).split("```java\\R|```\\R")[1];
        Path jar = Files.write(folder.resolve("child.jar"), ChildJars.childJar());
        Path file = Files.writeString(folder.resolve("StringChurn.java"), source);
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "--release",
                                "11",
                                "-cp",
                                jar.toString(),
                                "-d",
                                folder.toString(),
                                file.toString()))
                .isZero();
        Shell.Result result = Shell.run(
                Shell.JAVA,
                "-cp",
                jar + File.pathSeparator + folder,
                ChildCommand.MAIN_CLASS,
                "gcworkbench.scenario.StringChurn",
                "strings=1,000");
        assertThat(result.out()).containsPattern("Characters +2,890").contains("pass: ");
    }
}
