package gcworkbench.ui.run;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.figures.Headline;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.Cursor;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The figures for the visible range, above the charts. */
final class HeadlineBar extends JPanel {
    private static final int NARROWEST_CELL = 118;

    private final List<Cell> cells = new ArrayList<>();

    HeadlineBar(Recording recording, Runnable onLongestStop) {
        super(new GridLayout(1, 0));
        for (Headline figure : Headline.of(recording, TimeRange.ALL)) {
            Cell cell = new Cell(figure);
            if (figure.figure().equals(Figures.LONGEST_STOP)) {
                cell.onClick(onLongestStop);
            }
            cells.add(cell);
            add(cell);
        }
    }

    /** Where there is no room for all, the last figures give way, so that the others stay whole. */
    @Override
    public void doLayout() {
        int shown = Math.max(1, Math.min(cells.size(), getWidth() / UIScale.scale(NARROWEST_CELL)));
        int each = getWidth() / shown;
        for (int index = 0; index < cells.size(); index++) {
            cells.get(index).setBounds(index * each, 0, index < shown ? each - UIScale.scale(6) : 0, getHeight());
        }
    }

    void show(List<Headline> figures) {
        for (int index = 0; index < cells.size(); index++) {
            cells.get(index).show(figures.get(index));
        }
    }

    private static final class Cell extends JPanel {
        private final JLabel label = Widgets.label("", "small muted");
        private final JLabel value = Widgets.label("", "figure");
        private final JLabel unit = Widgets.label("", "small muted");

        Cell(Headline figure) {
            super(Widgets.layout("insets 0, gap 4 0", "[][grow]", "[][baseline]"));
            add(label, "span, wmin 0, wrap");
            add(value);
            add(unit, "wmin 0");
            value.setName(figure.label().replaceFirst(",.*", ""));
            setToolTipText(figure.figure().help());
            show(figure);
        }

        void onClick(Runnable action) {
            Widgets.styled(label, "small linked");
            setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
            addMouseListener(new MouseAdapter() {
                @Override
                public void mouseClicked(MouseEvent event) {
                    action.run();
                }
            });
        }

        void show(Headline figure) {
            label.setText(figure.label());
            value.setText(Double.isNaN(figure.value()) ? "–" : Unit.number(figure.value()));
            unit.setText(figure.unit());
        }

        // A new number must not lay the whole window out again.
        @Override
        public boolean isValidateRoot() {
            return true;
        }
    }
}
