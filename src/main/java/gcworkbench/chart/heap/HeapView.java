package gcworkbench.chart.heap;

import static java.util.Objects.requireNonNull;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.timeline.pane.HeapPane;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Inside the heap at one moment: its spaces, the survivors' ages, promotion, and G1's regions. */
public record HeapView(Recording recording, double time, String when) implements Picture {
    /** Below this height, in pixels at the normal zoom, it has to be scrolled. */
    public static final int LEAST_HEIGHT = 310;

    /** Below this height it leaves out what can be spared. */
    private static final double ROOMY_HEIGHT = 440;

    private static final double LEAST_MAP_HEIGHT = 90;
    private static final double MARGIN = 14;
    private static final double HEADING = 30;
    private static final double GAUGE = 38;
    private static final double AGE_BARS = 66;
    private static final int AGES = 15;

    /** How far back to look for a collection that logged ages. */
    private static final int RECENT_EVENTS = 64;

    private static final Map<RegionHistory.Use, ChartColor> REGION_COLORS = new EnumMap<>(Map.of(
            RegionHistory.Use.UNCOMMITTED, ChartColor.GRID,
            RegionHistory.Use.FREE, ChartColor.FREE_REGION,
            RegionHistory.Use.EDEN, ChartColor.EDEN,
            RegionHistory.Use.SURVIVOR, ChartColor.SURVIVOR,
            RegionHistory.Use.OLD, ChartColor.OLD,
            RegionHistory.Use.HUMONGOUS, ChartColor.HUMONGOUS));
    private static final List<ChartGraphics.Swatch> REGION_LEGEND = List.of(
            new ChartGraphics.Swatch("Eden", ChartColor.EDEN),
            new ChartGraphics.Swatch("Survivor", ChartColor.SURVIVOR),
            new ChartGraphics.Swatch("Old", ChartColor.OLD),
            new ChartGraphics.Swatch("Humongous", ChartColor.HUMONGOUS));

