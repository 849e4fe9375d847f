package gcworkbench.ui.compare;

import gcworkbench.experiment.MinHeap;
import gcworkbench.experiment.text.ComparisonTable.Cell;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;

/** The tables of a comparison's page: its figures, its pauses' phases, and a search's attempts. Each comes when it has rows. */
final class ComparisonTables extends JTabbedPane {
    private static final List<String> ATTEMPT_HEADINGS = List.of("Set-up", "Heap", "Time", "Result");
    private static final int[] ATTEMPT_WEIGHTS = {3, 1, 1, 8};

    private final CellTable figures = new CellTable("Comparison table");
    private final CellTable phases = new CellTable("Pause phases table");
    private final TextTable attemptsTable = new TextTable("Attempts table");
    private final JScrollPane attemptsPane = Widgets.borderless(attemptsTable);
    private final List<MinHeap.Attempt> attempts = new ArrayList<>();

    ComparisonTables() {
        Widgets.named(this, "Comparison tables");
        setMinimumSize(new Dimension());
        attemptsTable.setColumns(
                ATTEMPT_HEADINGS, column -> ATTEMPT_WEIGHTS[column], column -> false, this::attemptCell);
    }

    void show(List<List<Cell>> figureCells, List<List<Cell>> phaseCells) {
        figures.show(figureCells);
        phases.show(phaseCells);
        if (addOnce("Figures", figures.pane(), 0)) {
            setSelectedIndex(0);
        }
        if (phaseCells.size() > 1) {
            addOnce("Pause phases", phases.pane(), 1);
        }
    }

    /** The table stands empty while the first attempt runs. */
    void startSearch() {
        addOnce("Search for the smallest heap", attemptsPane, getTabCount());
    }

    void addAttempt(MinHeap.Attempt attempt) {
        attempts.add(attempt);
        attemptsTable.setRowCount(attempts.size());
        attemptsTable.scrollRectToVisible(attemptsTable.getCellRect(attempts.size() - 1, 0, true));
    }

    private String attemptCell(int row, int column) {
        MinHeap.Attempt attempt = attempts.get(row);
        return switch (column) {
            case 0 -> WindowWords.of(attempt.name());
            case 1 -> Unit.BYTES.format((double) attempt.heapBytes());
            case 2 -> Unit.SECONDS.format(attempt.seconds());
            default -> attempt.isAccepted() ? "Finished." : attempt.failure();
        };
    }

    private boolean addOnce(String title, JComponent content, int index) {
        boolean isNew = indexOfComponent(content) < 0;
        if (isNew) {
            insertTab(title, null, content, null, index);
        }
        return isNew;
    }

    /** The height at which all the figures show. */
    int wholeHeight() {
        return (figures.getRowCount() + 3) * figures.getRowHeight();
    }
}
