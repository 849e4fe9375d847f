package gcworkbench.ui.compare;

import gcworkbench.experiment.Grouping;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.open.SavedRuns;
import gcworkbench.read.input.Progress;
import gcworkbench.store.HistoryEntry;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JButton;

/** The history's buttons for comparing runs: grouped by their set-ups, or against runs that were marked as the baseline. */
public final class HistoryComparisons {
    private final WindowContext context;
    private final Runnable onBaselineChanged;
    private final JButton compare = Widgets.button("Compare", this::compare);
    private final JButton mark = Widgets.button("Use as baseline", this::toggleBaseline);
    private Set<Path> baseline = Set.of();
    private List<Path> selected = List.of();

    public HistoryComparisons(WindowContext context, Runnable onBaselineChanged) {
        this.context = context;
        this.onBaselineChanged = onBaselineChanged;
        mark.setToolTipText("Then select the runs to compare with these, whatever their set-ups.");
    }

    public List<JButton> buttons() {
        return List.of(compare, mark);
    }

    public boolean isBaseline(HistoryEntry entry) {
        return baseline.contains(entry.folder());
    }

    /** Experiments cannot be compared, only runs. */
    public void select(List<HistoryEntry> entries) {
        selected = entries.stream().anyMatch(entry -> entry.run().isEmpty())
                ? List.of()
                : entries.stream()
                        .sorted(Comparator.comparing(HistoryEntry::started))
                        .map(HistoryEntry::folder)
                        .toList();
        update();
    }

    private void update() {
        compare.setText(baseline.isEmpty() ? "Compare" : "Compare with baseline");
        compare.setEnabled(
                baseline.isEmpty() ? selected.size() > 1 : !candidates().isEmpty());
        mark.setText(baseline.isEmpty() ? "Use as baseline" : "Clear baseline");
        buttons().forEach(button -> Widgets.named(button, button.getText()));
        mark.setEnabled(!baseline.isEmpty() || !selected.isEmpty());
    }

    private List<Path> candidates() {
        return selected.stream().filter(folder -> !baseline.contains(folder)).toList();
    }

    private void toggleBaseline() {
        baseline = baseline.isEmpty() ? new LinkedHashSet<>(selected) : Set.of();
        if (!baseline.isEmpty()) {
            context.messages()
                    .showStatus("The baseline has " + Unit.counted(baseline.size(), "run")
                            + ". Now select the runs to compare with it.");
        }
        update();
        onBaselineChanged.run();
    }

    /** Without a chosen baseline, the oldest run's set-up is the baseline. */
    private void compare() {
        List<Path> before = List.copyOf(baseline);
        List<Path> after = candidates();
        context.pages()
                .show(ComparisonPage.reading(
                        context,
                        "Comparison",
                        () -> before.isEmpty()
                                ? Grouping.bySetUp(measure(after), 0)
                                : Grouping.ofSides(measure(before), measure(after), 0)));
    }

    private static List<MeasuredRun> measure(List<Path> folders) throws IOException {
        return SavedRuns.measure(folders, 0, Progress.NONE);
    }
}
