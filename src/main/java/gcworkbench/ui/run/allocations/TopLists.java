package gcworkbench.ui.run.allocations;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.model.allocation.Frame;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.ListSelectionModel;

/** The sites, classes and threads that allocate most, a tab for each. */
final class TopLists {
    private static final int MOST_ROWS = 100;
    private static final int ROW_HEIGHT = 54;

    /** The key is what choosing the row searches or filters for. */
    private record Row(String title, String detail, String key, double bytes, double percent) {
        /** For screen readers, and for copying. */
        @Override
        public String toString() {
            return String.join("\t", key, detail, TopAllocators.percentText(percent), Unit.BYTES.format(bytes));
        }
    }

    private final JTabbedPane tabs = Widgets.named(new JTabbedPane(), "Top allocators");
    private final JList<Row> sites;
    private final JList<Row> classes;
    private final JList<Row> threads;
    private boolean filling;

    TopLists(Consumer<String> search, Consumer<String> filterByThread) {
        sites = addTab("Sites", search);
        classes = addTab("Classes", search);
        threads = addTab("Threads", filterByThread);
    }

    private JList<Row> addTab(String title, Consumer<String> onChoice) {
        JList<Row> list = Widgets.named(new JList<>(), title);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(new Cell());
        list.setFixedCellWidth(1);
        list.addListSelectionListener(event -> {
            if (!filling && list.getSelectedValue() != null) {
                onChoice.accept(list.getSelectedValue().key());
            }
        });
        tabs.addTab(title, Widgets.borderless(list));
        return list;
    }

    JComponent component() {
        return tabs;
    }

    /** The threads are those of the whole range, so that another can be chosen while the rest is filtered by one. */
    void show(TopAllocators top, List<TopAllocators.Share<String>> allThreads) {
        fill(sites, top.sites(), site -> List.of(site.shortMethod(), site.fileAndLine(), site.qualifiedMethod()));
        fill(classes, top.classes(), type -> List.of(Frame.withoutPackage(type), packageOf(type), type));
        fill(threads, allThreads, thread -> List.of(thread, "", thread));
    }

    void clearChoices() {
        sites.clearSelection();
        classes.clearSelection();
    }

    void clearThread() {
        threads.clearSelection();
    }

    private static String packageOf(String type) {
        return type.substring(0, Math.max(0, type.lastIndexOf('.')));
    }

    /** The function gives a row's title, detail and key. The chosen row stays chosen. */
    private <T> void fill(JList<Row> list, List<TopAllocators.Share<T>> shares, Function<T, List<String>> texts) {
        Row chosen = list.getSelectedValue();
        Row[] rows = shares.stream()
                .limit(MOST_ROWS)
                .map(share -> {
                    List<String> text = texts.apply(share.of());
                    return new Row(text.get(0), text.get(1), text.get(2), share.bytes(), share.percent());
                })
                .toArray(Row[]::new);
        filling = true;
        list.setListData(rows);
        IntStream.range(0, chosen == null ? 0 : rows.length)
                .filter(row -> rows[row].key().equals(chosen.key())
                        && rows[row].detail().equals(chosen.detail()))
                .forEach(list::setSelectedIndex);
        filling = false;
    }

    private static final class Cell extends DefaultListCellRenderer {
        private Row row = new Row("", "", "", 0, 0);
        private boolean selected;
        private boolean focused;

        Cell() {
            Widgets.plain(this);
        }

        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean isSelected, boolean hasFocus) {
            row = (Row) value;
            selected = isSelected;
            focused = hasFocus;
            setText(row.toString());
            setPreferredSize(new Dimension(1, UIScale.scale(ROW_HEIGHT)));
            return this;
        }

        @Override
        protected void paintComponent(Graphics g) {
            ChartTheme theme = Appearance.theme();
            ChartGraphics graphics = ChartGraphics.begin((Graphics2D) g.create(), theme, getWidth(), getHeight());
            if (selected || focused) {
                double inset = theme.px(6);
                graphics.rounded(
                        selected ? ChartColor.PHASE : ChartColor.GRID,
                        inset,
                        1,
                        getWidth() - 2 * inset,
                        getHeight() - 2,
                        5);
            }
            double left = theme.px(16);
            double right = getWidth() - left;
            double first = theme.px(14);
            double second = theme.px(31);
            double taken = graphics.text(
                    TopAllocators.percentText(row.percent()),
                    theme.strong(),
                    ChartColor.TEXT,
                    right,
                    first,
                    ChartGraphics.RIGHT);
            String title = graphics.fit(row.title(), theme.body(), right - 2 * left - taken);
            graphics.text(title, theme.body(), ChartColor.TEXT, left, first, ChartGraphics.LEFT);
            taken = graphics.text(
                    Unit.BYTES.format(row.bytes()),
                    theme.small(),
                    ChartColor.MUTED,
                    right,
                    second,
                    ChartGraphics.RIGHT);
            String detail = graphics.fit(row.detail(), theme.small(), right - 2 * left - taken);
            graphics.text(detail, theme.small(), ChartColor.MUTED, left, second, ChartGraphics.LEFT);
            graphics.rounded(ChartColor.TRACK, left, theme.px(42), right - left, theme.px(4), 2);
            double bar = Math.max(theme.px(3), (right - left) * row.percent() / 100);
            graphics.rounded(ChartColor.OLD, left, theme.px(42), bar, theme.px(4), 2);
            graphics.g().dispose();
        }
    }
}
