package gcworkbench.chart.timeline;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Plots;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.chart.timeline.layer.ConcurrentLane;
import gcworkbench.chart.timeline.layer.Layer;
import gcworkbench.chart.timeline.layer.Projection;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.columns.TimeRange;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;

/**
 * One pane of one recording, placed and scaled. While two of these are equal, a frame differs from the last only where
 * data has been added.
 */
public record PanePlot(
        Recording recording,
        Pane pane,
        String heading,
        List<Layer> layers,
        TimeRange range,
        Scale scale,
        Rectangle2D area,
        Optional<TimeAxis> timeAxis) {
    /** In pixels at the normal zoom: the room for the heading, the value axis and the time axis. */
    public static final double HEADER = 31;

    public static final double VALUE_AXIS = 46;
    static final double TIME_AXIS = 26;

    /** The highest value that the pane has to show. */
    static double max(Recording recording, Pane pane, TimeRange range) {
        return pane.layers(recording).stream()
                .mapToDouble(layer -> layer.max(range))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    static Scale scale(ChartTheme theme, Pane pane, double max, double height) {
        return Scale.of(max, pane.unit(), (int) Math.max(1, Math.min(6, height / theme.px(30))));
    }

    void draw(ChartGraphics graphics) {
        double headerY = area.getY() - graphics.px(15);
        if (!graphics.shows(
                headerY - graphics.px(14), area.getMaxY() + graphics.px(timeAxis.isPresent() ? TIME_AXIS : 8))) {
            return;
        }
        graphics.header(
                heading,
                layers.stream().map(Layer::swatch).toList(),
                area.getX() - graphics.px(VALUE_AXIS),
                area.getMaxX(),
                headerY);
        Projection view = Projection.of(graphics, area, range, scale.top());
        shadeHolds(graphics, view);

        Rectangle clip = graphics.g().getClipBounds();
        boolean hasValues = layers.stream().anyMatch(layer -> !(layer instanceof ConcurrentLane));
        if (hasValues && (clip == null || clip.getMinX() < area.getMinX())) {
            drawWithValueAxis(graphics, view);
        } else {
            // Most live frames are a strip without labels, for which setting up a plot would be half the work.
            Shape whole = graphics.g().getClip();
            graphics.g().clip(area);
            drawData(graphics, view);
            graphics.g().setClip(whole);
        }
        layers.forEach(layer -> layer.drawUnderBaseline(graphics, view));
        timeAxis.filter(any -> graphics.shows(
                        area.getMaxY() + graphics.px(ConcurrentLane.DEPTH + 2), Double.POSITIVE_INFINITY))
                .ifPresent(axis -> axis.draw(graphics, area));
        if (!hasValues) {
            graphics.text(
                    pane.whyEmpty(recording),
                    graphics.theme().small(),
                    ChartColor.MUTED,
                    area.getCenterX(),
                    area.getCenterY(),
                    ChartGraphics.CENTRE);
        }
    }

    private void drawWithValueAxis(ChartGraphics graphics, Projection view) {
        NumberAxis time = new NumberAxis();
        time.setVisible(false);
        XYPlot plot = Plots.plot(graphics.theme(), time, Plots.axis(scale));
        plot.setRangeGridlinesVisible(false);
        plot.addAnnotation(new AbstractXYAnnotation() {
            @Override
            public void draw(
                    Graphics2D g,
                    XYPlot owner,
                    Rectangle2D data,
                    ValueAxis x,
                    ValueAxis y,
                    int index,
                    PlotRenderingInfo info) {
                drawData(graphics, view);
            }
        });
        Plots.draw(graphics, plot, area);
    }

    private void drawData(ChartGraphics graphics, Projection view) {
        double thickness = Math.max(1, Math.floor(graphics.px(1)));
        graphics.fillCrisp(
                ChartColor.GRID,
                IntStream.rangeClosed(0, (int) Math.round(scale.top() / scale.step()))
                        .<Rectangle2D>mapToObj(line -> new Rectangle2D.Double(
                                area.getX(),
                                Math.min(Math.floor(view.y(line * scale.step())), area.getMaxY() - thickness),
                                area.getWidth(),
                                thickness))
                        .toList());
        layers.forEach(layer -> layer.draw(graphics, view));
    }

    private void shadeHolds(ChartGraphics graphics, Projection view) {
        TimeRange recorded = recording.range().within(range);
        for (WorkloadTimeline.HoldSpan held : recording.workload().holds()) {
            TimeRange shown = held.range().within(recorded);
            if (shown.length() > 0) {
                double left = view.x(shown.from());
                graphics.fillCrisp(
                        ChartColor.HELD,
                        List.of(new Rectangle2D.Double(
                                left, area.getY(), view.x(shown.to()) - left, area.getHeight())));
            }
        }
    }
}