    /** The regions go beside the rest where the picture is wider than tall, and below it otherwise. */
    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        double left = graphics.px(MARGIN);
        boolean wide = width > height && width > graphics.px(600);
        double right = (wide ? width * 0.4 : width) - left;
        boolean roomy = height
                >= graphics.px(ROOMY_HEIGHT - (recording.gcEvents().regions().isEmpty() ? LEAST_MAP_HEIGHT : 0));
        double y = drawAges(
                graphics,
                left,
                right,
                drawSpaces(graphics, left, right, graphics.px(roomy ? GAUGE : GAUGE - 6)),
                height > graphics.px(560) ? AGE_BARS : AGE_BARS / (roomy ? 2 : 3));
        y = drawPromotion(graphics, left, right, y - graphics.px(roomy ? 0 : 6), roomy);
        Rectangle2D rest = new Rectangle2D.Double();
        rest.setFrameFromDiagonal(
                wide ? right + 2 * left : left,
                wide ? graphics.px(2) : y,
                width - left,
                Math.max(y, height - graphics.px(6)));
        drawRegions(graphics, rest, roomy);
    }

    @Override
    public double leastHeight() {
        return LEAST_HEIGHT;
    }

    private static double heading(
            ChartGraphics graphics, String title, String remark, double left, double right, double top) {
        graphics.text(
                title, graphics.theme().strong(), ChartColor.TEXT, left, top + graphics.px(16), ChartGraphics.LEFT);
        graphics.text(
                remark, graphics.theme().small(), ChartColor.MUTED, right, top + graphics.px(16), ChartGraphics.RIGHT);
        return top + graphics.px(HEADING);
    }

    private static double explain(ChartGraphics graphics, String text, double left, double right, double top) {
        double y = top;
        for (String line : graphics.wrap(text, graphics.theme().small(), right - left)) {
            graphics.text(
                    line, graphics.theme().small(), ChartColor.MUTED, left, y + graphics.px(7), ChartGraphics.LEFT);
            y += graphics.px(16);
        }
        return y + graphics.px(4);
    }

    private double drawSpaces(ChartGraphics graphics, double left, double right, double step) {
        double y = heading(graphics, "Spaces", when, left, right, 0);
        HeapUse heap = recording.heap().at(time);
        if (Double.isNaN(heap.total())) {
            return explain(graphics, "Nothing was recorded at this moment.", left, right, y);
        }
        Samples samples = recording.samples();
        if (Double.isNaN(heap.old())) {
            gauge(
                    graphics,
                    new ChartGraphics.Swatch("Heap", ChartColor.EDEN),
                    heap.total(),
                    heap.committed(),
                    left,
                    right,
                    y);
            return explain(
                    graphics,
                    (samples.size() > 0 ? "This collector" : "This log") + " does not divide the heap.",
                    left,
                    right,
                    y + step);
        }
        double young = heap.total() - heap.old() - (Double.isNaN(heap.survivor()) ? 0 : heap.survivor());
        gauge(
                graphics,
                new ChartGraphics.Swatch(HeapPane.topSpace(recording), ChartColor.EDEN),
                young,
                samples.at(Metric.EDEN_COMMITTED, time),
                left,
                right,
                y);
        if (!Double.isNaN(heap.survivor())) {
            y += step;
            gauge(
                    graphics,
                    new ChartGraphics.Swatch("Survivor", ChartColor.SURVIVOR),
                    heap.survivor(),
                    survivorCapacity(),
                    left,
                    right,
                    y);
        }
        gauge(
                graphics,
                new ChartGraphics.Swatch("Old", ChartColor.OLD),
                heap.old(),
                samples.at(Metric.OLD_COMMITTED, time),
                left,
                right,
                y + step);
        return y + 2 * step;
    }

    /** G1 commits survivor regions only as it fills them, so its capacity is the limit that the log gives. */
    private double survivorCapacity() {
        return recording.jvm().uses(CollectorKind.G1)
                ? lastCollection()
                        .map(GcEvent::after)
                        .map(HeapUse::survivorLimit)
                        .orElse(Double.NaN)
                : recording.samples().at(Metric.SURVIVOR_COMMITTED, time);
    }

    /** A space whose own size is not known for this moment is drawn as a share of the heap. */
    private void gauge(
            ChartGraphics graphics,
            ChartGraphics.Swatch space,
            double used,
            double capacity,
            double left,
            double right,
            double top) {
        boolean sized = capacity >= used && capacity > 0;
        HeapUse heap = recording.heap().at(time);
        double whole = sized ? capacity : heap.committed() > heap.total() ? heap.committed() : heap.total();
        String amount = sized
                ? Unit.number(used / Unit.BYTES.scale(capacity)) + " of " + Unit.BYTES.format(capacity)
                : Unit.BYTES.format(used);
        graphics.text(
                space.label(),
                graphics.theme().body(),
                ChartColor.TEXT,
                left,
                top + graphics.px(7),
                ChartGraphics.LEFT);
        graphics.text(
                amount, graphics.theme().body(), ChartColor.MUTED, right, top + graphics.px(7), ChartGraphics.RIGHT);
        graphics.rounded(ChartColor.TRACK, left, top + graphics.px(18), right - left, graphics.px(11), 3);
        if (used > 0) {
            graphics.rounded(
                    space.color(),
                    left,
                    top + graphics.px(18),
                    Math.max(graphics.px(2), (right - left) * used / whole),
                    graphics.px(11),
                    3);
        }
    }

    /** The last collection that moved objects, if there was one lately. */
    private Optional<GcEvent> lastCollection() {
        GcEvents gcEvents = recording.gcEvents();
        int count = gcEvents.countUpTo(time);
        return IntStream.iterate(count - 1, index -> index >= Math.max(0, count - RECENT_EVENTS), index -> index - 1)
                .mapToObj(gcEvents::event)
                .filter(event -> event.kind().isPause() && event.kind() != GcEvent.Kind.CYCLE_PAUSE)
                .findFirst();
    }

    private double drawAges(ChartGraphics graphics, double left, double right, double top, double barHeight) {
        GcEvent.Ages ages = lastCollection().map(GcEvent::ages).orElse(null);
        double y = heading(
                graphics, "Survivor ages", ages == null ? "" : "promoted at age " + ages.threshold(), left, right, top);
        return ages != null && (ages.bytes().length > 0 || !recording.jvm().uses(CollectorKind.PARALLEL))
                ? drawAgeBars(graphics, ages, left, right, y, graphics.px(barHeight))
                : explain(graphics, whyNoAges(), left, right, y);
    }

    private double drawPromotion(ChartGraphics graphics, double left, double right, double top, boolean withDetail) {
        double total = recording.gcEvents().promoted(new TimeRange(Double.NEGATIVE_INFINITY, time));
        double y = heading(
                graphics,
                "Promoted",
                Double.isNaN(total) ? Unit.NOT_AVAILABLE : Unit.BYTES.format(total) + " so far",
                left,
                right,
                top);
        String detail = lastCollection()
                .filter(event -> !Double.isNaN(event.promoted()))
                .map(event -> "GC " + event.id() + " moved "
                        + (event.promoted() == 0 ? "nothing" : Unit.BYTES.format(event.promoted())) + " to old.")
                .orElse("Measured in young collections only.");
        return withDetail ? explain(graphics, detail, left, right, y - graphics.px(3)) : y - graphics.px(8);
    }

    private String whyNoAges() {
        if (recording.has(Data.COLLECTION_TOTALS) && !recording.has(Data.PAUSES)) {
            return "The collectors' totals do not tell the ages.";
        }
        return switch (recording.jvm().collector().orElse(CollectorKind.G1)) {
            case PARALLEL -> "Parallel reports only its threshold, not the ages.";
            case ZGC, SHENANDOAH, EPSILON -> "Not available with this collector.";
            default ->
                lastCollection().isEmpty()
                        ? "There has been no young collection yet."
                        : lastCollection().orElseThrow().kind() == GcEvent.Kind.FULL
                                ? "The full collection left no survivors to age."
                                : recording.whyMissing(Data.SURVIVOR_AGES).orElse("This collection logged no ages.");
        };
    }

    private static double drawAgeBars(
            ChartGraphics graphics, GcEvent.Ages ages, double left, double right, double top, double height) {
        double slot = (right - left) / AGES;
        double tallest = (double) Math.max(1, Arrays.stream(ages.bytes()).max().orElse(1));
        for (int age = 1; age <= AGES; age++) {
            double bytes = age <= ages.bytes().length ? (double) ages.bytes()[age - 1] : 0;
            double bar = Math.max(graphics.px(bytes > 0 ? 2 : 1), height * bytes / tallest);
            graphics.rounded(
                    bytes > 0 ? ChartColor.SURVIVOR : ChartColor.BORDER,
                    left + (age - 1) * slot + 1,
                    top + height - bar,
                    slot - graphics.px(3),
                    bar,
                    1.5);
            graphics.text(
                    Integer.toString(age),
                    ChartTheme.font(false, graphics.px(10)),
                    ChartColor.MUTED,
                    left + (age - 0.5) * slot,
                    top + height + graphics.px(10),
                    ChartGraphics.CENTRE);
        }
        double threshold = left + Math.min(ages.threshold(), AGES) * slot;
        graphics.g().setColor(graphics.theme().color(ChartColor.TEXT));
        graphics.g().setStroke(graphics.theme().dashed());
        graphics.g().draw(new Line2D.Double(threshold, top - graphics.px(3), threshold, top + height));
        if (ages.bytes().length < AGES / 2) {
            graphics.text(
                    "tallest " + Unit.BYTES.format(ages.bytes().length == 0 ? 0 : tallest),
                    graphics.theme().small(),
                    ChartColor.MUTED,
                    right - graphics.px(6),
                    top + graphics.px(6),
                    ChartGraphics.RIGHT);
        }
        return top + height + graphics.px(20);
    }

    private void drawRegions(ChartGraphics graphics, Rectangle2D area, boolean withLegend) {
        RegionHistory history = recording.gcEvents().regions();
        List<RegionHistory.Use> regions = history.at(recording.gcEvents().outsidePause(time));
        String size = history.isEmpty()
                ? ""
                : Unit.number(regions.size()) + " × " + Unit.BYTES.format((double) history.regionBytes());
        double top = heading(graphics, "Regions", size, area.getX(), area.getMaxX(), area.getY());
        if (history.isEmpty()) {
            boolean isG1 =
                    recording.jvm().collector().map(CollectorKind.G1::equals).orElse(true);
            String how = recording.whyMissing(Data.REGIONS).orElse("");
            explain(graphics, isG1 ? how : "Only G1 has a map of regions here.", area.getX(), area.getMaxX(), top);
            return;
        }
        List<List<ChartGraphics.Swatch>> legend =
                graphics.legendRows(withLegend ? REGION_LEGEND : List.of(), area.getWidth() + graphics.px(10));
        double room = Math.max(graphics.px(20), area.getMaxY() - top - graphics.px(4 + 18 * legend.size()));
        int columns = (int) Math.max(1, area.getWidth() / graphics.px(area.getWidth() > graphics.px(400) ? 44 : 20));
        while (Math.ceil((double) regions.size() / columns) * area.getWidth() / columns > room
                && columns < regions.size()) {
            columns++;
        }
        double cell = area.getWidth() / columns;
        double gap = cell > 5 ? Math.max(1, cell / 9) : 0;
        Map<ChartColor, List<Rectangle2D>> cells = new EnumMap<>(ChartColor.class);
        for (int index = 0; index < regions.size(); index++) {
            int row = index / columns;
            cells.computeIfAbsent(requireNonNull(REGION_COLORS.get(regions.get(index))), color -> new ArrayList<>())
                    .add(new Rectangle2D.Double(
                            area.getX() + index % columns * cell, top + row * cell, cell - gap, cell - gap));
        }
        cells.forEach(graphics::fillCrisp);
        double y = top + Math.ceil((double) regions.size() / columns) * cell + graphics.px(12);
        for (List<ChartGraphics.Swatch> row : legend) {
            graphics.legend(row, area.getX() - graphics.px(10), y);
            y += graphics.px(18);
        }
    }
}
