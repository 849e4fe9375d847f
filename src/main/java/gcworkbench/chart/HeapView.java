package gcworkbench.chart;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.GcEvent;
import gcworkbench.model.GcHistory;
import gcworkbench.model.HeapUse;
import gcworkbench.model.Recording;
import gcworkbench.model.RegionHistory;
import gcworkbench.model.Samples;
import gcworkbench.model.TimeRange;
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

    private static final Map<RegionHistory.Use, Hue> REGION_HUES = new EnumMap<>(Map.of(
            RegionHistory.Use.UNCOMMITTED, Hue.GRID,
            RegionHistory.Use.FREE, Hue.CONCURRENT,
            RegionHistory.Use.EDEN, Hue.EDEN,
            RegionHistory.Use.SURVIVOR, Hue.SURVIVOR,
            RegionHistory.Use.OLD, Hue.OLD,
            RegionHistory.Use.HUMONGOUS, Hue.HUMONGOUS));
    private static final List<Pen.Swatch> REGION_LEGEND = List.of(
            new Pen.Swatch("Eden", Hue.EDEN),
            new Pen.Swatch("Survivor", Hue.SURVIVOR),
            new Pen.Swatch("Old", Hue.OLD),
            new Pen.Swatch("Humongous", Hue.HUMONGOUS));

    /** The regions go beside the rest where the picture is wider than tall, and below it otherwise. */
    @Override
    public void draw(Pen pen, double width, double height) {
        double left = pen.px(MARGIN);
        boolean wide = width > height && width > pen.px(600);
        double right = (wide ? width * 0.4 : width) - left;
        boolean roomy =
                height >= pen.px(ROOMY_HEIGHT - (recording.history().regions().isEmpty() ? LEAST_MAP_HEIGHT : 0));
        double y = drawAges(
                pen,
                left,
                right,
                drawSpaces(pen, left, right, pen.px(roomy ? GAUGE : GAUGE - 6)),
                height > pen.px(560) ? AGE_BARS : AGE_BARS / (roomy ? 2 : 3));
        y = drawPromotion(pen, left, right, y - pen.px(roomy ? 0 : 6), roomy);
        Rectangle2D rest = new Rectangle2D.Double();
        rest.setFrameFromDiagonal(
                wide ? right + 2 * left : left, wide ? pen.px(2) : y, width - left, Math.max(y, height - pen.px(6)));
        drawRegions(pen, rest, roomy);
    }

    @Override
    public double leastHeight() {
        return LEAST_HEIGHT;
    }

    private static double heading(Pen pen, String title, String remark, double left, double right, double top) {
        pen.text(title, pen.look().strong(), Hue.TEXT, left, top + pen.px(16), Pen.LEFT);
        pen.text(remark, pen.look().small(), Hue.MUTED, right, top + pen.px(16), Pen.RIGHT);
        return top + pen.px(HEADING);
    }

    private static double explain(Pen pen, String text, double left, double right, double top) {
        double y = top;
        for (String line : pen.wrap(text, pen.look().small(), right - left)) {
            pen.text(line, pen.look().small(), Hue.MUTED, left, y + pen.px(7), Pen.LEFT);
            y += pen.px(16);
        }
        return y + pen.px(4);
    }

    private double drawSpaces(Pen pen, double left, double right, double step) {
        double y = heading(pen, "Spaces", when, left, right, 0);
        HeapUse heap = recording.heap().at(time);
        if (Double.isNaN(heap.total())) {
            return explain(pen, "Nothing was recorded at this moment.", left, right, y);
        }
        Samples samples = recording.samples();
        if (Double.isNaN(heap.old())) {
            gauge(pen, new Pen.Swatch("Heap", Hue.EDEN), heap.total(), heap.committed(), left, right, y);
            return explain(
                    pen,
                    (samples.size() > 0 ? "This collector" : "This log") + " does not divide the heap.",
                    left,
                    right,
                    y + step);
        }
        double young = heap.total() - heap.old() - (Double.isNaN(heap.survivor()) ? 0 : heap.survivor());
        gauge(
                pen,
                new Pen.Swatch(Pane.topSpace(recording), Hue.EDEN),
                young,
                samples.at(Metric.EDEN_COMMITTED, time),
                left,
                right,
                y);
        if (!Double.isNaN(heap.survivor())) {
            y += step;
            gauge(
                    pen,
                    new Pen.Swatch("Survivor", Hue.SURVIVOR),
                    heap.survivor(),
                    samples.at(Metric.SURVIVOR_COMMITTED, time),
                    left,
                    right,
                    y);
        }
        gauge(
                pen,
                new Pen.Swatch("Old", Hue.OLD),
                heap.old(),
                samples.at(Metric.OLD_COMMITTED, time),
                left,
                right,
                y + step);
        return y + 2 * step;
    }

    /** A space whose own size is not known for this moment is drawn as a share of the heap. */
    private void gauge(Pen pen, Pen.Swatch space, double used, double capacity, double left, double right, double top) {
        boolean sized = capacity >= used && capacity > 0;
        HeapUse heap = recording.heap().at(time);
        double whole = sized ? capacity : heap.committed() > heap.total() ? heap.committed() : heap.total();
        String amount = sized
                ? Unit.number(used / Unit.BYTES.scale(capacity)) + " of " + Unit.BYTES.format(capacity)
                : Unit.BYTES.format(used);
        pen.text(space.label(), pen.look().body(), Hue.TEXT, left, top + pen.px(7), Pen.LEFT);
        pen.text(amount, pen.look().body(), Hue.MUTED, right, top + pen.px(7), Pen.RIGHT);
        pen.rounded(Hue.TRACK, left, top + pen.px(18), right - left, pen.px(11), 3);
        if (used > 0) {
            pen.rounded(
                    space.hue(),
                    left,
                    top + pen.px(18),
                    Math.max(pen.px(2), (right - left) * used / whole),
                    pen.px(11),
                    3);
        }
    }

    /** The last collection that moved objects, if there was one lately. */
    private Optional<GcEvent> lastCollection() {
        GcHistory history = recording.history();
        int count = history.countUpTo(time);
        return IntStream.iterate(count - 1, index -> index >= Math.max(0, count - RECENT_EVENTS), index -> index - 1)
                .mapToObj(history::event)
                .filter(event -> event.kind().isPause() && event.kind() != GcEvent.Kind.CYCLE_PAUSE)
                .findFirst();
    }

    private double drawAges(Pen pen, double left, double right, double top, double barHeight) {
        GcEvent.Ages ages = lastCollection().map(GcEvent::ages).orElse(null);
        double y = heading(
                pen, "Survivor ages", ages == null ? "" : "promoted at age " + ages.threshold(), left, right, top);
        return ages != null
                        && (ages.bytes().length > 0
                                || !recording.jvm().collector().equals(Optional.of("parallel")))
                ? drawAgeBars(pen, ages, left, right, y, pen.px(barHeight))
                : explain(pen, whyNoAges(), left, right, y);
    }

    private double drawPromotion(Pen pen, double left, double right, double top, boolean withDetail) {
        double total = recording.history().promoted(new TimeRange(Double.NEGATIVE_INFINITY, time));
        double y = heading(
                pen,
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
        return withDetail ? explain(pen, detail, left, right, y - pen.px(3)) : y - pen.px(8);
    }

    private String whyNoAges() {
        return switch (recording.jvm().collector().orElse("")) {
            case "parallel" -> "Parallel reports only its threshold, not the ages.";
            case "zgc", "shenandoah", "epsilon" -> "Not available with this collector.";
            default ->
                lastCollection().isEmpty()
                        ? "There has been no young collection yet."
                        : lastCollection().orElseThrow().kind() == GcEvent.Kind.FULL
                                ? "The full collection left no survivors to age."
                                : "Not in this log: it needs gc+age=trace.";
        };
    }

    private static double drawAgeBars(
            Pen pen, GcEvent.Ages ages, double left, double right, double top, double height) {
        double slot = (right - left) / AGES;
        double tallest = (double) Math.max(1, Arrays.stream(ages.bytes()).max().orElse(1));
        for (int age = 1; age <= AGES; age++) {
            double bytes = age <= ages.bytes().length ? (double) ages.bytes()[age - 1] : 0;
            double bar = Math.max(pen.px(bytes > 0 ? 2 : 1), height * bytes / tallest);
            pen.rounded(
                    bytes > 0 ? Hue.SURVIVOR : Hue.BORDER,
                    left + (age - 1) * slot + 1,
                    top + height - bar,
                    slot - pen.px(3),
                    bar,
                    1.5);
            pen.text(
                    Integer.toString(age),
                    Look.font(false, pen.px(10)),
                    Hue.MUTED,
                    left + (age - 0.5) * slot,
                    top + height + pen.px(10),
                    Pen.CENTRE);
        }
        double threshold = left + Math.min(ages.threshold(), AGES) * slot;
        pen.g().setColor(pen.look().color(Hue.TEXT));
        pen.g().setStroke(pen.look().dashed());
        pen.g().draw(new Line2D.Double(threshold, top - pen.px(3), threshold, top + height));
        if (ages.bytes().length < AGES / 2) {
            pen.text(
                    "tallest " + Unit.BYTES.format(ages.bytes().length == 0 ? 0 : tallest),
                    pen.look().small(),
                    Hue.MUTED,
                    right - pen.px(6),
                    top + pen.px(6),
                    Pen.RIGHT);
        }
        return top + height + pen.px(20);
    }

    private void drawRegions(Pen pen, Rectangle2D area, boolean withLegend) {
        RegionHistory history = recording.history().regions();
        List<RegionHistory.Use> regions = history.at(recording.history().outsidePause(time));
        String size = history.isEmpty()
                ? ""
                : Unit.number(regions.size()) + " × " + Unit.BYTES.format((double) history.regionBytes());
        double top = heading(pen, "Regions", size, area.getX(), area.getMaxX(), area.getY());
        if (history.isEmpty()) {
            boolean isG1 = recording.jvm().collector().map("g1"::equals).orElse(true);
            String how = recording.run().isPresent()
                    ? "Turn on \"Trace G1's regions\" and run again."
                    : "Not in this log: it needs gc+region=trace.";
            explain(pen, isG1 ? how : "Only G1 has a map of regions here.", area.getX(), area.getMaxX(), top);
            return;
        }
        List<List<Pen.Swatch>> legend =
                pen.legendRows(withLegend ? REGION_LEGEND : List.of(), area.getWidth() + pen.px(10));
        double room = Math.max(pen.px(20), area.getMaxY() - top - pen.px(4 + 18 * legend.size()));
        int columns = (int) Math.max(1, area.getWidth() / pen.px(area.getWidth() > pen.px(400) ? 44 : 20));
        while (Math.ceil((double) regions.size() / columns) * area.getWidth() / columns > room
                && columns < regions.size()) {
            columns++;
        }
        double cell = area.getWidth() / columns;
        double gap = cell > 5 ? Math.max(1, cell / 9) : 0;
        Map<Hue, List<Rectangle2D>> cells = new EnumMap<>(Hue.class);
        for (int index = 0; index < regions.size(); index++) {
            int row = index / columns;
            cells.computeIfAbsent(requireNonNull(REGION_HUES.get(regions.get(index))), hue -> new ArrayList<>())
                    .add(new Rectangle2D.Double(
                            area.getX() + index % columns * cell, top + row * cell, cell - gap, cell - gap));
        }
        cells.forEach(pen::fillCrisp);
        double y = top + Math.ceil((double) regions.size() / columns) * cell + pen.px(12);
        for (List<Pen.Swatch> row : legend) {
            pen.legend(row, area.getX() - pen.px(10), y);
            y += pen.px(18);
        }
    }
}
