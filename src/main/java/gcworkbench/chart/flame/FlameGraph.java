package gcworkbench.chart.flame;

import gcworkbench.analysis.allocation.CallTree;
import gcworkbench.analysis.allocation.CallTree.Node;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartGraphics.Swatch;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.model.allocation.AllocationProfile;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A row for each depth of the stacks, from the root down, in which a method is as wide as its share of the bytes. One
 * node, the focus, fills the width. It does not change: zooming or searching gives another.
 */
public final class FlameGraph implements Picture {
    /** In pixels at the normal zoom. */
    public static final double ROW = 20;

    private static final double MARGIN = 16;
    private static final double LEGEND = 30;

    /** A node under this share of the focus is narrower than a pixel on any screen, and is left out. */
    private static final double SMALLEST_SHARE = 1 / 4000.0;

    /** A node's place, as shares of the width. */
    public record Box(Node node, double left, double width) {}

    private final CallTree tree;
    private final double[] bytes;
    private final Node focus;
    private final String search;
    private final List<Box> boxes = new ArrayList<>();
    private final int rows;

    private FlameGraph(CallTree tree, double[] bytes, Node focus, String search) {
        this.tree = tree;
        this.bytes = bytes;
        this.focus = focus;
        this.search = search;
        layOut();
        rows = boxes.isEmpty() ? 0 : boxes.get(boxes.size() - 1).node().depth() + 1;
    }

    /** The tree must be that of the sums' stacks. */
    public static FlameGraph of(CallTree tree, AllocationProfile.Sums sums) {
        return new FlameGraph(tree, tree.weigh(sums.bytesByStack()), tree.root(), "");
    }

    /** If the node has no bytes here, the focus is its nearest ancestor that has. */
    public FlameGraph focusedOn(Node node) {
        Node shown = node;
        while (bytes(shown) == 0 && shown.parent() != null) {
            shown = shown.parent();
        }
        return new FlameGraph(tree, bytes, shown, search);
    }

    /** Marks the methods and classes whose full name holds the text, in any case. */
    public FlameGraph searched(String text) {
        return new FlameGraph(tree, bytes, focus, text.strip().toLowerCase(Locale.ROOT));
    }

