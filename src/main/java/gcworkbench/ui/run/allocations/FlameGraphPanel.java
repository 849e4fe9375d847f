package gcworkbench.ui.run.allocations;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.analysis.allocation.CallTree;
import gcworkbench.analysis.allocation.CallTree.Node;
import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.flame.FlameGraph;
import gcworkbench.chart.flame.FlameGraph.Box;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A flame graph that can be zoomed and walked through, with the mouse or the keyboard, above a line on the frame at hand. */
final class FlameGraphPanel {
    private static final String HINT =
            "Click a frame to zoom in. Arrow keys move, Enter zooms in, and Escape shows all.";

    private final JPanel panel = new JPanel(Widgets.layout("insets 0, gap 0, wrap", "[grow, fill]", "[grow, fill][]"));
    private final PictureView view = new PictureView("Flame graph");
    private final JLabel share = Widgets.label(" ", "small strong");
    private final JLabel name = Widgets.label(HINT, "small muted");
    private @Nullable FlameGraph graph;
    private String search = "";
    private double matchedPercent;

    // As paths, which still hold when new samples have made another tree.
    private List<CallTree.Name> focus = List.of();
    private List<CallTree.Name> chosen = List.of();
    private @Nullable List<CallTree.Name> hovered;

    FlameGraphPanel() {
        JPanel line = Widgets.panel("insets 4 16 6 16, gap 0", "[][grow, fill]");
        share.setName("Share of the frame");
        name.setName("Frame");
        line.add(share, "wmin pref");
        line.add(name, "w 0:0:");
        panel.add(Widgets.scrolling(view), "w 0:0:, h 0:0:");
        panel.add(line, "wmin 0");
        view.setFocusable(true);
        Pointer pointer = new Pointer();
        view.addMouseListener(pointer);
        view.addMouseMotionListener(pointer);
        view.addFocusListener(pointer);
        onKey("UP", () -> step(-1, 0));
        onKey("DOWN", () -> step(1, 0));
        onKey("LEFT", () -> step(0, -1));
        onKey("RIGHT", () -> step(0, 1));
        onKey("ENTER", () -> zoomTo(chosen));
        onKey("BACK_SPACE", () -> zoomTo(focus.subList(0, Math.max(0, focus.size() - 1))));
        onKey("ESCAPE", () -> zoomTo(List.of()));
    }

    private void onKey(String key, Runnable action) {
        Widgets.onKey(view, JComponent.WHEN_FOCUSED, key, () -> {
            hovered = null;
            action.run();
            chosenBox().ifPresent(box -> view.scrollRectToVisible(bounds(box).getBounds()));
        });
    }

    JComponent component() {
        return panel;
    }

    void takeFocus() {
        view.requestFocusInWindow();
    }

    /** As it is zoomed and searched. Empty until the first is shown. */
    Optional<FlameGraph> graph() {
        return Optional.ofNullable(graph);
    }

    /** It keeps the zoom and the search, as far as the new graph has the same frames. */
    void show(FlameGraph fresh) {
        if (graph != null && graph.tree().order() != fresh.tree().order()) {
            focus = List.of();
            chosen = List.of();
        }
        graph = fresh.focusedOn(fresh.tree().find(focus));
        search(search);
    }

    /** Scrolls to the first match if the text is new. */
    void search(String text) {
        boolean isNew = !text.equals(search);
        search = text;
        if (graph != null) {
            FlameGraph searched = graph.searched(text);
            graph = searched;
            matchedPercent = text.isBlank() ? 0 : searched.matchedPercent();
            redraw();
            searched.boxes().stream()
                    .filter(box -> isNew && searched.matches(box.node()))
                    .findFirst()
                    .ifPresent(box -> view.scrollRectToVisible(bounds(box).getBounds()));
        }
    }

    private void zoomTo(List<CallTree.Name> path) {
        focus = path;
        chosen = path;
        if (graph != null) {
            graph = graph.focusedOn(graph.tree().find(path));
            redraw();
        }
    }

    private Optional<Box> boxOf(List<CallTree.Name> path) {
        return graph().flatMap(shown -> {
            Node node = shown.tree().find(path);
            return shown.boxes().stream().filter(box -> box.node().equals(node)).findAny();
        });
    }

    private Optional<Box> chosenBox() {
        return boxOf(chosen).or(() -> boxOf(focus));
    }

    /** Down goes to the largest child; left and right stay in the row. */
    private void step(int rows, int columns) {
        Box from = chosenBox().orElse(null);
        if (graph == null || from == null) {
            return;
        }
        List<Box> boxes = graph.boxes();
        int index = boxes.indexOf(from) + columns;
        Optional<Box> to = rows == 0
                ? Optional.of(boxes.get(Math.max(0, Math.min(index, boxes.size() - 1))))
                        .filter(box -> box.node().depth() == from.node().depth())
                : boxes.stream()
                        .filter(box -> rows < 0
                                ? box.node().equals(from.node().parent())
                                : from.node().equals(box.node().parent()))
                        .findFirst();
        chosen = to.orElse(from).node().path();
        redraw();
    }

    private Rectangle2D bounds(Box box) {
        return FlameGraph.bounds(box, view.getWidth(), Appearance.theme().zoom());
    }

    private void redraw() {
        FlameGraph shown = graph;
        if (shown == null) {
            return;
        }
        Optional<Box> marked = hovered != null ? boxOf(hovered) : chosenBox().filter(box -> view.hasFocus());
        view.show(
                (graphics, width, height) -> {
                    shown.draw(graphics, width, height);
                    marked.ifPresent(box -> outline(graphics, bounds(box)));
                },
                UIScale.unscale((int) Math.ceil(shown.height(Appearance.theme().zoom()))));
        Node node = marked.map(Box::node).filter(each -> each.depth() > 0).orElse(null);
        if (node != null) {
            share.setText(TopAllocators.percentText(shown.percent(node)) + " · " + Unit.BYTES.format(shown.bytes(node))
                    + "   ");
            name.setText(node.name().full());
        } else {
            share.setText(search.isBlank() ? "" : TopAllocators.percentText(matchedPercent) + " ");
            name.setText(search.isBlank() ? HINT : "of the bytes are in stacks that match the search.");
        }
        view.getAccessibleContext().setAccessibleDescription(share.getText() + name.getText());
    }

    private static void outline(ChartGraphics graphics, Rectangle2D area) {
        graphics.g().setColor(graphics.theme().color(ChartColor.TEXT));
        graphics.g().setStroke(graphics.theme().line(1));
        graphics.g()
                .draw(new Rectangle2D.Double(
                        area.getX(), area.getY(), Math.max(1, area.getWidth() - 2), area.getHeight() - 2));
    }

    private final class Pointer extends MouseAdapter implements FocusListener {
        private Optional<List<CallTree.Name>> pathAt(MouseEvent event) {
            return graph().flatMap(shown -> shown.boxAt(
                            event.getX(),
                            event.getY(),
                            view.getWidth(),
                            Appearance.theme().zoom()))
                    .map(box -> box.node().path());
        }

        @Override
        public void mousePressed(MouseEvent event) {
            takeFocus();
            pathAt(event).ifPresent(FlameGraphPanel.this::zoomTo);
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            hovered = pathAt(event).orElse(null);
            redraw();
        }

        @Override
        public void mouseExited(MouseEvent event) {
            hovered = null;
            redraw();
        }

        @Override
        public void focusGained(FocusEvent event) {
            redraw();
        }

        @Override
        public void focusLost(FocusEvent event) {
            redraw();
        }
    }
}
