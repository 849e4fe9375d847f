package gcworkbench.analysis.figures;

import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.stream.IntStream;

/** The highest sample of a size. The first sample after the range still tells of its end. */
final class PeakSample extends Figure {
    private final Metric metric;

    PeakSample(String key, String label, Metric metric) {
        super(key, label, Unit.BYTES, "The highest sample.");
        this.metric = metric;
    }

    @Override
    public double of(Recording recording, TimeRange range) {
        Samples samples = recording.samples();
        return IntStream.range(
                        samples.countUpTo(range.from()), Math.min(samples.size(), samples.countUpTo(range.to()) + 1))
                .mapToDouble(index -> samples.get(metric, index))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }
}
