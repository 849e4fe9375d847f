package gcworkbench.chart.timeline.layer;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.model.columns.IntervalSet;
import gcworkbench.model.columns.TimeRange;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A thin lane under the bars, wherever a concurrent cycle was under way. The application ran meanwhile, so it has no height. */
public record ConcurrentLane(IntervalSet cycles) implements Layer {
    /** How far under the baseline it reaches, in pixels at the normal zoom. */
    public static final double DEPTH = 6;

    @Override
    public ChartGraphics.Swatch swatch() {
        return new ChartGraphics.Swatch("Concurrent", ChartColor.CONCURRENT);
    }

    @Override
    public boolean hasData() {
        return !cycles.isEmpty();
    }

    @Override
    public double max(TimeRange range) {
        return Double.NaN;
    }

    @Override
    public void draw(ChartGraphics graphics, Projection view) {}

    @Override
    public void drawUnderBaseline(ChartGraphics graphics, Projection view) {
        List<Rectangle2D> lane = new ArrayList<>();
        double before = cycles.secondsUpTo(view.columnTime(view.firstColumn()));
        int start = -1;
        for (int column = view.firstColumn(); column <= view.endColumn(); column++) {
            double upTo = cycles.secondsUpTo(view.columnTime(column + 1));
            boolean covered = column < view.endColumn() && upTo > before + 1e-9;
            if (covered && start < 0) {
                start = column;
            } else if (!covered && start >= 0) {
                lane.add(new Rectangle2D.Double(
                        view.columnX(start),
                        view.area().getMaxY() + graphics.px(2),
                        (column - start) * view.columnWidth(),
                        graphics.px(DEPTH - 2)));
                start = -1;
            }
            before = upTo;
        }
        graphics.fillCrisp(ChartColor.CONCURRENT, lane);
    }
}
