package gcworkbench.read.jfr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.open.Opener;
import gcworkbench.read.input.UnreadableFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Flight recordings that others made, which are kept beside the checkout and not in it. */
class PublicRecordingsTest {
    private static final Path FOLDER = Path.of("..", "shared", "jfr");

    @BeforeEach
    void needsTheFiles() {
        assumeTrue(Files.isDirectory(FOLDER), "The public recordings are not here");
    }

    private static Recording open(String name) throws IOException {
        return Opener.openRecording(FOLDER.resolve(name)).recording();
    }

    @TestFactory
    Stream<DynamicTest> pausesMatchWhatTheJdksToolPrints() throws IOException {
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .filter(row -> !row[2].equals("-"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    Recording recording = open(row[0]);
                    GcEvents.Totals pauses = recording.gcEvents().pauseTotals();
                    assertThat(pauses.count()).isEqualTo(Long.parseLong(row[2]));
                    assertThat(pauses.micros() / 1e3).isCloseTo(Double.parseDouble(row[3]), within(0.0025));
                    assertThat(pauses.longestMicros() / 1e3).isCloseTo(Double.parseDouble(row[4]), within(0.0005));
                    assertThat(recording.warnings().sentences())
                            .allMatch(sentence -> sentence.startsWith("Safepoints under"));
                }));
    }

    @Test
    void takingRepeatsOutLosesNothingThatTheJdksParserWouldGive() throws IOException {
        String name = "jmc-dominating_thread_allocation_sample.jfr";
        Set<Long> threads = new HashSet<>();
        Map<String, Double> expected = RecordingFile.readAllEvents(FOLDER.resolve(name)).stream()
                .filter(event -> event.getEventType().getName().equals("jdk.ObjectAllocationSample"))
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .filter(event -> !threads.add(event.getThread().getId()))
                .collect(Collectors.groupingBy(
                        event -> event.getThread().getJavaName(),
                        Collectors.summingDouble(event -> (double) event.getLong("weight"))));
        assertThat(TopAllocators.of(open(name), TimeRange.ALL).threads())
                .isNotEmpty()
                .hasSize(expected.size())
                .allSatisfy(thread ->
                        assertThat(thread.bytes()).isCloseTo(expected.get(thread.of()), within(thread.bytes() / 1e6)));
    }

    @Test
    void aGzippedRecordingOpens() throws IOException {
        assertThat(open("jmc-ui-io_test.jfr").range().length()).isPositive();
    }

    @Test
    void oraclesOldFormatIsRefusedByName() {
        assertThatThrownBy(() -> open("jmc-8u60.jfr"))
                .isInstanceOf(UnreadableFileException.class)
                .hasMessageContaining("format 0.9");
    }

    @Test
    void theClockIsInTheZoneOfTheJvmThatRecorded() throws IOException {
        Recording recording = open("jmc-flush_incremental_metadata.jfr");
        assertThat(recording.clock().at(recording.range().from()))
                .contains(OffsetDateTime.parse("2018-12-17T15:04:00.636+01:00"));
    }

    @Test
    void eitherKindOfAllocationEventGivesSitesAndMissingPausesAreNotZero() throws IOException {
        Recording buffers = open("jmc-allocation_10s_before.jfr");
        assertThat(TopAllocators.of(buffers, buffers.range())
                        .sites()
                        .get(0)
                        .of()
                        .inJdk())
                .isFalse();
        Recording samples = open("jmc-dominating_thread_allocation_sample.jfr");
        assertThat(TopAllocators.of(samples, samples.range()).sites()).isNotEmpty();
        assertThat(samples.has(Data.PAUSES)).isFalse();
    }
}
