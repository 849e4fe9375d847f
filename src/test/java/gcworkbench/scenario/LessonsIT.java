package gcworkbench.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.chart.results.ResultChart;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Jdk;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Preset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each lesson's effect is real: its finding is raised by the problem, and not by the cure. */
@Tag("soak")
class LessonsIT {
    /** JDK 17 and 25, where they are found, or else the one that runs the tests. */
    private static Stream<Named<Jdk>> jdks() {
        return Rig.everyJdk()
                .filter(jdk -> List.of(17, 25, Runtime.version().feature())
                        .contains(jdk.getPayload().feature()));
    }

    static Stream<Arguments> lessons() {
        return jdks().flatMap(jdk -> Catalogue.scenarios().stream()
                .flatMap(scenario -> scenario.presets().stream()
                        .filter(preset -> !preset.finding().isEmpty())
                        .map(preset ->
                                Arguments.of(jdk, scenario.description().id(), Named.of(preset.name(), preset)))));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theProblemRaisesItsFindingAndTheCureDoesNot(Jdk jdk, String scenario, Preset problem) {
        // The two slow lessons show their effect well before their end.
        String shorter = problem.name().equals("zgc-stalls")
                ? " --total 1g"
                : scenario.equals("safepoint") ? " --total 256m" : "";
        Recording cure =
                Rig.run(jdk, scenario + " --preset " + problem.cure() + shorter).recording();
        assertThat(Rig.findingIds(Rig.run(jdk, scenario + " --preset " + problem.name() + shorter)
                        .recording()))
                .contains(problem.finding());
        assertThat(Rig.findingIds(cure)).doesNotContain(problem.finding());
        assertThat(cure.ending().orElseThrow().outcome()).isEqualTo(Outcome.FINISHED);
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void aHealthySawtoothRaisesNothing(Jdk jdk) {
        Recording recording = Rig.run(jdk, "allocator --preset sawtooth").recording();
        assertThat(recording.gcEvents().collections().size()).isGreaterThan(10);
        assertThat(Rig.findingIds(recording)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void weakAndPhantomReferencesGoAtEachCollectionAndSoftOnesOnlyUnderPressure(Jdk jdk) {
        for (String kind : List.of("weak", "phantom", "soft")) {
            Recording recording =
                    Rig.run(jdk, "references --objects 1200 --preset " + kind).recording();
            List<double[]> perCollection = ResultChart.of(recording).get(0).rows();
            assertThat(perCollection)
                    .hasSizeGreaterThan(3)
                    .allMatch(row -> kind.equals("soft") ? row[1] == 0 : row[1] > 0, kind);
        }
        assertThat(Rig.run(jdk, "references --objects 3500 --preset soft")
                        .recording()
                        .results()
                        .value("cleared"))
                .isPositive();
    }
}
