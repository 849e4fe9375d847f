package gcworkbench.chart.timeline.layer;

import gcworkbench.analysis.figures.RunningTotal;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rate at which a total grew, averaged over round stretches of time that are each about a hundredth of the chart. */
public record RateSteps(ChartGraphics.Swatch swatch, Recording recording, RunningTotal total) implements Layer {
    /** A stretch is at most this share of the chart. */
    public static final double WIDEST_STEP = 1 / 50.0;

    /** The stretch of a chart of this range in which a time lies. */
    public static TimeRange stepAt(double time, TimeRange range) {
        double step = Scale.roundStep(range.length() * WIDEST_STEP / 2.5);
        double from = Math.floor(time / step) * step;
        return new TimeRange(from, from + step);
    }

    private static Stream<TimeRange> steps(TimeRange range) {
        return Stream.iterate(
                stepAt(range.from(), range),
                step -> step.from() < range.to(),
                step -> new TimeRange(step.to(), step.to() + step.length()));
    }

    @Override
    public boolean hasData() {
        return total.isKnown(recording);
    }

    @Override
    public double max(TimeRange range) {
        return steps(range)
                .mapToDouble(step -> total.rate(recording, step))
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }

    @Override
    public void draw(ChartGraphics graphics, Projection view) {
        List<Rectangle2D> bars = new ArrayList<>();
        steps(view.range()).forEach(step -> {
            double top = view.y(total.rate(recording, step));
            if (Double.isFinite(top)) {
                double left = Math.floor(view.clampedX(step.from()));
                bars.add(new Rectangle2D.Double(
                        left, top, Math.floor(view.clampedX(step.to())) - left, view.y(0) - top));
            }
        });
        graphics.fillCrisp(swatch.color(), bars);
    }
}
