package gcworkbench.chart.timeline;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Scale;
import gcworkbench.model.Data;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.units.Durations;
import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The ticks of a time axis, at round times of the clock or of the uptime. */
public record TimeAxis(TimeLabels labels, TimeRange range) {
    /** A time on the axis, and what is written under it. */
    public record Tick(double time, String text) {}

    /** In pixels at the normal zoom. */
    private static final double TICK_SPACING = 88;

    private static final double DAY = 86_400;
    private static final double[] STEPS = {15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, DAY
    };
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

    /** For an axis so many pixels wide at the normal zoom. */
    public List<Tick> ticks(double width) {
        double step = step(range.length() * Math.min(1 / 3.0, TICK_SPACING / width));
        List<Tick> ticks = new ArrayList<>();
        for (TimeRange span : labels.onTheClock() ? labels.recording().clock().evenSpans(range) : List.of(range)) {
            // Counting from a near midnight keeps a step of a microsecond exact.
            Optional<OffsetDateTime> clock = labels.clockAt(span.from());
            double atStart =
                    clock.map(start -> start.toLocalTime().toNanoOfDay() / 1e9).orElse(span.from());
            for (long index = (long) Math.ceil(atStart / step - 1e-9);
                    index * step - atStart <= span.length();
                    index++) {
                double reading = index * step;
                ticks.add(new Tick(
                        span.from() + reading - atStart,
                        clock.map(start -> clockText(start.toLocalDate(), reading, step))
                                .orElseGet(() -> uptimeText(reading, step))));
            }
        }
        return ticks;
    }

    /** Under the area. The zone stands at the left, and a label that would touch its neighbour is left out. */
    public void draw(ChartGraphics graphics, Rectangle2D area) {
        if (!labels.recording().has(Data.TIME_STAMPS)) {
            return;
        }
        Font font = graphics.theme().small();
        double y = area.getMaxY() + graphics.px(15);
        double taken = area.getX() - graphics.px(PanePlot.VALUE_AXIS);
        if (labels.onTheClock()) {
            taken += graphics.text(labels.zone(range.from()), font, ChartColor.MUTED, taken, y, ChartGraphics.LEFT)
                    + graphics.px(8);
        }
        for (Tick tick : ticks(area.getWidth() / graphics.theme().zoom())) {
            boolean sameZone = labels.zone(tick.time()).equals(labels.zone(range.from()));
            String text = sameZone ? tick.text() : tick.text() + " " + labels.zone(tick.time());
            double x = area.getX() + (tick.time() - range.from()) / range.length() * area.getWidth();
            double half = graphics.width(text, font) / 2;
            if (x - half >= taken && x + half <= area.getMaxX() + graphics.px(20)) {
                graphics.text(text, font, ChartColor.MUTED, x, y, ChartGraphics.CENTRE);
                taken = x + half + graphics.px(8);
            }
        }
    }

    private static double step(double atLeast) {
        return atLeast <= 10
                ? Scale.roundStep(atLeast)
                : Arrays.stream(STEPS)
                        .filter(round -> round >= atLeast)
                        .findFirst()
                        .orElse(DAY * Scale.roundStep(atLeast / DAY));
    }

    private static String clockText(LocalDate day, double sinceMidnight, double step) {
        LocalDateTime time = day.atStartOfDay().plus(Math.round(sinceMidnight * 1e6), ChronoUnit.MICROS);
        if (step >= 60) {
            return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? DATE.format(time)
                    : time.toLocalTime().toString();
        }
        return DateTimeFormatter.ofPattern("HH:mm:ss" + (step < 1 ? "." + "S".repeat(decimals(step)) : ""), Locale.ROOT)
                .format(time);
    }

    private static String uptimeText(double seconds, double step) {
        if (seconds < Durations.SHORTEST_SECONDS && step < 60) {
            return Scale.tickText(seconds) + " s";
        } else if (step >= 3600 || (step >= 60 && seconds < DAY)) {
            return seconds == 0 ? "0" : Durations.text(seconds);
        }
        // The readout has the days.
        return clockText(LocalDate.EPOCH, seconds, Math.min(step, 1)).replaceFirst("^0", "");
    }

    private static int decimals(double step) {
        return Math.min(6, (int) Math.ceil(-Math.log10(step) - 1e-9));
    }
}
