package gcworkbench.jvm.allocation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Outcome;
import gcworkbench.open.Opener;
import gcworkbench.testing.Java8Programs;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program counts what each of its sites allocates, and the samples must agree with it. */
class AllocationSharesIT {
    private static final int MEGABYTES = 4000;
    private static final int SHORT_LIVED_THREADS = 500;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"25, g1, 100"})
    void sharesAreWithinTwoPointsAndTheTotalWithinThreePercent(int jdk, String collector, int threads) {
        Path home = Java8Programs.jdk(jdk);
        assumeTrue(Rig.jdks().stream()
                .filter(each -> each.feature() == jdk)
                .anyMatch(each -> each.collectors().stream()
                        .anyMatch(known -> known.toString().equalsIgnoreCase(collector))));
        LaunchedJvm run = Rig.run("program --allocations --heap 256m --gc " + collector + " --jdk " + Shell.quoted(home)
                + " -- -cp " + Shell.quoted(Java8Programs.classes()) + " KnownShares " + threads + " " + MEGABYTES + " "
                + SHORT_LIVED_THREADS);
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.FINISHED);
        compare(run.recording(), run.recording().output().text(), jdk + " " + collector + " " + threads);
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({
        "25, g1, 2",
        "25, serial, 2",
        "25, parallel, 2",
        "25, zgc, 2",
        "25, shenandoah, 2",
        "25, serial, 100",
        "17, parallel, 100",
        "21, zgc, 100",
        "25, shenandoah, 100",
        "11, g1, 100"
    })
    void soAreTheyOnTheOtherCollectorsAndJdks(int jdk, String collector, int threads) {
        sharesAreWithinTwoPointsAndTheTotalWithinThreePercent(jdk, collector, threads);
    }

    /** JDK 11's profile settings have the allocation buffers, and no counter. */
    @Tag("soak")
    @Test
    void soAreTheyInSomebodyElsesRecording() throws IOException {
        String printed = Java8Programs.run(
                11,
                folder,
                "-Xmx256m -XX:StartFlightRecording=filename=own.jfr,settings=profile KnownShares 2 " + MEGABYTES + " "
                        + SHORT_LIVED_THREADS);
        compare(Opener.openRecording(folder.resolve("own.jfr")).recording(), printed, "profile");
    }

    private static void compare(Recording recording, String printed, String label) {
        Map<String, Double> truth = Pattern.compile("site (\\w+) (\\d+)")
                .matcher(printed)
                .results()
                .collect(Collectors.toMap(site -> site.group(1), site -> Double.valueOf(site.group(2))));
        double total = truth.values().stream().mapToDouble(bytes -> bytes).sum();
        TopAllocators top = TopAllocators.of(recording, TimeRange.ALL);
        assertThat(truth).hasSize(5);
        assertThat(top.totalBytes()).as(label).isCloseTo(total, withinPercentage(3));
        truth.forEach(
                (site, bytes) -> assertThat(percent(top, site)).as(site).isCloseTo(100 * bytes / total, within(2.0)));
        assertThat(percent(top, "shortLived") / 100 * top.totalBytes()).isLessThan(1.1 * truth.get("shortLived"));
        assertThat(top.unattributedBytes()).isGreaterThan(truth.get("shortLived") / 2);
        assertThat(top.sites().get(0).of().fileAndLine()).isEqualTo("KnownShares.java:53");
        assertThat(top.classes().get(0).of()).isEqualTo("byte[]");
        assertThat(TopAllocators.ofLargeObjects(recording, TimeRange.ALL, 1_100_000)
                        .largestSites()
                        .orElseThrow())
                .startsWith("KnownShares.large ");
    }

    private static double percent(TopAllocators top, String method) {
        return top.sites().stream()
                .filter(site -> site.of().qualifiedMethod().equals("KnownShares." + method))
                .mapToDouble(TopAllocators.Share::percent)
                .sum();
    }
}
