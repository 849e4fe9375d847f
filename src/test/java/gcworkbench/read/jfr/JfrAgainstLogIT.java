package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Metaspace;
import gcworkbench.model.gc.Phase;
import gcworkbench.open.Opener;
import gcworkbench.testing.Java8Programs;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One JVM writes both a flight recording and a GC log, and the two readers must tell the same story. */
class JfrAgainstLogIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"25, G1"})
    void agree(int jdk, String collector) throws IOException {
        String log = jdk == 8 ? "-Xloggc:gc.log -XX:+PrintGCDetails" : "-Xlog:gc*,gc+age=trace,safepoint:file=gc.log";
        Java8Programs.run(
                jdk,
                folder,
                "-Xmx64m -XX:+UnlockExperimentalVMOptions -XX:+Use" + collector + "GC " + log
                        + " -Duser.timezone=Asia/Kolkata -XX:StartFlightRecording=filename=gc.jfr,settings=profile"
                        + (jdk >= 21 ? ",jdk.ResidentSetSize#period=everyChunk" : "") + " Churn 7000 150000");
        Recording recorded = Opener.openRecording(folder.resolve("gc.jfr")).recording();
        Recording logged = Opener.openRecording(folder.resolve("gc.log")).recording();

        assertThat(recorded.jvm().collectorLabel()).isEqualTo(logged.jvm().collectorLabel());
        assertThat(recorded.jvm().version().orElseThrow())
                .startsWith(logged.jvm().version().orElse(jdk + "."));
        assertThat(recorded.warnings().sentences()).allMatch(sentence -> sentence.startsWith("Safepoints under"));
        OffsetDateTime end = recorded.clock().at(recorded.range().to()).orElseThrow();
        assertThat(end.getOffset().getId()).isEqualTo("+05:30");
        assertThat(Duration.between(end, OffsetDateTime.now(end.getOffset())))
                .isBetween(Duration.ZERO, Duration.ofMinutes(2));
        assertThat(recorded.metaspace()
                        .valueAt(Metaspace.TOTAL, recorded.range().to()))
                .isGreaterThan(Unit.MIB);
        if (jdk >= 21) {
            assertThat(recorded.has(Data.RESIDENT)).isTrue();
        }
        if (jdk >= 11 && (!collector.equals("Serial") || jdk >= 25)) {
            comparePauses(recorded, logged);
        } else {
            compareTimeInPauses(recorded, logged);
        }
        compareStalls(recorded, logged);
        if (collector.equals("G1")) {
            checkDetails(recorded, jdk);
        }
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({
        "25, Z",
        "25, Serial",
        "25, Parallel",
        "25, Shenandoah",
        "17, Z",
        "17, Serial",
        "11, G1",
        "8, G1",
        "8, ConcMarkSweep"
    })
    void agreeOnTheOtherCollectorsAndJdks(int jdk, String collector) throws IOException {
        agree(jdk, collector);
    }

    private static List<GcEvent> pauses(Recording recording) {
        return recording
                .gcEvents()
                .events(TimeRange.ALL, title -> title.kind().isPause())
                .toList();
    }

    /** The recording begins later than the log, and ends sooner, so collections that reach past it are left out. */
    private static void comparePauses(Recording recorded, Recording logged) {
        TimeRange inner =
                new TimeRange(recorded.range().from() + 0.2, recorded.range().to() - 0.1);
        Set<Integer> outside = pauses(logged).stream()
                .filter(pause -> !inner.contains(pause.end()))
                .map(GcEvent::id)
                .collect(Collectors.toSet());
        List<GcEvent> ours = pauses(recorded).stream()
                .filter(pause -> !outside.contains(pause.id()))
                .toList();
        List<GcEvent> theirs = pauses(logged).stream()
                .filter(pause -> !outside.contains(pause.id()))
                .toList();
        assertThat(ours).hasSizeGreaterThan(3).hasSameSizeAs(theirs);
        for (int index = 0; index < ours.size(); index++) {
            GcEvent pause = ours.get(index);
            GcEvent same = theirs.get(index);
            assertThat(List.of(pause.id(), pause.kind())).isEqualTo(List.of(same.id(), same.kind()));
            assertThat(pause.end()).isCloseTo(same.end(), within(0.25));
            if (pause.after() != null && same.after() != null && !recorded.jvm().uses(CollectorKind.SHENANDOAH)) {
                assertThat(pause.title().cause()).isEqualTo(same.title().cause());
                assertThat(pause.after().total()).isCloseTo(same.after().total(), within(1.0 * Unit.MIB));
                assertThat(pause.title().has(GcEvent.Trait.EVACUATION_FAILED))
                        .isEqualTo(same.title().has(GcEvent.Trait.EVACUATION_FAILED));
            }
        }
        // On a busy machine the JVM can lose its core between the two clocks' readings, so the median is compared.
        double[] differences = IntStream.range(0, ours.size())
                .mapToDouble(index ->
                        Math.abs(ours.get(index).millis() - theirs.get(index).millis()))
                .sorted()
                .toArray();
        assertThat(differences[differences.length / 2]).isLessThan(0.5);
    }

    /** Where a young collection fails over to a full one, these logs have one pause in the other, and the recording two. */
    private static void compareTimeInPauses(Recording recorded, Recording logged) {
        double from = pauses(recorded).get(0).start();
        double before = pauses(logged).stream()
                .filter(pause -> pause.end() < from)
                .mapToDouble(GcEvent::millis)
                .sum();
        double loggedMillis = logged.gcEvents().pauseTotals().micros() / 1e3 - before;
        assertThat(recorded.gcEvents().pauseTotals().micros() / 1e3).isBetween(loggedMillis * 0.7, loggedMillis * 1.1);
    }

    private static void compareStalls(Recording recorded, Recording logged) {
        assertThat(recorded.gcEvents().stallTotals().count())
                .isBetween(
                        logged.gcEvents().stallTotals().count() / 2,
                        logged.gcEvents().stallTotals().count());
    }

    private static void checkDetails(Recording recorded, int jdk) throws IOException {
        GcEvents events = recorded.gcEvents();
        int full = events.rows(TimeRange.ALL)
                .filter(row -> events.title(row).cause().isRequest())
                .findFirst()
                .orElseThrow();
        assertThat(events.title(full).kind()).isEqualTo(GcEvent.Kind.FULL);
        // JDK 8 only numbers the phases of a full collection.
        assertThat(events.details(full).phases())
                .extracting(Phase::role)
                .contains(jdk == 8 ? Phase.Role.REFERENCES : Phase.Role.MARKING);
        GcEvent young = pauses(recorded).get(0);
        assertThat(requireNonNull(young.after()).survivor()).isPositive();
        assertThat(requireNonNull(young.ages()).bytes()[0]).isPositive();
        if (jdk >= 21) {
            assertThat(events.details(full).cpu()).isNotNull();
            assertThat(events.details(full).timeToSafepointMillis()).isNotNegative();
            assertThat(events.events(TimeRange.ALL).map(event -> event.title().name()))
                    .contains("ThreadDump");
        }
    }
}
