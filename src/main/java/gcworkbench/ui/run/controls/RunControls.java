package gcworkbench.ui.run.controls;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.chart.timeline.Pane;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Recording;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.action.Actions;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Collector;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The buttons above a run, and the verbs that steer its JVM. */
public final class RunControls extends JPanel {
    static final String NEEDS_WORKLOAD = "This needs the workload's help, which your own program does not give.";

    private final @Nullable LaunchedJvm run;
    private final Runnable onLosingFocus;
    private final JPanel bar = Widgets.panel("insets 0, gap 6", "");
    private final JPanel steering = Widgets.panel("insets 0, gap 6", "");
    private final JButton pause;
    private final JButton resume;
    private final JButton again;
    private final JButton collect;
    private final JButton adjust;
    private final JTextField input = Widgets.named(new JTextField(), "Standard input");
    private final Map<JButton, String> shortenable = new LinkedHashMap<>();
    private final @Nullable SpeedControl speed;
    private final @Nullable LiveFields liveFields;

    public RunControls(Actions actions, Recording recording, @Nullable LaunchedJvm run, Runnable onLosingFocus) {
        super(Widgets.layout("insets 0, wrap, gap 0 6", "[grow, fill]", ""));
        this.run = run;
        this.onLosingFocus = onLosingFocus;
        speed = run == null ? null : new SpeedControl(run);
        liveFields = run == null ? null : new LiveFields(run, onLosingFocus);
        pause = Widgets.styled(actions.button(ActionId.PAUSE), isProgram() ? "" : "primary");
        resume = Widgets.styled(actions.button(ActionId.CONTINUE), "primary");
        again = Widgets.styled(actions.button(ActionId.RUN_AGAIN), "primary");
        collect = actions.button(ActionId.COLLECT);
        adjust = actions.button(ActionId.ADJUST);
        again.setVisible(recording.run().isPresent());
        steering.add(resume, "w 112::");
        steering.add(pause, isProgram() ? "" : "w 112::");
        steering.add(actions.button(ActionId.NEXT_GC));
        steering.add(actions.button(ActionId.STOP));
        if (speed != null) {
            steering.add(speed, "gapleft 8, wmin 0");
        }
        JButton copy = actions.button(ActionId.COPY_CHART);
        JButton panes = actions.menuButton(
                "Charts",
                "unfolded",
                true,
                Arrays.stream(Pane.values()).map(ActionId::of).toList());
        panes.setName("Panes");
        JButton export = actions.menuButton(
                "Export",
                "export",
                false,
                List.of(
                        ActionId.EXPORT_IMAGE,
                        ActionId.COPY_SUMMARY,
                        ActionId.EXPORT_SAMPLES,
                        ActionId.EXPORT_EVENTS,
                        ActionId.SAVE,
                        ActionId.BUG_REPORT));
        bar.add(steering, "wmin 0");
        bar.add(again);
        bar.add(Box.createGlue(), "pushx, wmin 0");
        Stream.of(adjust, collect, panes, copy, export).forEach(bar::add);
        Stream.of(copy, export, adjust, panes, collect).forEach(button -> shortenable.put(button, button.getText()));
        add(bar, "wmin 0");
        if (liveFields != null) {
            add(liveFields, "wmin 0");
        }
        input.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                "A line for the program's standard input. Enter or Continue sends it.");
        input.addActionListener(event -> actions.perform(ActionId.CONTINUE));
        add(input);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                shorten();
            }
        });
    }

    /** Where room is short, the lesser buttons give up their words, one after the other. */
    private void shorten() {
        shortenable.forEach(JButton::setText);
        for (JButton button : shortenable.keySet()) {
            bar.invalidate();
            if (getWidth() > 0 && bar.getPreferredSize().width > getWidth()) {
                button.setText("");
            }
        }
    }

    private boolean isProgram() {
        return run != null && run.spec().program() != null;
    }

    public boolean isLive() {
        return run != null && run.recording().ending().isEmpty();
    }

    private boolean isHeld() {
        return run != null && run.recording().workload().currentHold().isPresent();
    }

    public Optional<String> speedText() {
        return Optional.ofNullable(speed)
                .filter(any -> isLive() && !isProgram())
                .map(SpeedControl::text);
    }

    public void setPresenting(boolean presenting) {
        bar.setVisible(!presenting);
    }

    public void refresh() {
        boolean live = isLive();
        boolean hadFocus = pause.isFocusOwner() || resume.isFocusOwner();
        again.setVisible(!live && (run != null || again.isVisible()));
        // Hiding the focused control would hand the focus to the form, where the next key could change the scenario.
        if (!live
                && isAncestorOf(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())) {
            onLosingFocus.run();
        }
        steering.setVisible(live);
        resume.setVisible(isHeld() || isProgram());
        pause.setVisible(!isHeld());
        collect.setVisible(live);
        input.setVisible(live && isProgram());
        adjust.setVisible(live && liveFields != null && !liveFields.isEmpty());
        if (!live && liveFields != null) {
            liveFields.setVisible(false);
        }
        if (hadFocus && live && !isProgram()) {
            (isHeld() ? resume : pause).requestFocusInWindow();
        }
        shorten();
    }

    public ActionState stateOf(ActionId actionId) {
        if (run == null || speed == null || liveFields == null || !isLive()) {
            return ActionState.NONE;
        } else if (actionId == ActionId.STOP) {
            return ActionState.of(run::stop);
        } else if (run.isStopping()) {
            return ActionState.NONE;
        }
        return switch (actionId) {
            case PAUSE -> withWorkload(ActionState.when(!isHeld(), run::pause));
            case CONTINUE -> isProgram() ? ActionState.of(() -> send(run)) : ActionState.when(isHeld(), run::resume);
            case NEXT_GC ->
                withWorkload(
                        collects(run)
                                ? ActionState.of(run::nextCollection)
                                : ActionState.refused("Epsilon never collects."));
            case FASTER -> withWorkload(ActionState.of(() -> speed.step(1)));
            case SLOWER -> withWorkload(ActionState.of(() -> speed.step(-1)));
            case ADJUST -> ActionState.when(!liveFields.isEmpty(), liveFields::toggle);
            case COLLECT ->
                collects(run) && !run.recording().jvm().isOn("DisableExplicitGC")
                        ? ActionState.of(run::collect)
                        : ActionState.refused("This JVM ignores System.gc().");
            default -> ActionState.NONE;
        };
    }

    private static boolean collects(LaunchedJvm live) {
        return !live.recording().jvm().collector().equals(Optional.of(Collector.EPSILON.id()));
    }

    private ActionState withWorkload(ActionState stateOf) {
        return isProgram() ? ActionState.refused(NEEDS_WORKLOAD) : stateOf;
    }

    private void send(LaunchedJvm live) {
        live.type(input.getText());
        input.setText("");
    }
}
