package gcworkbench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.experiment.text.Conclusion;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Digests;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Tables;
import gcworkbench.store.run.RunReader;
import gcworkbench.workload.Check;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private final Repeats before = new Repeats();
    private final Repeats after = new Repeats();

    /** Whether runs of the two set-ups count as repeats, beside a third set-up that is clearly another. */
    private static boolean pool(Consumer<Repeats> both, Consumer<Repeats> change) {
        Repeats first = new Repeats();
        Repeats second = new Repeats();
        Repeats third = new Repeats();
        both.accept(first);
        both.andThen(change).accept(second);
        third.flags = "-Xother";
        return Comparison.of(List.of(first.recording(1), second.recording(1), third.recording(1)))
                        .variants()
                        .size()
                == 2;
    }

    private Comparison compare(double[] baseline, double[] candidate) {
        return Grouping.ofSides(before.withPauses(baseline), after.withPauses(candidate), 0);
    }

    private Comparison threeEach() {
        return compare(new double[] {10, 11, 12}, new double[] {10, 11, 12});
    }

    @Test
    void aSetUpIsItsCodeJvmAndDurationButNoPath() {
        assertThat(pool(any -> {}, run -> {
                    run.folder = "/b";
                    run.jdkHome = "/other/jdk";
                    run.arguments = "-jar /b/target/app.jar";
                }))
                .isTrue();
        assertThat(pool(run -> run.arguments = "-cp /a/out App /a/in.txt", run -> {
                    run.folder = "/b";
                    run.arguments = "-cp /b/out App /b/in.txt";
                }))
                .isTrue();
        assertThat(pool(any -> {}, run -> run.digests = new Digests("jvm", "rebuilt")))
                .isFalse();
        assertThat(pool(any -> {}, run -> run.digests = new Digests("patched", "code")))
                .isFalse();
        assertThat(pool(any -> {}, run -> run.limitSeconds = 60)).isFalse();
        assertThat(pool(any -> {}, run -> run.arguments += " large")).isFalse();
    }

    @Test
    void runsWithoutDigestsPoolUnlessTheirPathsDiffer() {
        Consumer<Repeats> old = run -> run.digests = Digests.NONE;
        assertThat(pool(old, any -> {})).isTrue();
        assertThat(pool(old, run -> run.folder = "/b")).isFalse();
        assertThat(pool(old, run -> run.jdkHome = "/other/jdk")).isFalse();
    }

    @Test
    void runsOfOneSetUpAloneStandSideBySide() {
        assertThat(Comparison.of(List.of(before.recording(1), before.recording(1)))
                        .variants())
                .extracting(Variant::label)
                .containsExactly("app.jar", "app.jar #2");
    }

    @Test
    void aRunThatIsGivenThreeTimesCountsOnce() {
        after.flags = "-Xmx1g";
        after.seconds = 5;
        Recording slow = before.recording(1);
        Recording fast = after.recording(1);
        Comparison comparison = Comparison.of(List.of(slow, slow, slow, fast, fast, fast));
        assertThat(comparison.variants())
                .extracting(variant -> variant.runs().size())
                .containsExactly(1, 1);
        assertThat(comparison.verdict(comparison.variants().get(1))).isEqualTo(Verdict.NO_VERDICT);
        assertThat(Conclusion.text(comparison)).contains("3 or more runs", "4 copies were left out");
    }

    @Test
    void theHeadlineSaysWhatChangedAndWhatGotBetterAndWorse() {
        before.flags = "-Xmx1g -Xmn8m";
        after.flags = "-Xmx1g -Xmn64m";
        after.digests = new Digests("jvm", "rebuilt");
        after.seconds = 5;
        Comparison comparison = compare(new double[] {41, 44, 97}, new double[] {151, 304, 545});
        assertThat(comparison.verdict(comparison.variants().get(1))).isEqualTo(Verdict.FASTER);
        assertThat(Conclusion.headlines(comparison))
                .singleElement()
                .asString()
                .startsWith("With another build of the program and with -Xmn64m instead of -Xmn8m, "
                        + "work per second (2.00×) and CPU time (0.50×) got better, and ")
                .contains("longest pause (5.23×)")
                .endsWith(" got worse.");
        assertThat(ComparisonTable.rows(comparison))
                .contains(List.of("Longest pause", "44 ms (41–97)", "304 ms (151–545) · worse 5.23× (1.39–19.7)"));
        Judgement allocation = comparison.judge(comparison.variants().get(1), Figures.ALLOCATION_RATE);
        assertThat(allocation.ratio().isAboveOne()).isTrue();
        assertThat(allocation.verdict()).isEqualTo(Verdict.NO_VERDICT);
    }

    @Test
    void aStoppedProgramHasNoVerdictOnWorkButHasOneOnItsPauses() {
        after.outcome = Outcome.STOPPED;
        Comparison comparison = compare(new double[] {10, 11, 12}, new double[] {50, 55, 60});
        Variant stopped = comparison.variants().get(1);
        assertThat(comparison.verdict(stopped)).isEqualTo(Verdict.NO_VERDICT);
        assertThat(comparison.judge(stopped, Figures.LONGEST_PAUSE).verdict()).isEqualTo(Verdict.WORSE);
        assertThat(Conclusion.text(comparison)).contains("No verdict on work. A run was stopped");
    }

    @Test
    void theRunsThatFinishedInTimeAreNotJudgedWithoutThoseThatDidNot() {
        List<MeasuredRun> some = new ArrayList<>(after.withPauses(1, 2, 3));
        after.outcome = Outcome.STOPPED;
        some.addAll(after.withPauses(4, 5));
        Comparison comparison = Grouping.ofSides(before.withPauses(1, 2, 3), some, 0);
        assertThat(comparison.verdict(comparison.variants().get(1))).isEqualTo(Verdict.NO_VERDICT);
    }

    @Test
    void nothingIsJudgedAgainstABaselineThatFailed() {
        before.outcome = Outcome.OUT_OF_MEMORY;
        Comparison comparison = threeEach();
        assertThat(comparison.variants())
                .extracting(comparison::verdict)
                .containsExactly(Verdict.FAILED, Verdict.NO_VERDICT);
        assertThat(Figures.ALL)
                .allMatch(figure -> comparison
                        .judge(comparison.variants().get(1), figure)
                        .reason()
                        .equals("The baseline failed."));
    }

    @Test
    void aWarmUpIsLeftOutOfAllButAProgramsWork() throws IOException {
        Recording recording = before.recording(500, 400, 3, 4);
        MeasuredRun run = MeasuredRun.of(recording, 0, 2.5, Path.of("run"), () -> recording);
        assertThat(run.value(Figures.LONGEST_PAUSE)).isEqualTo(4);
        assertThat(run.value(Figures.WORK_RATE)).isEqualTo(0.1);
        assertThat(MeasuredRun.of(recording, 0, 60, Path.of("run"), () -> recording)
                        .value(Figures.PAUSE_TOTAL))
                .isNaN();
    }

    @Test
    void aRepeatThatGotNoLoadIsPointedOut() {
        List<MeasuredRun> loaded = after.withPauses(1, 2, 3);
        after.allocatedBytes = 1e7;
        List<MeasuredRun> withIdle =
                Stream.concat(loaded.stream(), after.withPauses(4).stream()).toList();
        assertThat(Conclusion.warnings(Grouping.ofSides(before.withPauses(1, 2, 3), loaded, 0)))
                .isEmpty();
        assertThat(Conclusion.warnings(Grouping.ofSides(before.withPauses(1, 2, 3), withIdle, 0)))
                .singleElement()
                .asString()
                .startsWith("Run 4 of candidate allocated 977 KiB/s");
    }

    @Test
    void variantsThatDifferOnlyInAHiddenValueAreStillToldApart() {
        List<Variant> variants = Stream.of("-Dkey=one", "-Dkey=two")
                .map(flag -> {
                    before.flags = flag;
                    Label name = Label.NONE.with(new Setting(Setting.Kind.FLAGS, "flags", flag));
                    return new Variant(name, "", before.withPauses(1, 2, 3));
                })
                .toList();
        Comparison shown = new Comparison(variants)
                .shownThrough(setting -> setting.withValue(setting.value().replaceAll("=\\w+", "=…")));
        assertThat(shown.variants()).extracting(Variant::label).containsExactly("-Dkey=…", "-Dkey=… #2");
        assertThat(shown.differences().get("Flags")).containsExactly("-Dkey=…", "-Dkey=… #2");
        assertThat(ComparisonTable.rows(shown) + Conclusion.text(shown)).doesNotContain("one", "two");
    }

    @Test
    void whatIsSharedHoldsNoArgumentFolderOrHost() {
        before.arguments = "-cp /home/ann/old App --token=first";
        after.arguments = "-cp /home/ann/new App --token=second";
        after.digests = Digests.NONE;
        after.folder = "/home/ann";
        Origin remote = new Origin.Watched("billing.example:9010", Optional.empty(), Instant.EPOCH, 1);
        Recording watched = RunReader.writerFor(new RunInfo(remote)).recording();
        List<MeasuredRun> runs = new ArrayList<>(before.withPauses(1, 2, 3));
        runs.addAll(after.withPauses(7, 8, 9));
        runs.add(MeasuredRun.of(watched));
        Comparison comparison = Grouping.bySetUp(runs, 0);
        String[] secrets = {"/ann", "=first", "=second", "billing"};
        assertThat(Tables.text(comparison, Privacy.WHOLE)).contains(secrets);
        assertThat(Tables.text(comparison, Privacy.DEFAULT)).doesNotContain(secrets);
    }

    @Test
    void theSearchAcceptsNoHeapAtWhichACheckFails() {
        Recording run = before.recording();
        assertThat(MinHeap.Attempt.of(Label.NONE, 1, run).isAccepted()).isTrue();
        run.results().check(Check.that("Nothing was cleared", false, "3 were."));
        assertThat(MinHeap.Attempt.of(Label.NONE, 1, run).failure()).contains("Nothing was cleared");
    }
}
