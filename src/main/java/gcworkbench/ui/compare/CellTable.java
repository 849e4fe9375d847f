package gcworkbench.ui.compare;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.experiment.text.ComparisonTable.Cell;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import org.jspecify.annotations.Nullable;

/** Shows a comparison's cells, with each verdict in its colour. Where room is short, the ranges move to the tooltips. */
final class CellTable extends JTable {
    private static final int WIDEST_COLUMN = 380;
    private static final int WIDEST_BRIEF_COLUMN = 210;
    private static final int PADDING = 24;
    private static final int GAP = 14;

    private final Model model = new Model();
    private final JScrollPane pane;
    private List<List<Cell>> rows = List.of(List.of());
    private boolean isBrief;

    CellTable(String name) {
        Widgets.named(this, name);
        setModel(model);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        getTableHeader().setReorderingAllowed(false);
        pane = Widgets.borderless(this);
        pane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                fitColumns();
            }
        });
    }

    JScrollPane pane() {
        return pane;
    }

    /** The first row holds the columns' headings. */
    void show(List<List<Cell>> cells) {
        rows = cells;
        model.fireTableStructureChanged();
        for (int index = 0; index < getColumnCount(); index++) {
            getColumnModel().getColumn(index).setHeaderRenderer((table, value, selected, focused, row, column) -> {
                JLabel heading = (JLabel) getTableHeader()
                        .getDefaultRenderer()
                        .getTableCellRendererComponent(
                                table, Widgets.literal(value.toString()), false, false, row, column);
                heading.setHorizontalAlignment(SwingConstants.LEADING);
                return heading;
            });
        }
        fitColumns();
    }

    private void fitColumns() {
        int available = pane.getViewport().getWidth();
        isBrief = false;
        isBrief = setWidths(WIDEST_COLUMN) > available;
        int total = setWidths(isBrief ? WIDEST_BRIEF_COLUMN : WIDEST_COLUMN);
        setAutoResizeMode(total > available ? AUTO_RESIZE_OFF : AUTO_RESIZE_ALL_COLUMNS);
        repaint();
    }

    private int setWidths(int widest) {
        int total = 0;
        for (int column = 0; column < getColumnCount(); column++) {
            int text = Math.max(width(column, Cell::value), valueWidth(column) + width(column, Cell::judged));
            int width = Math.min(text, UIScale.scale(widest)) + UIScale.scale(PADDING);
            getColumnModel().getColumn(column).setPreferredWidth(width);
            total += width;
        }
        return total;
    }

    /** The ratios of a column all begin this far into it. */
    private int valueWidth(int column) {
        return width(column, cell -> cell.judged().isEmpty() ? "" : cell.value()) + UIScale.scale(GAP);
    }

    private int width(int column, Function<Cell, String> text) {
        FontMetrics metrics = getFontMetrics(getFont());
        return IntStream.range(0, rows.size())
                .map(row -> metrics.stringWidth(text.apply(shown(row, column))))
                .max()
                .orElse(0);
    }

    private Cell shown(int row, int column) {
        Cell cell = rows.get(row).get(column);
        return isBrief ? cell.withoutRanges() : cell;
    }

    @Override
    public TableCellRenderer getCellRenderer(int row, int column) {
        return this::render;
    }

    /** The labels are made anew each time, so that they follow the theme and the zoom. */
    private Component render(JTable table, Object value, boolean selected, boolean focused, int row, int column) {
        Cell cell = shown(row + 1, column);
        JLabel text = label(cell.value(), selected, row, column);
        JLabel judged = cell.judged().isEmpty() ? text : label(cell.judged(), selected, row, column);
        ChartColor colour = switch (cell.verdict()) {
            case BETTER, FASTER -> ChartColor.GREEN;
            case WORSE, SLOWER, FAILED -> ChartColor.RED;
            default -> cell.judged().isEmpty() ? ChartColor.TEXT : ChartColor.MUTED;
        };
        if (!selected && colour != ChartColor.TEXT) {
            judged.setForeground(Appearance.theme().color(colour));
        }
        if (cell.judged().isEmpty()) {
            return text;
        }
        JPanel both = new JPanel(new BorderLayout());
        text.setPreferredSize(new Dimension(valueWidth(column), getRowHeight()));
        both.add(text, BorderLayout.WEST);
        both.add(judged);
        both.getAccessibleContext().setAccessibleName(cell.text());
        both.setSize(getCellRect(row, column, false).getSize());
        both.doLayout();
        return both;
    }

    private JLabel label(String text, boolean selected, int row, int column) {
        return (JLabel) Widgets.plain(new DefaultTableCellRenderer())
                .getTableCellRendererComponent(this, text, selected, false, row, column);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int row = rowAtPoint(event.getPoint());
        int column = columnAtPoint(event.getPoint());
        String text = row < 0 || column < 0 ? "" : rows.get(row + 1).get(column).text();
        return text.isEmpty() ? null : Widgets.literal(text);
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size() - 1;
        }

        @Override
        public int getColumnCount() {
            return rows.get(0).size();
        }

        @Override
        public String getColumnName(int column) {
            return rows.get(0).get(column).value();
        }

        @Override
        public Object getValueAt(int row, int column) {
            return rows.get(row + 1).get(column).text();
        }
    }
}
