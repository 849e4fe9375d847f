package gcworkbench.ui.start;

import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.RunInfo;
import gcworkbench.store.HistoryEntry;
import gcworkbench.store.dump.DumpFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.ui.compare.HistoryComparisons;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.run.AnnotationDialogs;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.TextTable;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;

/** Every run and experiment that has been recorded here. Nothing leaves it unless it is deleted. */
public final class HistoryPage implements Page {
    private static final List<String> HEADINGS = List.of("Run", "JVM", "Outcome", "Date", "Heap dumps", "On disk");
    private static final int[] WEIGHTS = {5, 5, 3, 3, 2, 2};

    private final WindowContext context;
    private final JPanel panel = new JPanel(Widgets.layout("insets 10 16 8 16, wrap, gap 6 8", "[grow, fill]", ""));
    private final TextTable table = new TextTable("History table");
    private final JButton open = Widgets.button("Open", () -> open());
    private final HistoryComparisons comparisons;
    private final JButton again = Widgets.button("Run again", this::runAgain);
    private final JButton describe = Widgets.button("Name and comment…", this::describe);
    private final JButton deleteDumps = Widgets.button("Delete heap dumps…", this::deleteDumps);
    private final JButton delete = Widgets.button("Delete…", this::delete);
    private final JLabel empty = Widgets.label("Nothing yet. Every run is kept here until you delete it.", "muted");
    private List<HistoryEntry> entries = List.of();

    public HistoryPage(WindowContext context) {
        this.context = context;
        comparisons = new HistoryComparisons(context, table::repaint);
        table.setColumns(HEADINGS, column -> WEIGHTS[column], column -> column >= HEADINGS.size() - 2, this::cell);
        table.setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
        table.getSelectionModel().addListSelectionListener(event -> selectionChanged());
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    open();
                }
            }
        });
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, "ENTER", open::doClick);
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, "DELETE", delete::doClick);
        JPanel buttons = Widgets.panel("insets 0, gap 6", "[][][][][]push[][]");
        buttons.add(Widgets.styled(open, "primary"));
        comparisons.buttons().forEach(buttons::add);
        Stream.of(again, describe, deleteDumps, delete).forEach(buttons::add);
        panel.add(buttons);
        empty.setVisible(false);
        panel.add(empty);
        panel.add(Widgets.borderless(table), "grow, push, hmin 0, wmin 0");
        selectionChanged();
    }

    private String cell(int row, int column) {
        HistoryEntry entry = entries.get(row);
        EntryText text = EntryText.of(entry);
        return switch (column) {
            case 0 -> (comparisons.isBaseline(entry) ? "Baseline: " : "") + text.name();
            case 1 -> text.jvm();
            case 2 -> text.state();
            case 3 -> text.date();
            case 4 -> entry.dumpBytes() == 0 ? "" : Unit.BYTES.format((double) entry.dumpBytes());
            default -> Unit.BYTES.format((double) entry.bytes());
        };
    }

    private List<HistoryEntry> selected() {
        return Arrays.stream(table.getSelectedRows()).mapToObj(entries::get).toList();
    }

    private void selectionChanged() {
        List<HistoryEntry> selected = selected();
        boolean allRuns = selected.stream().allMatch(entry -> entry.run().isPresent());
        open.setEnabled(!selected.isEmpty());
        delete.setEnabled(!selected.isEmpty());
        deleteDumps.setEnabled(selected.stream().anyMatch(entry -> entry.dumpBytes() > 0));
        comparisons.select(selected);
        again.setEnabled(allRuns
                && selected.size() == 1
                && selected.get(0).run().orElseThrow().launch().isPresent());
        describe.setEnabled(allRuns
                && selected.size() == 1
                && selected.get(0).run().orElseThrow().ending().isPresent());
    }

    @Override
    public void shown() {
        Background.run(
                () -> context.workbench().runStore().list(Integer.MAX_VALUE),
                this::show,
                context.messages()::showError);
    }

    private void show(List<HistoryEntry> listed) {
        int row = Math.max(0, table.getSelectedRow());
        Set<Path> chosen = selected().stream().map(HistoryEntry::folder).collect(Collectors.toSet());
        table.setRowCount(0);
        entries = listed;
        empty.setVisible(listed.isEmpty());
        table.setRowCount(listed.size());
        // New runs push the others down, and the selection must go with them.
        IntStream.range(0, listed.size())
                .filter(index -> chosen.contains(listed.get(index).folder()))
                .forEach(index -> table.changeSelection(index, 0, true, false));
        if (!listed.isEmpty() && table.getSelectedRow() < 0) {
            table.changeSelection(Math.min(row, listed.size() - 1), 0, false, false);
        }
        table.requestFocusInWindow();
        context.pages().changed(this);
    }

    private void open() {
        context.pages().open(selected().stream().map(HistoryEntry::folder).toList());
    }

    private void runAgain() {
        context.runs()
                .fillFrom(selected()
                        .get(0)
                        .run()
                        .orElseThrow()
                        .launch()
                        .orElseThrow()
                        .spec());
    }

    private void describe() {
        HistoryEntry entry = selected().get(0);
        RunInfo run = entry.run().orElseThrow();
        AnnotationDialogs.describe(panel, run.annotations()).ifPresent(changed -> {
            UnaryOperator<Annotations> edit = now -> now.withChanges(run.annotations(), changed);
            context.pages()
                    .recordingAt(entry.folder())
                    .ifPresent(recording -> recording.annotate(edit.apply(recording.annotations())));
            change(List.of(entry), each -> new RunFolder(each.folder()).changeAnnotations(run, edit));
        });
    }

    private void delete() {
        List<HistoryEntry> chosen = selected();
        EntryText first = EntryText.of(chosen.get(0));
        String what = chosen.size() == 1 ? first.name() + " of " + first.date() : chosen.size() + " entries";
        if (Dialogs.confirm(
                panel,
                "Delete " + what + ", with " + Unit.BYTES.format(bytes(chosen)) + " of files? This cannot be undone.",
                "Delete")) {
            change(chosen, entry -> {
                context.workbench().runStore().delete(entry);
                SwingUtilities.invokeLater(() -> context.pages().closeTabOf(entry.folder()));
            });
        }
    }

    private void deleteDumps() {
        List<HistoryEntry> chosen = selected();
        String size = Unit.BYTES.format(
                chosen.stream().mapToDouble(HistoryEntry::dumpBytes).sum());
        if (Dialogs.confirm(
                panel, "Delete " + size + " of heap dumps? The runs stay, with their holders and classes.", "Delete")) {
            change(chosen, entry -> {
                new DumpFiles(entry.folder()).deleteDumps();
                SwingUtilities.invokeLater(() -> context.pages()
                        .recordingAt(entry.folder())
                        .ifPresent(recording -> recording.dumps().forgetFiles()));
            });
        }
    }

    private interface Change {
        void apply(HistoryEntry entry) throws IOException;
    }

    private void change(List<HistoryEntry> chosen, Change change) {
        Background.write(
                () -> {
                    for (HistoryEntry entry : chosen) {
                        change.apply(entry);
                    }
                    return chosen;
                },
                done -> shown(),
                failure -> {
                    context.messages().showError(failure);
                    shown();
                });
    }

    private static double bytes(List<HistoryEntry> some) {
        return some.stream().mapToDouble(HistoryEntry::bytes).sum();
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public String title() {
        return "History";
    }

    @Override
    public String footer() {
        return Unit.BYTES.format(bytes(entries)) + " in "
                + context.workbench().home().folder();
    }
}
