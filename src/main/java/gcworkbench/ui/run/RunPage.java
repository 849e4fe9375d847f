package gcworkbench.ui.run;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.analysis.figures.Headline;
import gcworkbench.chart.timeline.Pane;
import gcworkbench.experiment.Variant;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.run.controls.RunControls;
import gcworkbench.ui.run.inspector.Inspector;
import gcworkbench.ui.run.timeline.ChartKeys;
import gcworkbench.ui.run.timeline.PaneChoice;
import gcworkbench.ui.run.timeline.TimelineView;
import gcworkbench.ui.run.timeline.Viewport;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Frame;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The tab of one run or GC log, live or reopened: controls, status, figures, charts and inspector. */
public final class RunPage implements Page {
    /** Numbers that change more often than this cannot be read. */
    private static final int THOROUGH_MILLIS = 500;

    private static final int INSPECTOR_WIDTH = 348;
    private static final int ROOM_FOR_INSPECTOR = 700;
    private static final double ZOOM_STEP = 1.6;

    private final WindowContext context;
    private final Recording recording;
    private final @Nullable LiveJvm run;
    private final OpenedRecording opened;
    private final JPanel panel = new JPanel(Widgets.layout("insets 0, gap 0, wrap", "[grow, fill]", ""));
    private final JPanel body = new JPanel(Widgets.layout("insets 0, gap 0", "[grow, fill][][]", "[grow, fill]"));
    private final Banner banner = new Banner("Status");
    private final PaneChoice panes;
    private final Timer settle = new Timer(THOROUGH_MILLIS, event -> refreshThoroughly());
    private final Viewport viewport;
    private final RunControls controls;
    private final HeadlineBar headlines;
    private final TimelineView timeline;
    private final Inspector inspector;
    private final RunExports exports;
    private final Optional<Lesson> lesson;
    private final JButton follow;
    private final JButton cure;
    private final JLabel speed = Widgets.label("", "muted");

    private @Nullable Status status;
    private boolean inspectorChosen;

    public RunPage(WindowContext context, OpenedRecording opened) {
        this.context = context;
        this.opened = opened;
        run = opened.live().orElse(null);
        recording = opened.recording();
        panes = new PaneChoice(recording);
        controls = new RunControls(context.actions(), recording, run, this::focusCharts);
        viewport = new Viewport(recording, controls::isLive, this::viewChanged);
        headlines = new HeadlineBar(recording);
        timeline = new TimelineView(recording, viewport, panes::shown);
        inspector = new Inspector(recording, viewport, () -> opened.location());
        exports = new RunExports(context, opened, viewport, panes::shown);
        lesson = Lesson.of(context, recording);
        follow = context.actions().button(ActionId.FOLLOW);
        cure = context.actions().button(ActionId.RUN_CURE);
        settle.setRepeats(false);
        assemble();
        ChartKeys.bind(timeline, context.actions(), viewport);
        if (recording.spec().flatMap(RunSpec::program).isPresent()) {
            inspector.suggest(Inspector.OUTPUT);
        }
        recording.setListener(Background.coalesced(this::dataChanged));
        opened.startFollowing();
    }

