package gcworkbench.chart.timeline.layer;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import java.awt.Font;
import java.util.OptionalInt;

/** The safepoints that are no GC pause, as bars. The tall ones have the name of their operation beside them. */
public record SafepointBars(GcEvents events) implements Layer {
    /** In pixels at the normal zoom: one name is written in each such stretch, on a bar at least so tall. */
    private static final double ROOM_FOR_A_NAME = 130;

    private static final double LEAST_NAMED_HEIGHT = 14;

    private Layer bars() {
        return Layer.bars("Other safepoint", ChartColor.SAFEPOINT, events.safepointStops(), GcEvents.Single.VALUE);
    }

    @Override
    public ChartGraphics.Swatch swatch() {
        return bars().swatch();
    }

    @Override
    public boolean hasData() {
        return bars().hasData();
    }

    @Override
    public double max(TimeRange range) {
        return bars().max(range);
    }

    @Override
    public void draw(ChartGraphics graphics, Projection view) {
        bars().draw(graphics, view);
        int stretches = (int) Math.max(1, view.area().getWidth() / graphics.px(ROOM_FOR_A_NAME));
        double each = view.range().length() / stretches;
        double taken = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < stretches; index++) {
            TimeRange stretch = new TimeRange(
                    view.range().from() + index * each, view.range().from() + (index + 1) * each);
            double longest = events.safepointStops().max(GcEvents.Single.VALUE, stretch);
            if (view.y(0) - view.y(longest) >= graphics.px(LEAST_NAMED_HEIGHT)) {
                OptionalInt row = events.rows(stretch)
                        .filter(any ->
                                events.title(any).kind() == GcEvent.Kind.SAFEPOINT && events.millis(any) == longest)
                        .findFirst();
                taken = row.isPresent() ? drawName(graphics, view, events.event(row.getAsInt()), taken) : taken;
            }
        }
    }

    /** Inside the bar's top or right of it, or left of it at the chart's edge. Returns up to where the row of names is now taken. */
    private static double drawName(ChartGraphics graphics, Projection view, GcEvent stop, double taken) {
        Font font = graphics.theme().small();
        String name = graphics.fit(stop.title().name(), font, graphics.px(ROOM_FOR_A_NAME));
        double width = graphics.width(name, font) + graphics.px(8);
        double start = Math.max(view.area().getX(), view.x(stop.start()));
        boolean fitsInside = view.x(stop.end()) - start > width + graphics.px(6);
        double left = (fitsInside ? start : view.x(stop.end())) + graphics.px(3);
        left = left + width > view.area().getMaxX() ? view.clampedX(stop.start()) - graphics.px(3) - width : left;
        if (left < taken) {
            return taken;
        }
        double top = Math.max(view.area().getY(), view.y(stop.millis())) + graphics.px(fitsInside ? 3 : 0);
        graphics.rounded(ChartColor.BACKGROUND, left, top, width, graphics.px(14), 3);
        graphics.text(name, font, ChartColor.TEXT, left + graphics.px(4), top + graphics.px(7), ChartGraphics.LEFT);
        return left + width;
    }
}
