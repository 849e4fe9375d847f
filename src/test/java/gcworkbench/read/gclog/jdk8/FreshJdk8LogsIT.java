package gcworkbench.read.gclog.jdk8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.testing.Java8Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Logs that JDK 8 writes now, in a heap so tight that every kind of failure comes. */
class FreshJdk8LogsIT {
    private static final String DETAILS = "-XX:+PrintGCDetails -XX:+PrintGCApplicationStoppedTime ";

    private static final List<String> FLAGS = List.of(
            "",
            DETAILS
                    + "-XX:+PrintGCDateStamps -XX:-PrintGCTimeStamps -XX:+PrintHeapAtGC -XX:+PrintClassHistogramBeforeFullGC",
            DETAILS + "-XX:+PrintGCDateStamps -XX:+PrintGCID -XX:+PrintTenuringDistribution -XX:+PrintReferenceGC"
                    + " -XX:+PrintAdaptiveSizePolicy -XX:+PrintGCApplicationConcurrentTime",
            DETAILS
                    + "-XX:+PrintTenuringDistribution -XX:+UseGCLogFileRotation -XX:NumberOfGCLogFiles=90 -XX:GCLogFileSize=8k");

    /** With these flags no pause is inside another, so each of these begins one. */
    private static final Pattern PAUSE = Pattern.compile("\\[(Full GC \\(|GC \\(|GC pause|GC remark|GC cleanup)");

    @TempDir
    Path folder;

    static Stream<Arguments> collectorsAndFlags() {
        return Stream.of("Serial", "Parallel", "ConcMarkSweep", "G1")
                .flatMap(collector -> FLAGS.stream().map(flags -> Arguments.of(collector, flags)));
    }

    @ParameterizedTest
    @MethodSource("collectorsAndFlags")
    void everyPauseAndFailureIsRead(String collector, String flags) throws IOException {
        Java8Programs.run(
                8, folder, "-Xmx56m -XX:+Use" + collector + "GC -Xloggc:gc.log " + flags + " Churn 9000 60000");
        List<Path> files;
        try (Stream<Path> all = Files.list(folder)) {
            files = all.toList();
        }
        StringBuilder text = new StringBuilder();
        for (Path file : files) {
            text.append(Files.readString(file));
        }
        Recording log = ((OpenedRecording) Opener.open(ReadRequest.of(files))).recording();
        GcEvents events = log.gcEvents();

        assertThat(log.warnings().sentences()).isEmpty();
        assertThat(log.jvm().collectorLabel()).contains(collector.replace("ConcMarkSweep", "CMS"));
        assertThat(log.jvm().version().orElseThrow()).startsWith("1.8.0");
        assertThat(events.pauseTotals().count())
                .isEqualTo(PAUSE.matcher(text).results().count());
        assertThat(count(events, GcEvent.Trait.CONCURRENT_MODE_FAILURE))
                .isEqualTo(count(text, "concurrent mode failure"));
        assertThat(count(events, GcEvent.Trait.PROMOTION_FAILED) + count(events, GcEvent.Trait.EVACUATION_FAILED))
                .isEqualTo(count(text, "promotion failed|to-space exhausted|(?<!-)--(?!-)"));
        assertThat(events.events(
                        TimeRange.ALL,
                        title -> title.cause() == GcCause.SYSTEM_GC && title.kind() == GcEvent.Kind.FULL))
                .hasSize(1);
        // 9,000 arrays of 4 KB on average are live, and at times a large one.
        assertThat(events.events(
                                TimeRange.ALL,
                                title -> title.cause() == GcCause.SYSTEM_GC && title.kind() == GcEvent.Kind.FULL)
                        .findAny()
                        .map(GcEvent::after)
                        .orElseThrow()
                        .total())
                .isCloseTo(37e6, within(4e6));
        assertThat(log.clock().isKnown()).isEqualTo(flags.contains("DateStamps"));
        assertThat(log.has(Data.SURVIVOR_AGES)).isEqualTo(flags.contains("Tenuring"));
        assertThat(log.has(Data.PROMOTION)).isEqualTo(flags.contains("Details"));
        assertThat(log.has(Data.SAFEPOINTS)).isEqualTo(flags.contains("StoppedTime"));
    }

    private static long count(GcEvents events, GcEvent.Trait trait) {
        return events.events(TimeRange.ALL, title -> title.has(trait)).count();
    }

    private static long count(CharSequence text, String pattern) {
        return Pattern.compile(pattern).matcher(text).results().count();
    }
}
