package gcworkbench.ui.run.dump;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.dump.HolderRow;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;

/** The holders of a dump, of which one is selected. */
final class HolderList {
    private final JList<HolderRow> list = Widgets.named(
            new JList<>() {
                @Override
                public boolean getScrollableTracksViewportWidth() {
                    return true;
                }
            },
            "Holders list");
    private final PictureView heading = new PictureView("Columns");
    private final PictureView cell = new PictureView("Holder");
    private final JScrollPane pane = Widgets.borderless(list);

    /** Enter or a double click steps down into the selected holder. */
    HolderList(Consumer<Optional<Holder>> onSelection, Runnable stepDown) {
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer((owner, row, index, isSelected, hasFocus) -> render(row, isSelected, hasFocus));
        list.addListSelectionListener(event -> onSelection.accept(selected()));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    stepDown.run();
                }
            }
        });
        Widgets.onKey(list, JComponent.WHEN_FOCUSED, "ENTER", stepDown);
        pane.setColumnHeaderView(heading);
    }

    private Component render(HolderRow row, boolean isSelected, boolean hasFocus) {
        cell.show(
                (graphics, width, height) -> {
                    if (isSelected) {
                        ChartColor color = hasFocus ? ChartColor.PHASE : ChartColor.GRID;
                        graphics.rounded(color, 0, 0, width, height - graphics.px(2), 6);
                    }
                    row.draw(graphics, width, height);
                },
                HolderRow.HEIGHT);
        cell.getAccessibleContext().setAccessibleName(row.text());
        cell.setToolTipText(Widgets.literal(row.text()));
        return cell;
    }

    JComponent component() {
        return pane;
    }

    void focus() {
        list.requestFocusInWindow();
    }

    Optional<Holder> selected() {
        return Optional.ofNullable(list.getSelectedValue()).flatMap(HolderRow::holder);
    }

    void show(HolderTable table) {
        List<HolderRow> rows = HolderRow.of(table);
        heading.show(HolderRow.heading(table), HolderRow.HEADING_HEIGHT);
        list.setListData(rows.toArray(HolderRow[]::new));
        list.setSelectedValue(new HolderRow(table, table.mainSuspect()), true);
    }
}
