package gcworkbench.chart;

import gcworkbench.model.Activity;
import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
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
record PanePlot(
        Recording recording,
        Pane pane,
        String heading,
        List<Layer> layers,
        TimeRange range,
        Scale scale,
        Rectangle2D area,
        boolean hasTimeAxis) {
    /** In pixels at the normal zoom: the room for the heading, the value axis and the time axis. */
    static final double HEADER = 31;

    static final double VALUE_AXIS = 46;
    static final double TIME_AXIS = 24;

    /** The highest value that the pane has to show. */
    static double max(Recording recording, Pane pane, TimeRange range) {
        return pane.layers(recording).stream()
                .mapToDouble(layer -> layer.max(range))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    static Scale scale(Look look, Pane pane, double max, double height) {
        return Scale.of(max, pane.unit(), (int) Math.max(1, Math.min(6, height / look.px(30))));
    }

    void draw(Pen pen) {
        double headerY = area.getY() - pen.px(15);
        if (!pen.shows(headerY - pen.px(14), area.getMaxY() + pen.px(hasTimeAxis ? TIME_AXIS : 8))) {
            return;
        }
        pen.header(
                heading,
                layers.stream().map(Layer::swatch).toList(),
                area.getX() - pen.px(VALUE_AXIS),
                area.getMaxX(),
                headerY);
        Projection view = Projection.of(pen, area, range, scale.top());
        shadeHolds(pen, view);

        Rectangle clip = pen.g().getClipBounds();
        boolean hasValues = layers.stream().anyMatch(layer -> !(layer instanceof Layer.Shade));
        boolean labelsTime =
                hasTimeAxis && recording.history().isTimed() && pen.shows(area.getMaxY() + 2, Double.POSITIVE_INFINITY);
        boolean labelsValues = hasValues && (clip == null || clip.getMinX() < area.getMinX());
        if (labelsTime || labelsValues) {
            drawWithAxes(pen, view, labelsTime, labelsValues);
        } else {
            // Most live frames are a strip without labels, for which setting up a plot would be half the work.
            Shape whole = pen.g().getClip();
            pen.g().clip(area);
            drawData(pen, view);
            pen.g().setClip(whole);
        }
        if (!hasValues) {
            pen.text(
                    pane.absence(recording),
                    pen.look().small(),
                    Hue.MUTED,
                    area.getCenterX(),
                    area.getCenterY(),
                    Pen.CENTRE);
        }
    }

    private void drawWithAxes(Pen pen, Projection view, boolean labelsTime, boolean labelsValues) {
        NumberAxis time = Plots.timeAxis(range, area.getWidth() / pen.look().zoom());
        time.setTickLabelsVisible(labelsTime);
        NumberAxis values = Plots.axis(scale);
        values.setTickLabelsVisible(labelsValues);
        XYPlot plot = Plots.plot(pen.look(), time, values);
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
                drawData(pen, view);
            }
        });
        Plots.draw(pen, plot, area);
    }

    private void drawData(Pen pen, Projection view) {
        double thickness = Math.max(1, Math.floor(pen.px(1)));
        pen.fillCrisp(
                Hue.GRID,
                IntStream.rangeClosed(0, (int) Math.round(scale.top() / scale.step()))
                        .<Rectangle2D>mapToObj(line -> new Rectangle2D.Double(
                                area.getX(),
                                Math.min(Math.floor(view.y(line * scale.step())), area.getMaxY() - thickness),
                                area.getWidth(),
                                thickness))
                        .toList());
        layers.forEach(layer -> layer.draw(pen, view));
    }

    private void shadeHolds(Pen pen, Projection view) {
        TimeRange recorded = recording.range().within(range);
        for (Activity.Held held : recording.activity().holds()) {
            TimeRange shown = held.range().within(recorded);
            if (shown.length() > 0) {
                double left = view.x(shown.from());
                pen.fillCrisp(
                        Hue.HELD,
                        List.of(new Rectangle2D.Double(
                                left, area.getY(), view.x(shown.to()) - left, area.getHeight())));
            }
        }
    }
}
