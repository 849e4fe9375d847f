package gcworkbench.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;

/** A read-only table of plain text, whose cells are made only when they are shown. */
public final class TextTable extends JTable {
    /** Gives a cell's text. */
    public interface Cells {
        String text(int row, int column);
    }

    private static final int WIDEST_COLUMN = 200;

    private final Model model = new Model();
    private final DefaultTableCellRenderer renderer = Widgets.plain(new DefaultTableCellRenderer());
    private List<String> headings = List.of();
    private Cells cells = (row, column) -> "";
    private IntPredicate isNumeric = column -> false;
    private @Nullable IntFunction<Icon> icons;
    private int iconColumn = -1;
    private int rows;

    public TextTable(String name) {
        Widgets.named(this, name);
        setModel(model);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        getTableHeader().setReorderingAllowed(false);
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    /** The columns share the width by their weights. Numeric ones are set flush right. */
    public void setColumns(List<String> names, IntUnaryOperator weight, IntPredicate numeric, Cells source) {
        headings = names;
        isNumeric = numeric;
        cells = source;
        rows = 0;
        model.fireTableStructureChanged();
        for (int index = 0; index < names.size(); index++) {
            int alignment = numeric.test(index) ? SwingConstants.TRAILING : SwingConstants.LEADING;
            TableColumn column = getColumnModel().getColumn(index);
            column.setPreferredWidth(100 * weight.applyAsInt(index));
            column.setHeaderRenderer((table, value, selected, focused, row, at) -> {
                JLabel heading = (JLabel) getTableHeader()
                        .getDefaultRenderer()
                        .getTableCellRendererComponent(table, Widgets.literal(value.toString()), false, false, row, at);
                heading.setHorizontalAlignment(alignment);
                return heading;
            });
        }
    }

    /** Makes each column as wide as its text, up to a limit, and scrolls sideways if they then need more than this width. */
    public void fitColumns(int available) {
        FontMetrics metrics = getFontMetrics(getFont());
        int total = 0;
        for (int index = 0; index < headings.size(); index++) {
            int column = index;
            int widest = IntStream.range(0, rows)
                    .map(row -> metrics.stringWidth(cells.text(row, column)))
                    .reduce(metrics.stringWidth(headings.get(column)), Math::max);
            int width = Math.min(widest, UIScale.scale(WIDEST_COLUMN)) + UIScale.scale(20);
            getColumnModel().getColumn(column).setPreferredWidth(width);
            total += width;
        }
        setAutoResizeMode(total > available ? AUTO_RESIZE_OFF : AUTO_RESIZE_ALL_COLUMNS);
    }

    /** Puts an icon before the text of one column. */
    public void setIcons(int column, IntFunction<Icon> source) {
        iconColumn = column;
        icons = source;
    }

    /** Changes a heading, and keeps the columns' widths. */
    public void setHeading(int column, String text) {
        getColumnModel().getColumn(column).setHeaderValue(text);
        getTableHeader().repaint();
    }

    /** Adding rows keeps the selection. */
    public void setRowCount(int count) {
        int before = rows;
        rows = count;
        if (count > before) {
            model.fireTableRowsInserted(before, count - 1);
        } else if (count < before) {
            model.fireTableDataChanged();
        }
    }

    @Override
    public TableCellRenderer getCellRenderer(int row, int column) {
        renderer.setHorizontalAlignment(isNumeric.test(column) ? SwingConstants.TRAILING : SwingConstants.LEADING);
        renderer.setIcon(icons != null && column == iconColumn ? icons.apply(row) : null);
        return renderer;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int row = rowAtPoint(event.getPoint());
        int column = columnAtPoint(event.getPoint());
        return row < 0 || column < 0 || cells.text(row, column).isEmpty()
                ? null
                : Widgets.literal(cells.text(row, column));
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // Null while the superclass is being constructed.
        if (renderer != null) {
            renderer.updateUI();
        }
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows;
        }

        @Override
        public int getColumnCount() {
            return headings.size();
        }

        @Override
        public String getColumnName(int column) {
            return headings.get(column);
        }

        @Override
        public Object getValueAt(int row, int column) {
            return cells.text(row, column);
        }
    }
}
