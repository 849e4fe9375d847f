package gcworkbench.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.workload.Check;
import gcworkbench.workload.Evidence;
import gcworkbench.workload.Results;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each check is fed bad data, to show that it can fail. */
class ChecksTest {
    private static final Map<String, Long> SOUND = Map.of(
            "cSetRegions",
            4L,
            "cSetUsedBefore",
            4000L,
            "cSetUsedAfter",
            0L,
            "allocationRegions",
            2L,
            "allocationRegionsUsedBefore",
            500L,
            "allocationRegionsUsedAfter",
            1500L,
            "bytesCopied",
            1000L,
            "regionsFreed",
            4L);

    private final Results results = new Results();

    private List<Check.Status> evaluate(Scenario scenario) throws IOException {
        scenario.evaluate(
                new Evidence() {
                    @Override
                    public Values values() {
                        return Values.read(scenario.params(), Map.of());
                    }

                    @Override
                    public Results reported() {
                        return results;
                    }

                    @Override
                    public Path file(String name) {
                        return Path.of("no-such-folder", name);
                    }
                },
                results);
        return results.checks().stream().map(Check::status).toList();
    }

    static List<Scenario> stressPrograms() {
        return Catalogue.scenarios().stream()
                .filter(scenario -> !scenario.description().origin().isEmpty())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("stressPrograms")
    void withNoDataACheckIsNotApplicable(Scenario scenario) throws IOException {
        assertThat(evaluate(scenario)).containsOnly(Check.Status.NOT_APPLICABLE);
    }

    @Test
    void anUnbalancedTreeFails() throws IOException {
        Forest.Node leaf = new Forest.Node(1, null, null);
        assertThat(Forest.isPerfect(new Forest.Node(2, leaf, leaf), 2)).isTrue();
        assertThat(Forest.isPerfect(new Forest.Node(2, leaf, null), 2)).isFalse();
        assertThat(Forest.isPerfect(new Forest.Node(3, leaf, leaf), 3)).isFalse();
        results.figure("trees", "", 3, Unit.COUNT);
        results.figure("perfectTrees", "", 2, Unit.COUNT);
        assertThat(evaluate(new GcOld())).containsExactly(Check.Status.FAIL);
    }

    @Test
    void aMissingCollectionFails() throws IOException {
        results.figure("collectionsRequested", "", 10, Unit.COUNT);
        assertThat(evaluate(new KlassInterleave())).containsExactly(Check.Status.FAIL);
    }

    @Test
    void aSmallResultOfACallFails() throws IOException {
        results.figure("smallestResult", "", 999, Unit.COUNT);
        assertThat(evaluate(new CodeCacheStress())).containsExactly(Check.Status.FAIL);
    }

    @Test
    void aSampleCountOutsideTheToleranceFails() throws IOException {
        results.row(HeapSampling.RESULTS, 1024, 102_400, 92_160, 10, 2);
        results.row(HeapSampling.RESULTS, 8192, 12_800, 12_672, 1, 1);
        assertThat(evaluate(new HeapSampling())).containsExactly(Check.Status.FAIL, Check.Status.PASS);
    }

    @ParameterizedTest
    @CsvSource({
        "allocationRegions, -1, false, 1",
        "cSetUsedAfter, 4001, true, 1",
        "bytesCopied, 999, false, 2",
        "regionsFreed, 5, false, 3",
        "allocationRegions, 1, false, 4",
        "allocationRegionsUsedBefore, 1025, false, 4",
        "cSetUsedBefore, 4097, false, 5",
        "cSetUsedAfter, 0, true, 6",
        "cSetUsedAfter, 1, false, 7",
        "regionsFreed, 3, false, 7"
    })
    void eachRuleOfAnEvacuationFailsAndNamesTheCollection(String field, long value, boolean failed, int rule) {
        Map<String, Long> fields = new HashMap<>(SOUND);
        fields.put(field, value);
        new Evacuations(List.of(
                        new Evacuations.Evacuation(1, false, 1024, SOUND),
                        new Evacuations.Evacuation(42, failed, 1024, fields)))
                .report(results);
        assertThat(results.checks().get(rule).status()).isEqualTo(Check.Status.FAIL);
        assertThat(results.checks().get(rule).detail()).contains("first in GC 42", field + "=" + value);
    }

    @Test
    void aRecordingWithoutEvacuationsFails() {
        new Evacuations(List.of()).report(results);
        assertThat(results.failedChecks()).extracting(Check::name).containsExactly("There is at least one evacuation");
    }

    @Test
    void theGeneratedRingComputesWhatTheBenchmarkDoes() throws ReflectiveOperationException {
        Class<?> copy = RingClass.define(new ClassFactory());
        java.lang.reflect.Method first = RingClass.firstMethod(copy);
        Map<String, Integer> map = Map.of("key", 1000);
        assertThat(first.invoke(copy.getConstructor().newInstance(), map, "key", 5))
                .isEqualTo(6000);
        assertThat(first.invoke(copy.getConstructor().newInstance(), map, "key", 20))
                .isEqualTo(21_000);
        assertThat(first.invoke(copy.getConstructor().newInstance(), map, "key", 3))
                .isEqualTo(4040);
        Object warmed = copy.getConstructor().newInstance();
        for (int call = 0; call < 12_000; call++) {
            first.invoke(warmed, map, "key", 5);
        }
        assertThat(first.invoke(warmed, map, "key", 20)).isEqualTo(33_000);
    }
}
