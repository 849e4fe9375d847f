package gcworkbench.ui.run;

import gcworkbench.analysis.Summary;
import gcworkbench.chart.Pane;
import gcworkbench.chart.ResultChart;
import gcworkbench.export.BugReport;
import gcworkbench.export.Csv;
import gcworkbench.export.ImageFormat;
import gcworkbench.export.Pictures;
import gcworkbench.model.Annotations;
import gcworkbench.model.Mark;
import gcworkbench.model.Recording;
import gcworkbench.model.RunSpec;
import gcworkbench.model.TimeRange;
import gcworkbench.run.OpenedRun;
import gcworkbench.store.WholeFile;
import gcworkbench.ui.export.ExportDialog;
import gcworkbench.ui.kit.Background;
import gcworkbench.ui.kit.Desk;
import gcworkbench.ui.kit.Dialogs;
import gcworkbench.ui.kit.Offer;
import gcworkbench.ui.kit.Paragraph;
import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JPanel;

/** The verbs that take something out of a run or a log, or write on it. The work is done off the Swing thread. */
final class RunExports {
    /** How near the crosshair must be to a note to mean it, as a share of the visible range. */
    private static final double NOTE_REACH = 0.01;

    private final Desk desk;
    private final Supplier<OpenedRun> opened;
    private final Recording recording;
    private final Viewport viewport;
    private final Supplier<List<Pane>> panes;

    RunExports(Desk desk, Supplier<OpenedRun> opened, Viewport viewport, Supplier<List<Pane>> panes) {
        this.desk = desk;
        this.opened = opened;
        this.viewport = viewport;
        this.panes = panes;
        recording = opened.get().recording();
    }

    Offer offer(Verb verb) {
        return switch (verb) {
            case COPY_CHART ->
                Offer.of(() -> ExportDialog.copy(
                        desk, Pictures.timeline(recording, panes.get(), visible()), ImageFormat.DEFAULT));
            case COPY_SUMMARY -> Offer.of(this::copySummary);
            case EXPORT_IMAGE ->
                Offer.of(() -> new ExportDialog(desk, recording.name(), choices(), !viewport.isFollowing()).show());
            case EXPORT_SAMPLES ->
                Offer.when(
                        recording.run().isPresent(),
                        () -> saveCsv("samples", out -> Csv.samples(recording, TimeRange.ALL, out)));
            case EXPORT_EVENTS ->
                Offer.of(() -> saveCsv("collections", out -> Csv.events(recording, TimeRange.ALL, out)));
            case SAVE -> onceEnded(() -> save("Save the run", "", "gcrun", opened.get()::saveAs));
            case BUG_REPORT -> onceEnded(this::bugReport);
            case DESCRIBE ->
                Offer.of(() -> AnnotationDialogs.describe(desk.frame(), recording.annotations())
                        .ifPresent(this::annotate));
            case PIN_NOTE -> Offer.of(this::pinNote);
            default -> Offer.NONE;
        };
    }

    private Offer onceEnded(Runnable action) {
        if (opened.get().files() == null) {
            return Offer.refused("This needs a recorded run.");
        }
        return recording.ending().isPresent()
                ? Offer.of(action)
                : Offer.refused("Wait for the run to end, or stop it.");
    }

    private TimeRange visible() {
        return viewport.range().within(recording.range());
    }

    private List<ExportDialog.Choice> choices() {
        TimeRange visible = visible();
        double moment = viewport.moment();
        Map<String, List<Pane>> timelines = new LinkedHashMap<>();
        timelines.put("The charts in view", panes.get());
        timelines.put("All charts", List.of(Pane.values()));
        Arrays.stream(Pane.values()).forEach(pane -> timelines.put(pane.title(), List.of(pane)));
        List<ExportDialog.Choice> choices = new ArrayList<>();
        timelines.forEach((label, shown) -> choices.add(new ExportDialog.Choice(
                label,
                true,
                onlyVisible -> Pictures.timeline(recording, shown, onlyVisible ? visible : recording.range()))));
        choices.add(new ExportDialog.Choice("Inside the heap", false, any -> Pictures.heapView(recording, moment)));
        List<ResultChart> results = ResultChart.of(recording);
        if (!results.isEmpty()) {
            choices.add(new ExportDialog.Choice(
                    results.get(0).table().title(), false, any -> Pictures.results(recording, results)));
        }
        return choices;
    }

    private void copySummary() {
        Background.run(
                () -> Summary.text(recording),
                text -> {
                    Widgets.copy(text);
                    desk.tell("Copied the summary, as plain text.");
                },
                desk::complain);
    }

    private void saveCsv(String what, WholeFile.Content content) {
        save("Export the " + what, " " + what, "csv", target -> WholeFile.write(target, content));
    }

    private void bugReport() {
        JCheckBox include = new JCheckBox("Include the program's own files, arguments and output");
        if (recording.spec().map(RunSpec::program).isPresent()) {
            JPanel content = Widgets.panel("insets 0, wrap", "[400, fill]");
            content.add(new Paragraph(
                    "The report has the charts, the figures and the JVM's flags. It can have a reproducer only if it has your program.",
                    ""));
            content.add(include);
            if (!Dialogs.ask(desk.frame(), "Bug report", content, "Continue…")) {
                return;
            }
        }
        boolean withProgram = include.isSelected();
        save("Save the bug report", " report", "zip", target -> BugReport.write(opened.get(), withProgram, target));
    }

    private void save(String title, String suffix, String extension, ExportDialog.Saver saver) {
        Dialogs.chooseToSave(desk.frame(), title, recording.name() + suffix, extension)
                .ifPresent(target -> ExportDialog.save(desk, target, saver));
    }

    private void pinNote() {
        double time = viewport.moment();
        Annotations annotations = recording.annotations();
        Optional<Mark> existing = annotations.notes().stream()
                .filter(note -> Math.abs(note.time() - time)
                        < NOTE_REACH * viewport.range().length())
                .findFirst();
        double at = existing.map(Mark::time).orElse(time);
        AnnotationDialogs.note(desk.frame(), at, existing.map(Mark::text).orElse(""))
                .ifPresent(text -> {
                    Annotations rest = existing.map(annotations::without).orElse(annotations);
                    annotate(text.isBlank() ? rest : rest.withNote(at, text.strip()));
                    viewport.unpin();
                });
    }

    private void annotate(Annotations changed) {
        recording.annotate(changed);
        OpenedRun run = opened.get();
        Background.write(
                () -> {
                    run.saveAnnotations();
                    return run.files() != null;
                },
                kept -> desk.tell(
                        kept
                                ? "Saved with the run."
                                : "A GC log is never changed: this goes into exports, and lasts until the tab is closed."),
                failure -> desk.complain(
                        "That could not be saved with the run. " + failure + " Save run as… keeps it in a copy."));
    }
}
