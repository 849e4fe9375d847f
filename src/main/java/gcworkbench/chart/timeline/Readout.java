package gcworkbench.chart.timeline;

import gcworkbench.analysis.Narration;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.chart.timeline.pane.PausesPane;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.workload.Unit;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The box beside the crosshair: the values at one moment, and the collection nearest to it. */
public final class Readout implements Pane.ReadoutRows {
    private static final double ROW = 16;
    private static final double PADDING = 10;
    private static final double GAP_BETWEEN_PARTS = 8;

    /** How far apart the log may put the reaching of a safepoint and the start of its pause. */
    private static final double STAMP_SECONDS = 0.002;

    /** A heading has no value. */
    private record Row(String label, String value, boolean isDetail) {
        Row(String label, String value) {
            this(label, value, false);
        }
    }

    private final List<Row> rows = new ArrayList<>();

    /** {@code event} is the index of the collection to describe, or -1. */
    public Readout(Timeline timeline, double time, int event) {
        Recording recording = timeline.recording();
        rows.add(new Row(recording.has(Data.TIME_STAMPS) ? timeline.labels().fullMoment(time) : "Here", ""));
        timeline.panes().forEach(pane -> pane.read(recording, time, timeline.range(), this));
        if (rows.size() == 1) {
            rows.add(new Row("No data", " "));
        }
        if (event >= 0) {
            addEvent(recording.gcEvents(), recording.gcEvents().event(event));
        }
    }

    @Override
    public void add(String label, double value, Unit unit) {
        add(label, value, unit, false);
    }

    @Override
    public void addDetail(String label, double value, Unit unit) {
        add(label, value, unit, true);
    }

    /** With more digits than elsewhere: this is where people come for the exact value. */
    private void add(String label, double value, Unit unit, boolean isDetail) {
        if (!Double.isNaN(value)) {
            rows.add(new Row(
                    label,
                    value == 0
                            ? "0"
                            : String.format(Locale.ROOT, "%,.2f %s", value / unit.scale(value), unit.symbol(value)),
                    isDetail));
        }
    }

    private void addEvent(GcEvents gcEvents, GcEvent event) {
        String length = event.micros() < 0 ? "" : String.format(Locale.ROOT, " · %,.3f ms", event.millis());
        rows.add(new Row(
                (event.id() < 0 ? "" : "GC " + event.id() + " · ")
                        + event.title().name()
                        + length,
                ""));
        double waited = gcEvents.safepoints()
                .max(
                        GcEvents.Single.VALUE,
                        new TimeRange(event.start() - STAMP_SECONDS, event.start() + STAMP_SECONDS));
        if (event.kind().isPause() && waited >= PausesPane.NOTABLE_SAFEPOINT_MILLIS) {
            add(PausesPane.TO_SAFEPOINT, waited, Unit.MILLIS);
        }
        HeapUse before = event.before();
        HeapUse after = event.after();
        if (before != null && after != null) {
            rows.add(new Row("Heap", Narration.change(before.total(), after.total())));
            if (!Double.isNaN(before.old())) {
                rows.add(new Row("Old", Narration.change(before.old(), after.old())));
            }
        }
        if (!event.title().causeText().isEmpty()) {
            rows.add(new Row(
                    event.kind() == GcEvent.Kind.STALL ? "Thread" : "Cause",
                    event.title().causeText()));
        }
        if (event.title().has(GcEvent.Trait.EVACUATION_FAILED)) {
            rows.add(new Row("Evacuation", "failed"));
        }
    }

    /** For screen readers. */
    public String text() {
        return rows.stream()
                .map(row -> (row.label() + " " + row.value()).strip())
                .collect(Collectors.joining(", "));
    }

    /** Beside the line at {@code x}, on whichever side has room. */
    public void draw(ChartGraphics graphics, double x, Rectangle2D within) {
        ChartTheme theme = graphics.theme();
        // Where it would hide most of the chart, the heap view beside it has the spaces.
        if (graphics.px(rows.size() * ROW) > within.getHeight() / 2) {
            rows.removeIf(Row::isDetail);
        }
        double inner = Math.min(
                graphics.px(320),
                rows.stream()
                        .mapToDouble(row -> row.value().isEmpty()
                                ? graphics.width(row.label(), ChartTheme.font(true, graphics.px(11.5)))
                                : graphics.width(row.label() + row.value(), theme.small()) + graphics.px(24))
                        .max()
                        .orElse(0));
        double width = inner + graphics.px(2 * PADDING);
        long parts = rows.stream().filter(row -> row.value().isEmpty()).count();
        double height = graphics.px(rows.size() * ROW + (parts - 1) * GAP_BETWEEN_PARTS + 2 * PADDING - 4);
        double left = x + graphics.px(12) + width > within.getMaxX()
                ? Math.max(2, x - graphics.px(12) - width)
                : x + graphics.px(12);
        double y = Math.max(2, Math.min(within.getY() + graphics.px(12), within.getMaxY() - height));
        graphics.card(ChartColor.BORDER, new Rectangle2D.Double(left, y, width, height), 6);
        y += graphics.px(PADDING - 2 + ROW / 2 - GAP_BETWEEN_PARTS);
        left += graphics.px(PADDING);
        for (Row row : rows) {
            if (row.value().isEmpty()) {
                y += graphics.px(GAP_BETWEEN_PARTS);
                graphics.text(
                        graphics.fit(row.label(), ChartTheme.font(true, graphics.px(11.5)), inner),
                        ChartTheme.font(true, graphics.px(11.5)),
                        ChartColor.TEXT,
                        left,
                        y,
                        ChartGraphics.LEFT);
            } else {
                double used = graphics.text(row.label(), theme.small(), ChartColor.MUTED, left, y, ChartGraphics.LEFT);
                graphics.text(
                        graphics.fit(row.value(), theme.small(), inner - used - graphics.px(8)),
                        theme.small(),
                        ChartColor.TEXT,
                        left + inner,
                        y,
                        ChartGraphics.RIGHT);
            }
            y += graphics.px(ROW);
        }
    }
}
