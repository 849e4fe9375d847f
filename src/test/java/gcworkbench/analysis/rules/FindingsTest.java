package gcworkbench.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.OwnStop;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsTest {
    private static final String FULL = "Full (G1 Compaction Pause)";
    private static final String YOUNG = "Young (Normal) (G1 Evacuation Pause)";

    @TempDir
    Path folder;

    private Findings findings(MadeUpLog log) throws IOException {
        return Findings.of(log.read(folder));
    }

    private List<String> ids(MadeUpLog log) throws IOException {
        return Rig.findingIds(log.read(folder));
    }

    private static MadeUpLog fullCollections(double secondsApart, IntUnaryOperator floor) {
        return MadeUpLog.g1().pauses(FULL, secondsApart, floor, 5);
    }

    @Test
    void aLeakComesFirstAndItsSymptomsGiveNoAdvice() throws IOException {
        Findings findings = findings(fullCollections(1, index -> 10 + 3 * index));
        assertThat(findings.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.cause().id()).isEqualTo("heap-leak");
            assertThat(problem.cause().what()).contains("from 13 MiB to 190 MiB");
            assertThat(problem.symptoms()).singleElement().satisfies(symptom -> {
                assertThat(symptom.id()).isEqualTo("full-gc");
                assertThat(symptom.advice()).isEmpty();
            });
        });
        assertThat(findings.remedies()).isEmpty();
    }

    @Test
    void aLeakIsStillOneWhenItHasSatAtTheLimitForLong() throws IOException {
        assertThat(ids(fullCollections(1, index -> Math.min(248, 10 * index)))).startsWith("heap-leak");
    }

    @Test
    void aSlowLeakShowsOverHoursAfterALargeStartUp() throws IOException {
        assertThat(ids(fullCollections(300, index -> index < 3 ? 10 : 80 + index)))
                .startsWith("heap-leak");
    }

    @Test
    void aClosingCollectionDoesNotHideALeak() throws IOException {
        assertThat(ids(fullCollections(1, index -> 10 + 3 * index).after(0.1).pause("Full (System.gc())", 200, 2, 5)))
                .startsWith("heap-leak");
    }

    @Test
    void aCacheThatLevelsOffIsNoLeak() throws IOException {
        assertThat(ids(fullCollections(60, index -> 10 + 4 * Math.min(index, 40))))
                .containsExactly("full-gc");
        assertThat(ids(fullCollections(60, index -> (int) (180 * (1 - Math.exp(-index / 12.0))))))
                .containsExactly("full-gc");
        assertThat(ids(fullCollections(60, index -> 25 + 5 * Math.min(index, 40))))
                .containsExactly("heap-full", "full-gc");
    }

    @Test
    void jobsThatLetGoOfTheirDataAreNoLeak() throws IOException {
        assertThat(ids(fullCollections(60, index -> 10 + 6 * ((index - 1) % 30))))
                .containsExactly("full-gc");
    }

    @Test
    void aRiseThatMayBeDeadObjectsOrAStartUpIsUndecided() throws IOException {
        String title = new HeapLeak().title();
        assertThat(findings(MadeUpLog.g1().pauses(YOUNG, 1, index -> 10 + 3 * index, 5))
                        .undecided()
                        .get(title))
                .contains("old space has not been collected");
        assertThat(findings(fullCollections(1, index -> 10 + index)).undecided().get(title))
                .contains("loads its data");
    }

    @Test
    void aSecondFullCollectionThatFreesNothingIsAnOutOfMemoryErrorButOneThatClearsSoftReferencesIsNot()
            throws IOException {
        assertThat(ids(MadeUpLog.g1().after(1).pause(FULL, 250, 249, 50).pause(FULL, 249, 249, 50)))
                .containsExactly("out-of-memory", "full-gc");
        assertThat(ids(MadeUpLog.g1().after(1).pause(FULL, 250, 249, 50).pause(FULL, 249, 20, 50)))
                .containsExactly("full-gc");
    }

    @Test
    void softReferencesAreNotGivenALargerHeap() throws IOException {
        assertThat(findings(MadeUpLog.g1().after(1).pause(FULL, 250, 249, 50).pause(FULL, 249, 20, 50))
                        .remedies())
                .extracting(Remedy::flagsText)
                .containsExactly("-XX:SoftRefLRUPolicyMSPerMB=0");
    }

    @Test
    void longPausesAreOverheadUnlessTheyWereAskedFor() throws IOException {
        assertThat(ids(MadeUpLog.g1().pauses(YOUNG, 0.6, index -> 10, 400))).containsExactly("gc-overhead");
        assertThat(ids(MadeUpLog.g1().pauses("Full (System.gc())", 0.6, index -> 10, 400)))
                .containsExactly("explicit-gc");
        assertThat(ids(MadeUpLog.g1().pauses("Full (Diagnostic Command)", 0.6, index -> 10, 400)))
                .isEmpty();
    }

    @Test
    void onePauseIsTooLittleToJudgeTheOverhead() throws IOException {
        assertThat(findings(MadeUpLog.g1().pause(YOUNG, 200, 10, 1500)).undecided())
                .containsKey(new GcOverhead().title());
    }

    @Test
    void aFewFullCollectionsAreRoutineOnlyOnSerialAndParallel() throws IOException {
        assertThat(ids(new MadeUpLog("Serial", "21.0.1+12").after(9).pause("Full (Allocation Failure)", 200, 50, 80)))
                .isEmpty();
        assertThat(ids(MadeUpLog.g1().after(9).pause(FULL, 200, 50, 80))).containsExactly("full-gc");
    }

    @Test
    void theWorkbenchsOwnStopsAreNotBlamedOnTheProgram() throws IOException {
        Recording recording = MadeUpLog.g1()
                .after(5)
                .pause("Full (System.gc())", 200, 50, 1500)
                .after(5)
                .safepoint("HeapDumper", 0, 900)
                .read(folder);
        assertThat(Rig.findingIds(recording)).containsExactly("explicit-gc", "long-safepoint");
        recording.ownStops().begin(4.99, OwnStop.Reason.COLLECTION);
        recording.ownStops().end(6.6);
        assertThat(Rig.findingIds(recording)).containsExactly("long-safepoint");
        recording.ownStops().begin(11.4, OwnStop.Reason.HEAP_DUMP);
        assertThat(Rig.findingIds(recording)).isEmpty();
    }

    @Test
    void onlyTheRangeIsExamined() throws IOException {
        Recording recording = MadeUpLog.g1()
                .after(5)
                .safepoint("HeapDumper", 0, 900)
                .after(5)
                .safepoint("Cleanup", 300, 1)
                .read(folder);
        assertThat(Findings.of(recording, new TimeRange(0, 8)).raised())
                .extracting(Finding::id)
                .containsExactly("long-safepoint");
        assertThat(Findings.of(recording, new TimeRange(8, 20)).raised())
                .extracting(Finding::id)
                .containsExactly("slow-safepoint");
    }

    @Test
    void aBusyMachineIsNotMistakenForASlowThread() throws IOException {
        MadeUpLog busy = MadeUpLog.g1().pausesWithCpu("0.01", "0.00");
        for (int index = 0; index < 9; index++) {
            busy.after(1).safepoint("Cleanup", 0, 1);
        }
        assertThat(ids(busy.after(1).safepoint("Cleanup", 300, 1).after(1).safepoint("Cleanup", 0, 300)))
                .containsExactly("gc-cpu-starved");
        assertThat(ids(busy.after(1).safepoint("Cleanup", 5000, 1)))
                .containsExactly("slow-safepoint", "gc-cpu-starved");
    }

    @Test
    void cpuTimesTellOfTheMachine() throws IOException {
        Findings starved = findings(MadeUpLog.g1().pausesWithCpu("0.21", "0.00"));
        assertThat(starved.raised()).extracting(Finding::id).containsExactly("gc-cpu-starved");
        assertThat(starved.remedies()).extracting(Remedy::flagsText).containsExactly("-XX:ParallelGCThreads=2");
        assertThat(ids(MadeUpLog.g1().pausesWithCpu("0.30", "1.10"))).containsExactly("gc-system-time");
        assertThat(ids(MadeUpLog.g1().pausesWithCpu("1.40", "0.02"))).isEmpty();
        assertThat(findings(MadeUpLog.g1().pauses(YOUNG, 1, index -> 10, 5)).undecided())
                .containsKeys(new CpuStarved().title(), new SystemTime().title());
    }
}