    /** Row by row, each from left to right, with the largest child of a node first. */
    private void layOut() {
        double total = bytes(focus);
        if (total == 0) {
            return;
        }
        for (Node above = focus.parent(); above != null; above = above.parent()) {
            boxes.add(0, new Box(above, 0, 1));
        }
        Deque<Box> waiting = new ArrayDeque<>(List.of(new Box(focus, 0, 1)));
        Comparator<Node> largestFirst = Comparator.comparingDouble(node -> -bytes(node));
        List<Node> children = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Box box = waiting.remove();
            boxes.add(box);
            children.clear();
            for (Node child : box.node().children()) {
                if (bytes(child) >= total * SMALLEST_SHARE) {
                    children.add(child);
                }
            }
            children.sort(largestFirst);
            double left = box.left();
            for (Node child : children) {
                waiting.add(new Box(child, left, bytes(child) / total));
                left += bytes(child) / total;
            }
        }
    }

    public CallTree tree() {
        return tree;
    }

    public Node focus() {
        return focus;
    }

    /** Row by row, each from left to right. */
    public List<Box> boxes() {
        return boxes;
    }

    public double bytes(Node node) {
        return bytes[node.index()];
    }

    /** Of all the bytes, whatever the focus. */
    public double percent(Node node) {
        return 100 * bytes(node) / bytes(tree.root());
    }

    public boolean matches(Node node) {
        return !search.isEmpty()
                && node.name().kind() != CallTree.Kind.OTHER
                && node.name().full().toLowerCase(Locale.ROOT).contains(search);
    }

    /** The share of all the bytes whose stacks hold a match. A stack with several counts once. */
    public double matchedPercent() {
        Map<CallTree.Name, Boolean> known = new HashMap<>();
        boolean[] counted = new boolean[bytes.length];
        double percent = 0;
        for (Node node : tree.nodes()) {
            if (node.parent() != null && counted[node.parent().index()]) {
                counted[node.index()] = true;
            } else if (bytes(node) > 0 && known.computeIfAbsent(node.name(), name -> matches(node))) {
                counted[node.index()] = true;
                percent += percent(node);
            }
        }
        return percent;
    }

    /** Where the box is drawn, in a picture of this width, at this zoom. */
    public static Rectangle2D bounds(Box box, double width, double zoom) {
        double margin = MARGIN * zoom;
        double left = Math.round(margin + box.left() * (width - 2 * margin));
        double right = Math.round(margin + (box.left() + box.width()) * (width - 2 * margin));
        double row = Math.round(ROW * zoom);
        return new Rectangle2D.Double(
                left, Math.round(LEGEND * zoom) + box.node().depth() * row, right - left, row);
    }

    public Optional<Box> boxAt(double x, double y, double width, double zoom) {
        return boxes.stream()
                .filter(box -> bounds(box, width, zoom).contains(x, y))
                .findAny();
    }

    /** With all its rows, in pixels at the normal zoom. */
    @Override
    public double leastHeight() {
        return height(1);
    }

    /** With all its rows, each of which is a whole number of pixels. */
    public double height(double zoom) {
        return (LEGEND + MARGIN / 2) * zoom + Math.max(rows, 2) * (double) Math.round(ROW * zoom);
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        if (boxes.isEmpty()) {
            graphics.text(
                    "No allocation samples in this range.",
                    graphics.theme().body(),
                    ChartColor.MUTED,
                    width / 2,
                    Math.min(height / 2, graphics.px(120)),
                    ChartGraphics.CENTRE);
            return;
        }
        graphics.legend(legend(), graphics.px(MARGIN - 10), graphics.px(LEGEND / 2 - 1));
        Map<ChartColor, List<Rectangle2D>> fills = new EnumMap<>(ChartColor.class);
        List<Box> labelled = new ArrayList<>();
        for (Box box : boxes) {
            Rectangle2D area = bounds(box, width, graphics.theme().zoom());
            if (area.getWidth() > 0 && graphics.shows(area.getY(), area.getMaxY())) {
                if (area.getWidth() > graphics.px(34)) {
                    labelled.add(box);
                }
                area.setRect(area.getX(), area.getY(), Math.max(1, area.getWidth() - 1), area.getHeight() - 1);
                fills.computeIfAbsent(color(box.node()), color -> new ArrayList<>())
                        .add(area);
            }
        }
        fills.forEach(graphics::fillCrisp);
        labelled.forEach(box ->
                label(graphics, box.node(), bounds(box, width, graphics.theme().zoom())));
    }

    private List<Swatch> legend() {
        List<Swatch> legend = new ArrayList<>(List.of(
                new Swatch("Your code and libraries", ChartColor.OWN_CODE),
                new Swatch("JDK", ChartColor.JDK_CODE),
                new Swatch("Allocated class", ChartColor.ALLOCATED_CLASS)));
        if (!search.isEmpty()) {
            legend.add(new Swatch("Matches the search", ChartColor.MATCH));
        }
        return legend;
    }

    private ChartColor color(Node node) {
        return matches(node)
                ? ChartColor.MATCH
                : switch (node.name().kind()) {
                    case OWN_CODE -> ChartColor.OWN_CODE;
                    case ALLOCATED_CLASS -> ChartColor.ALLOCATED_CLASS;
                    case JDK, OTHER -> ChartColor.JDK_CODE;
                };
    }

    /** Where the class and the method do not both fit, the method says more. */
    private void label(ChartGraphics graphics, Node node, Rectangle2D area) {
        double room = area.getWidth() - graphics.px(9);
        String label = node.name().label();
        if (graphics.width(label, graphics.theme().small()) > room && !label.endsWith("<init>")) {
            label = graphics.fit(
                    label.substring(label.indexOf('.') + 1), graphics.theme().small(), room);
        } else {
            label = graphics.fit(label, graphics.theme().small(), room);
        }
        graphics.text(
                label,
                graphics.theme().small(),
                node.depth() < focus.depth() ? ChartColor.MUTED : ChartColor.TEXT,
                area.getX() + graphics.px(5),
                area.getCenterY() - 0.5,
                ChartGraphics.LEFT);
    }
}
