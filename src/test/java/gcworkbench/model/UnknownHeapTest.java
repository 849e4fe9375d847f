package gcworkbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.run.Origin;
import gcworkbench.model.run.RunInfo;
import gcworkbench.protocol.Metric;
import org.junit.jupiter.api.Test;

class UnknownHeapTest {
    @Test
    void theCurveHasAGapOnlyWhereTheJvmDidNotAnswer() {
        RecordingWriter writer = RecordingWriter.ofSampled(new RunInfo(new Origin.Imported("", "")), 1);
        for (int second : new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 21}) {
            double[] sample = Metric.emptySample();
            Metric.UPTIME.set(sample, second);
            Metric.HEAP_USED.set(sample, second == 1 || second == 8 || second == 21 ? second : Double.NaN);
            writer.addSample(sample);
        }
        assertThat(writer.recording().heap().at(5).total()).isEqualTo(1);
        assertThat(writer.recording().heap().at(15).total()).isNaN();
    }
}
