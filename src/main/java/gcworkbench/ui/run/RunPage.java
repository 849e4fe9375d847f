package gcworkbench.ui.run;

import gcworkbench.analysis.figures.Headline;
import gcworkbench.analysis.stops.Stops;
import gcworkbench.experiment.Variant;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.open.OpenedRecording;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.run.allocations.AllocationActions;
import gcworkbench.ui.run.controls.RunControls;
import gcworkbench.ui.run.dump.DumpActions;
import gcworkbench.ui.run.timeline.GoToTimeDialog;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Frame;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The tab of one run or GC log, live or reopened: controls, status, figures, charts and inspector. */
public final class RunPage implements Page {
    /** Numbers that change more often than this cannot be read. */
    private static final int THOROUGH_MILLIS = 500;

    private static final double ZOOM_STEP = 1.6;

    private final WindowContext context;
    private final Recording recording;
    private final @Nullable LiveJvm run;
    private final OpenedRecording opened;
    private final JPanel panel = new JPanel(Widgets.layout("insets 0, gap 0, wrap", "[grow, fill]", ""));

    private final Banner banner = new Banner("Status");

    private final Timer settle = new Timer(THOROUGH_MILLIS, event -> refreshThoroughly());
    private final Viewport viewport;
    private final RunControls controls;
    private final HeadlineBar headlines;

    private final ActionBindings bindings = new ActionBindings();
    private final RecordingViews views;
    private final DumpActions dumps;
    private final TimelineAndInspector timeline;

    private final Optional<Lesson> lesson;
    private final JButton follow;
    private final JButton cure;
    private final JLabel speed = Widgets.label("", "muted");

    private @Nullable Status status;
    private boolean presenting;

    public RunPage(WindowContext context, OpenedRecording opened) {
        this.context = context;
        this.opened = opened;
        run = opened.live().orElse(null);
        recording = opened.recording();

        controls = new RunControls(context.actions(), recording, run, this::focusView);
        viewport = new Viewport(recording, controls::isLive, this::viewChanged);
        headlines = new HeadlineBar(recording, this::openLongestStop);
        views = new RecordingViews(new ViewContext(context, opened, viewport, bindings));
        timeline = (TimelineAndInspector) views.view(RecordingViews.TIMELINE);
        dumps = new DumpActions(context, opened, bindings, () -> views.show(RecordingViews.HEAP_DUMP));
        headlines.setVisible(!recording.isOnlyADump());
        lesson = Lesson.of(context, recording);
        follow = context.actions().button(ActionId.FOLLOW);
        cure = context.actions().button(ActionId.RUN_CURE);
        settle.setRepeats(false);
        assemble();
        bindActions();
        recording.setListener(Background.coalesced(this::dataChanged));
        opened.startFollowing();
    }

    private void assemble() {
        lesson.ifPresent(known -> cure.setText("Run the cure: " + known.cure()));
        cure.setVisible(lesson.isPresent());
        follow.setVisible(false);
        JvmChooser.of(opened, request -> context.pages().reopen(this, request)).ifPresent(controls::addLeading);
        JButton earlierLog = context.actions().button(ActionId.EARLIER_LOG);
        earlierLog.setVisible(!earlierLog().isEmpty());
        Stream.of(speed, follow, cure, earlierLog)
                .forEach(part -> banner.addTrailing(Widgets.styled(part, part instanceof JButton ? "small" : "muted")));
        JPanel top = Widgets.panel("insets 10 16 8 16, wrap, gap 0 8", "[grow, fill]");
        Stream.of(controls, banner, headlines).forEach(part -> top.add(part, "wmin 0"));

        panel.add(top, "wmin 0");
        panel.add(views.switcher(), "wmin 0");
        panel.add(new JSeparator(), "h 1!");
        panel.add(views.holder(), "grow, push, wmin 0, hmin 0");
    }

    private List<Path> earlierLog() {
        return opened.live().map(LiveJvm::earlierLog).orElse(List.of());
    }

    private void bindActions() {
        bindings.bind(
                ActionId.EARLIER_LOG,
                () -> ActionState.when(
                        !earlierLog().isEmpty(), () -> context.pages().open(earlierLog())));
        controls.bindTo(bindings);
        new AllocationActions(
                        new ViewContext(context, opened, viewport, bindings),
                        () -> views.show(RecordingViews.ALLOCATIONS))
                .bind();
        new RunExports(
                        context,
                        opened,
                        viewport,
                        timeline.panes()::shown,
                        () -> views.current().picture())
                .bindTo(bindings);
        bindings.bind(
                ActionId.RUN_AGAIN, () -> ActionState.when(recording.spec().isPresent(), this::runAgain));
        bindings.bind(ActionId.RUN_CURE, () -> ActionState.when(lesson.isPresent(), this::runCure));
        bindings.always(ActionId.ZOOM_IN, () -> viewport.zoom(1 / ZOOM_STEP));
        bindings.always(ActionId.ZOOM_OUT, () -> viewport.zoom(ZOOM_STEP));
        bindings.bind(
                ActionId.GO_TO_TIME,
                () -> ActionState.when(
                        recording.has(Data.TIME_STAMPS), () -> new GoToTimeDialog(recording, viewport).show(panel)));
        viewport.setOnOpenEvent(() -> views.show(RecordingViews.PAUSES));
        bindings.always(ActionId.FOLLOW, viewport::follow);
        bindings.always(ActionId.EARLIER_GC, () -> viewport.step(-1));
        bindings.always(ActionId.LATER_GC, () -> viewport.step(1));
    }