    private void assemble() {
        lesson.ifPresent(known -> cure.setText("Run the cure: " + known.cure()));
        cure.setVisible(lesson.isPresent());
        follow.setVisible(false);
        Stream.of(speed, follow, cure)
                .forEach(part -> banner.addTrailing(Widgets.styled(part, part instanceof JButton ? "small" : "muted")));
        JPanel top = Widgets.panel("insets 10 16 8 16, wrap, gap 0 8", "[grow, fill]");
        Stream.of(controls, banner, headlines).forEach(part -> top.add(part, "wmin 0"));

        body.add(timeline, "wmin 0, hmin 0");
        body.add(new JSeparator(SwingConstants.VERTICAL), "w 1!");
        body.add(inspector, "w min(" + INSPECTOR_WIDTH + ", 37%)!, hmin 0");
        panel.add(top, "wmin 0");
        panel.add(new JSeparator(), "h 1!");
        panel.add(body, "grow, push, wmin 0, hmin 0");
        panel.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (!inspectorChosen) {
                    showInspector(panel.getWidth() >= UIScale.scale(ROOM_FOR_INSPECTOR));
                }
            }
        });
    }

    private void focusCharts() {
        (timeline.getParent() == null ? inspector : timeline).requestFocusInWindow();
    }

    private boolean isInSight() {
        return panel.isShowing() && !isMinimised();
    }

    private boolean isMinimised() {
        return (context.frame().getExtendedState() & Frame.ICONIFIED) != 0;
    }

    private void dataChanged() {
        if (isMinimised() && controls.isLive()) {
            return;
        }
        Status now = Status.of(recording, run);
        if (!now.equals(status)) {
            refreshThoroughly();
        } else if (isInSight()) {
            timeline.dataChanged();
            inspector.refresh(false);
            if (!settle.isRunning()) {
                settle.start();
            }
        } else if (!controls.isLive()) {
            context.changed(this); // The history may have renamed it.
        }
    }

    private void viewChanged() {
        follow.setVisible(!viewport.isFollowing() || viewport.isPinned());
        timeline.viewChanged();
        headlines.show(Headline.of(recording, viewport.range()));
        inspector.refresh(false);
        context.actions().update();
    }

    private void refreshThoroughly() {
        Status now = Status.of(recording, run);
        if (!now.equals(status)) {
            status = now;
            banner.show(now.tone(), now.sentence(), now.quoted());
            controls.refresh();
            timeline.viewChanged();
            recording.ending().ifPresent(this::suggestForEnding);
        }
        if (isInSight()) {
            headlines.show(Headline.of(recording, viewport.range()));
            inspector.refresh(true);
            speed.setText(panes.isPresenting() ? controls.speedText().orElse("") : "");
        }
        context.changed(this);
    }

    private void suggestForEnding(Ending ending) {
        if (ending.outcome() == Outcome.FAILED_TO_START && recording.range().length() == 0) {
            showOnlyInspector();
        } else if (lesson.isPresent() && ending.outcome() != Outcome.FAILED_TO_START) {
            inspector.suggest(Inspector.FINDINGS);
        } else if (recording.has(Data.WORK)) {
            inspector.suggest(
                    ending.outcome().isFailure() && !ending.errorOutput().isEmpty()
                            ? Inspector.OUTPUT
                            : Inspector.RESULTS);
        }
    }

    /** There is nothing to chart, and what the JVM printed needs the room. */
    private void showOnlyInspector() {
        inspector.suggest(Inspector.OUTPUT);
        inspectorChosen = true;
        showInspector(true);
        boolean hadFocus = timeline.isFocusOwner();
        headlines.setVisible(false);
        body.removeAll();
        body.add(inspector, "wmin 0, hmin 0");
        if (hadFocus) {
            focusCharts();
        }
    }

    private void showInspector(boolean visible) {
        inspector.setVisible(visible);
        inspector.refresh(true);
    }

    @Override
    public ActionState stateOf(ActionId actionId) {
        return switch (actionId) {
            case HEAP, PAUSES, METASPACE, CODE_CACHE, RATE, GAP ->
                panes.stateOf(Pane.valueOf(actionId.name()), timeline::viewChanged);
            case RUN_AGAIN -> ActionState.when(recording.spec().isPresent(), this::runAgain);
            case RUN_CURE -> ActionState.when(lesson.isPresent(), this::runCure);
            case ZOOM_IN -> ActionState.of(() -> viewport.zoom(1 / ZOOM_STEP));
            case ZOOM_OUT -> ActionState.of(() -> viewport.zoom(ZOOM_STEP));
            case FOLLOW -> ActionState.of(viewport::follow);
            case EARLIER_GC -> ActionState.of(() -> viewport.step(-1));
            case LATER_GC -> ActionState.of(() -> viewport.step(1));
            case NEXT_VIEW -> ActionState.when(inspector.isVisible(), inspector::next);
            case INSPECTOR ->
                ActionState.toggle(inspector.isVisible(), () -> {
                    inspectorChosen = true;
                    showInspector(!inspector.isVisible());
                });
            case PAUSE, CONTINUE, NEXT_GC, STOP, COLLECT, FASTER, SLOWER, ADJUST -> controls.stateOf(actionId);
            default -> exports.stateOf(actionId);
        };
    }

    /** A run from a file only fills the form. */
    private void runAgain() {
        if (run != null) {
            run.stop();
            context.start(recording.spec().orElseThrow());
        } else {
            context.fillFrom(recording.spec().orElseThrow());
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
        panes.setPresenting(presenting);
    }

    @Override
    public void shown() {
        timeline.viewChanged();
        focusCharts();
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
        return controls.isLive();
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
        opened.close();
    }
}
