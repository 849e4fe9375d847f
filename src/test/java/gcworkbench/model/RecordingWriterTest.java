package gcworkbench.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.RunInfo;
import gcworkbench.protocol.Metric;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecordingWriterTest {
    private static final double DAY = 86_400;

    private static RecordingWriter sampledEvery(double seconds) {
        return RecordingWriter.ofSampled(new RunInfo(new Origin.Imported("test", "test")), seconds);
    }

    private static double[] sample(double time) {
        double[] sample = Metric.emptySample();
        Metric.UPTIME.set(sample, time);
        Metric.HEAP_USED.set(sample, 1000);
        Metric.ALLOCATED.set(sample, 500 * time);
        return sample;
    }

    private static GcEvent pause(double end) {
        return new GcEvent(
                (int) end,
                new GcEvent.Title(GcEvent.Kind.YOUNG, "Young", ""),
                end,
                100_000,
                null,
                null,
                Double.NaN,
                null);
    }

    @Test
    void aRecordingMayBeginAtAnyUptimeAndBeSampledAtAnyRate() {
        RecordingWriter writer = sampledEvery(1);
        IntStream.rangeClosed(0, 20)
                .filter(second -> second <= 10 || second >= 16)
                .forEach(second -> writer.addSample(sample(DAY + second)));
        writer.addEvent(pause(DAY + 19), 0);
        Recording recording = writer.recording();

        assertThat(recording.range()).isEqualTo(new TimeRange(DAY, DAY + 20));
        assertThat(Figures.ALLOCATION_RATE.measured(recording)).isCloseTo(500, within(1e-6));
        assertThat(Figures.TIME_STOPPED.measured(recording)).isCloseTo(0.5, within(1e-6));
        assertThat(recording.heap().at(DAY + 4.5).total()).isEqualTo(1000);
        assertThat(recording.heap().at(DAY + 13).total())
                .as("five samples are missing")
                .isNaN();
    }

    @Test
    void whatGoesBackInTimeIsRefusedAndNotLostInSilence() {
        RecordingWriter writer = sampledEvery(1);
        writer.addSample(sample(10));
        writer.addEvent(pause(10), 0);
        assertThatThrownBy(() -> writer.addSample(sample(9))).isInstanceOf(OutOfOrderException.class);
        assertThatThrownBy(() -> writer.addEvent(pause(5), 0)).hasMessageContaining("event at 5 s");

        writer.addEvent(pause(9.999), 0);
        assertThat(writer.recording().gcEvents().pauseTotals().count()).isEqualTo(2);
        assertThat(writer.recording().samples().size()).isEqualTo(1);
    }

    @Test
    void missingDataHasAReasonWhichTheRulesPassOn() {
        RecordingWriter writer = sampledEvery(1);
        writer.explainIfMissing(Data.PAUSES, "Turn the log on.");
        writer.addSample(sample(1));
        assertThat(Findings.of(writer.recording()).undecided()).containsValue("Turn the log on.");

        writer.addEvent(pause(2), 0);
        assertThat(writer.recording().whyMissing(Data.PAUSES)).isEmpty();
    }
}
