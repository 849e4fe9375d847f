package gcworkbench.ui.run;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.results.ResultChart;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Mark;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.bug.BugReport;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Csv;
import gcworkbench.report.text.Summary;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.export.ExportDialog;
import gcworkbench.ui.export.SharingDialogs;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The actions that take something out of a run or a log, or write on it. The work is done off the Swing thread. */
final class RunExports {
    /** How near the crosshair must be to a note to mean it, as a share of the visible range. */
    private static final double NOTE_REACH = 0.01;

    private final WindowContext context;
    private final OpenedRecording opened;
    private final Recording recording;
    private final Viewport viewport;
    private final Supplier<List<Pane>> panes;
    private final Supplier<Optional<Picture>> inFront;

    RunExports(
            WindowContext context,
            OpenedRecording opened,
            Viewport viewport,
            Supplier<List<Pane>> panes,
            Supplier<Optional<Picture>> inFront) {
        this.inFront = inFront;
        this.context = context;
        this.opened = opened;
        this.viewport = viewport;
        this.panes = panes;
        recording = opened.recording();
    }

    void bindTo(ActionBindings bindings) {
        bindings.always(ActionId.COPY_CHART, this::copyChart);
        bindings.always(ActionId.COPY_SUMMARY, this::copySummary);
        bindings.always(
                ActionId.EXPORT_IMAGE,
                () -> new ExportDialog(
                                context,
                                RecordingNames.name(recording),
                                choices(),
                                !viewport.isFollowing(),
                                Privacy.hiddenIn(recording))
                        .show());
        bindings.bind(
                ActionId.EXPORT_SAMPLES,
                () -> ActionState.when(
                        recording.has(Data.SAMPLES),
                        () -> saveCsv("samples", out -> Csv.samples(recording, TimeRange.ALL, out))));
        bindings.bind(
                ActionId.EXPORT_EVENTS,
                () -> ActionState.when(
                        !recording.isOnlyADump(),
                        () -> saveCsv("collections", out -> Csv.events(recording, TimeRange.ALL, out))));
        bindings.bind(ActionId.SAVE, () -> onceEnded(() -> save("Save the run", "", "gcrun", opened::saveAs)));
        bindings.bind(ActionId.BUG_REPORT, () -> onceEnded(this::bugReport));
        bindings.always(
                ActionId.DESCRIBE,
                () -> AnnotationDialogs.describe(context.frame(), recording.annotations())
                        .ifPresent(this::annotate));
        bindings.always(ActionId.PIN_NOTE, this::pinNote);
    }

    private ActionState onceEnded(Runnable action) {
        if (opened.files().isEmpty()) {
            return ActionState.refused("This needs a recorded run.");
        }
        return recording.ending().isPresent()
                ? ActionState.of(action)
                : ActionState.refused("Wait for the run to end, or stop it.");
    }

    private Picture timeline(List<Pane> shown, TimeRange range, Privacy privacy) {
        return Pictures.timeline(new Timeline(recording, shown, range, viewport.labels()), privacy);
    }

    private TimeRange visible() {
        return viewport.range().within(recording.range());
    }

    private List<ExportDialog.Choice> choices() {
        TimeRange visible = visible();
        TimeRange untilNow = new TimeRange(Math.min(recording.range().from(), viewport.moment()), viewport.moment());
        Map<String, List<Pane>> timelines = new LinkedHashMap<>();
        timelines.put("The charts in view", panes.get());
        timelines.put("All charts", Panes.allFor(recording));
        Panes.allFor(recording).forEach(pane -> timelines.put(pane.title(), List.of(pane)));
        List<ExportDialog.Choice> choices = new ArrayList<>();
        inFront.get()
                .ifPresent(
                        picture -> choices.add(new ExportDialog.Choice("This view", false, (any, privacy) -> picture)));
        if (recording.isOnlyADump()) {
            return choices;
        }
        timelines.forEach((label, shown) -> choices.add(new ExportDialog.Choice(
                label,
                true,
                (onlyVisible, privacy) -> timeline(shown, onlyVisible ? visible : recording.range(), privacy))));
        choices.add(new ExportDialog.Choice(
                "Inside the heap", false, (any, privacy) -> Pictures.heapView(viewport.labels(), untilNow, privacy)));
        List<ResultChart> results = ResultChart.of(recording);
        if (!results.isEmpty()) {
            choices.add(new ExportDialog.Choice(
                    results.get(0).table().title(),
                    false,
                    (any, privacy) -> Pictures.results(recording, results, privacy)));
        }
        return choices;
    }

    private void copyChart() {
        Picture picture = inFront.get().orElseGet(() -> timeline(panes.get(), visible(), Privacy.DEFAULT));
        ExportDialog.copy(context, () -> picture, ImageFormat.DEFAULT);
    }

    private void copySummary() {
        Excerpt inView = Excerpt.of(recording, visible());
        Background.run(
                () -> Summary.text(inView, Privacy.DEFAULT),
                text -> {
                    Widgets.copy(text);
                    context.messages().showStatus("Copied the summary, as plain text, without private values.");
                },
                context.messages()::showError);
    }

    private void saveCsv(String what, AtomicFile.Content content) {
        save("Export the " + what, " " + what, "csv", target -> AtomicFile.write(target, content));
    }

    private void bugReport() {
        boolean isProgram = recording.spec().filter(RunSpec::isProgram).isPresent();
        Background.run(
                () -> BugReport.hiddenIn(opened),
                hidden -> SharingDialogs.bugReport(context.frame(), hidden, isProgram)
                        .ifPresent(options -> save(
                                "Save the bug report",
                                " report",
                                "zip",
                                target -> BugReport.write(opened, options, target))),
                context.messages()::showError);
    }

    private void save(String title, String suffix, String extension, ExportDialog.Saver saver) {
        Dialogs.chooseToSave(context.frame(), title, RecordingNames.name(recording) + suffix, extension)
                .ifPresent(target -> ExportDialog.save(context, target, saver));
    }

    private void pinNote() {
        double time = viewport.moment();
        Annotations annotations = recording.annotations();
        Optional<Mark> existing = annotations.notes().stream()
                .filter(note -> Math.abs(note.time() - time)
                        < NOTE_REACH * viewport.range().length())
                .findFirst();
        double at = existing.map(Mark::time).orElse(time);
        AnnotationDialogs.note(context.frame(), at, existing.map(Mark::text).orElse(""))
                .ifPresent(text -> {
                    Annotations rest = existing.map(annotations::without).orElse(annotations);
                    annotate(text.isBlank() ? rest : rest.withNote(at, text.strip()));
                    viewport.unpin();
                });
    }

    private void annotate(Annotations changed) {
        Annotations before = recording.annotations();
        recording.annotate(changed);

        Background.write(
                () -> opened.saveAnnotations(before, changed),
                kept -> context.messages()
                        .showStatus(
                                kept
                                        ? "Saved with the run."
                                        : "A GC log is never changed: this goes into exports, and lasts until the tab is closed."),
                failure -> context.messages()
                        .showError("That could not be saved with the run. " + failure
                                + " Save run as… keeps it in a copy."));
    }
}
