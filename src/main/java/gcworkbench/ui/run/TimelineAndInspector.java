package gcworkbench.ui.run;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.run.inspector.Inspector;
import gcworkbench.ui.run.timeline.ChartKeys;
import gcworkbench.ui.run.timeline.PaneChoice;
import gcworkbench.ui.run.timeline.TimelineView;
import gcworkbench.ui.run.view.RecordingView;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Widgets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;

/** The Timeline view: the charts on one time axis, and the inspector beside them. */
final class TimelineAndInspector implements RecordingView {
    private static final int INSPECTOR_WIDTH = 348;
    private static final int ROOM_FOR_INSPECTOR = 700;

    private final Recording recording;
    private final JPanel panel = new JPanel(Widgets.layout("insets 0, gap 0", "[grow, fill][][]", "[grow, fill]"));
    private final PaneChoice panes;
    private final TimelineView timeline;
    private final Inspector inspector;
    private boolean inspectorChosen;

    TimelineAndInspector(ViewContext context) {
        recording = context.recording();
        panes = new PaneChoice(recording);
        timeline = new TimelineView(recording, context.viewport(), panes::shown);
        inspector = new Inspector(context);
        panel.add(timeline, "wmin 0, hmin 0");
        panel.add(new JSeparator(SwingConstants.VERTICAL), "w 1!");
        panel.add(inspector, "w min(" + INSPECTOR_WIDTH + ", 37%)!, hmin 0");
        panel.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                panes.setHeight(UIScale.unscale(panel.getHeight()));
                timeline.viewChanged();
                if (!inspectorChosen) {
                    showInspector(panel.getWidth() >= UIScale.scale(ROOM_FOR_INSPECTOR));
                }
            }
        });
        ChartKeys.bind(timeline, context.window().actions(), context.viewport());
        if (recording.spec().flatMap(RunSpec::program).isPresent()) {
            inspector.suggest(Inspector.Kind.OUTPUT);
        }
        ActionBindings bindings = context.bindings();
        panes.bindTo(bindings, timeline::viewChanged);
        bindings.bind(ActionId.NEXT_VIEW, () -> ActionState.when(inspector.isVisible(), inspector::next));
        bindings.bind(
                ActionId.INSPECTOR,
                () -> ActionState.toggle(inspector.isVisible(), () -> {
                    inspectorChosen = true;
                    showInspector(!inspector.isVisible());
                }));
    }

    PaneChoice panes() {
        return panes;
    }

    /** Brings to the front what is most worth reading about the way the run ended. */
    void runEnded(Ending ending, boolean isLesson) {
        if (isLesson && ending.outcome() != Outcome.FAILED_TO_START) {
            inspector.suggest(Inspector.Kind.FINDINGS);
        } else if (recording.has(Data.WORK)) {
            inspector.suggest(
                    ending.outcome().isFailure() && !ending.errorOutput().isEmpty()
                            ? Inspector.Kind.OUTPUT
                            : Inspector.Kind.RESULTS);
        }
    }

    /** For a JVM that never started: there is nothing to chart, and what it printed needs the room. */
    void showOnlyOutput() {
        inspector.suggest(Inspector.Kind.OUTPUT);
        inspectorChosen = true;
        showInspector(true);
        boolean hadFocus = timeline.isFocusOwner();
        panel.removeAll();
        panel.add(inspector, "wmin 0, hmin 0");
        if (hadFocus) {
            focus();
        }
    }

    private void showInspector(boolean visible) {
        inspector.setVisible(visible);
        inspector.refresh(true);
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        inspector.refresh(true);
    }

    @Override
    public void dataChanged() {
        timeline.dataChanged();
        inspector.refresh(false);
    }

    @Override
    public void viewportChanged() {
        timeline.viewChanged();
        inspector.refresh(false);
    }

    @Override
    public void focus() {
        (timeline.getParent() == null ? inspector : timeline).requestFocusInWindow();
    }
}