    private void openLongestStop() {
        TimeRange range = viewport.range();
        Background.run(
                () -> Stops.longestRows(recording.gcEvents(), range, 1),
                rows -> rows.forEach(viewport::openEvent),
                context.messages()::showError);
    }

    private void focusView() {
        views.current().focus();
    }

    private boolean isInSight() {
        return panel.isShowing() && !isMinimised();
    }

    private boolean isMinimised() {
        return (context.frame().getExtendedState() & Frame.ICONIFIED) != 0;
    }

    private void dataChanged() {
        dumps.update();
        if (isMinimised() && controls.isLive()) {
            return;
        }
        Status now = Status.of(recording, run);
        if (!now.equals(status)) {
            refreshThoroughly();
        } else if (isInSight()) {
            views.current().dataChanged();
            if (!settle.isRunning()) {
                settle.start();
            }
        } else if (!controls.isLive()) {
            context.pages().changed(this); // The history may have renamed it.
        }
    }

    private void viewChanged() {
        follow.setVisible(!viewport.isFollowing() || viewport.isPinned());
        views.current().viewportChanged();
        headlines.show(Headline.of(recording, viewport.range()));
        context.actions().update();
    }

    private void refreshThoroughly() {
        Status now = Status.of(recording, run);
        if (!now.equals(status)) {
            status = now;
            banner.show(now.tone(), now.sentence(), now.quoted());
            controls.refresh();
            views.current().viewportChanged();
            recording.ending().ifPresent(this::suggestForEnding);
        }
        if (isInSight()) {
            headlines.show(Headline.of(recording, viewport.range()));
            views.current().refresh();
            speed.setText(presenting ? controls.speedText().orElse("") : "");
        }
        context.pages().changed(this);
    }

    private void suggestForEnding(Ending ending) {
        if (ending.outcome() == Outcome.FAILED_TO_START && recording.range().length() == 0) {
            headlines.setVisible(false);
            views.switcher().setVisible(false);
            timeline.showOnlyOutput();
        } else {
            timeline.runEnded(ending, lesson.isPresent());
        }
    }

    @Override
    public ActionBindings bindings() {
        return bindings;
    }

    /** A run from a file only fills the form. */
    private void runAgain() {
        if (run != null) {
            run.stop();
            context.runs().start(recording.spec().orElseThrow());
        } else {
            context.runs().fillFrom(recording.spec().orElseThrow());
        }
    }

    private void runCure() {
        if (run != null && controls.isLive()) {
            run.stop();
        }
        lesson.orElseThrow().runCure();
    }

    @Override
    public void setPresenting(boolean presenting) {
        controls.setPresenting(presenting);
        timeline.panes().setPresenting(presenting);
        views.setPresenting(presenting);
        this.presenting = presenting;
    }

    @Override
    public void shown() {
        dumps.update();
        views.current().viewportChanged();
        focusView();
        refreshThoroughly();
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public String title() {
        boolean usualJdk = recording
                .spec()
                .map(spec -> spec.jvm().jdk().feature() == Runtime.version().feature())
                .orElse(true);
        return usualJdk ? RecordingNames.name(recording) : RecordingNames.nameWithJdk(recording);
    }

    @Override
    public String badge() {
        if (controls.isLive()) {
            return recording.workload().currentHold().isPresent() ? "held" : "live";
        }
        return Variant.failureOf(recording).isPresent() ? "failed" : "";
    }

    @Override
    public String footer() {
        return Footer.of(recording, run);
    }

    @Override
    public boolean isBusy() {
        return controls.isLive() && recording.info().watch().isEmpty();
    }

    @Override
    public Optional<Recording> recording() {
        return Optional.of(recording);
    }

    @Override
    public Optional<Path> location() {
        return opened.location();
    }

    @Override
    public void close() {
        recording.setListener(() -> {});
        settle.stop();
        dumps.cancel();
        opened.close();
    }

    @Override
    public boolean goesWithForm() {
        return run != null && recording.spec().isPresent();
    }
}
