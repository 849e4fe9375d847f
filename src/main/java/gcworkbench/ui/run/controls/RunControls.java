package gcworkbench.ui.run.controls;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.WorkloadControls;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.action.Actions;
import gcworkbench.ui.run.allocations.AllocationActions;
import gcworkbench.ui.run.dump.DumpActions;
import gcworkbench.ui.run.timeline.PaneChoice;
import gcworkbench.ui.widgets.Widgets;
import java.awt.KeyboardFocusManager;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The buttons above a run, and the actions that steer its JVM. */
public final class RunControls extends JPanel {
    private static final String NEEDS_WORKLOAD =
            "This needs the workload's help, which your own program does not give.";

    private final @Nullable LiveJvm run;
    private final Runnable onLosingFocus;
    private final JPanel bar = Widgets.panel("insets 0, gap 6", "");
    private final JPanel steering = Widgets.panel("insets 0, gap 6", "");
    private final JButton pause;
    private final JButton resume;
    private final JButton again;
    private final JButton collect;
    private final JButton dump;
    private final JButton adjust;
    private final JButton recordAllocations;
    private final JButton stopAllocations;
    private final JTextField input = Widgets.named(new JTextField(), "Standard input");
    private final Map<JButton, String> shortenable = new LinkedHashMap<>();
    private final Optional<WorkloadControls> controls;
    private final Optional<Consumer<String>> standardInput;
    private final Optional<SpeedControl> speed;
    private final Optional<LiveFields> liveFields;

    public RunControls(Actions actions, Recording recording, @Nullable LiveJvm run, Runnable onLosingFocus) {
        super(Widgets.layout("insets 0, wrap, gap 0 6", "[grow, fill]", ""));
        this.run = run;
        this.onLosingFocus = onLosingFocus;
        controls = Optional.ofNullable(run).flatMap(LiveJvm::controls);
        standardInput = Optional.ofNullable(run).flatMap(LiveJvm::standardInput);
        speed = controls.map(workload -> new SpeedControl(recording.spec().orElseThrow(), workload));
        liveFields = controls.map(workload -> new LiveFields(recording.spec().orElseThrow(), workload, onLosingFocus))
                .filter(fields -> !fields.isEmpty());
        pause = Widgets.styled(actions.button(ActionId.PAUSE), takesInput() ? "" : "primary");
        resume = Widgets.styled(actions.button(ActionId.CONTINUE), "primary");
        again = actions.button(ActionId.RUN_AGAIN);
        collect = actions.button(ActionId.COLLECT);
        dump = actions.button(DumpActions.DUMP);
        adjust = actions.button(ActionId.ADJUST);
        recordAllocations = actions.button(AllocationActions.RECORD);
        stopAllocations = actions.button(AllocationActions.STOP);
        stopAllocations.addPropertyChangeListener("enabled", event -> refresh());
        again.setVisible(recording.spec().isPresent());
        if (recording.info().watch().isPresent()) {
            steering.add(actions.button(ActionId.DETACH));
        } else {
            steering.add(resume, "w 112::");
            steering.add(pause, takesInput() ? "" : "w 112::");
            steering.add(actions.button(ActionId.NEXT_GC));
            steering.add(actions.button(ActionId.STOP));
        }
        speed.ifPresent(slider -> steering.add(slider, "gapleft 8, wmin 0"));
        JButton copy = actions.button(ActionId.COPY_CHART);
        JButton panes = actions.menuButton(
                "Charts",
                "unfolded",
                Stream.concat(PaneChoice.actionIds().stream(), Stream.of(ActionId.UPTIME))
                        .toList());
        panes.setName("Panes");
        JButton export = actions.menuButton(
                "Export",
                "export",
                List.of(
                        ActionId.EXPORT_IMAGE,
                        ActionId.COPY_SUMMARY,
                        ActionId.EXPORT_SAMPLES,
                        ActionId.EXPORT_EVENTS,
                        AllocationActions.EXPORT_STACKS,
                        ActionId.SAVE,
                        ActionId.BUG_REPORT));
        bar.add(steering, "wmin 0");
        bar.add(again);
        panes.setVisible(!recording.isOnlyADump());
        if (run == null && !recording.isOnlyADump()) {
            bar.add(actions.button(ActionId.GO_TO_TIME));
        }
        bar.add(Box.createGlue(), "pushx, wmin 0");
        Stream.of(adjust, collect, recordAllocations, stopAllocations, dump, panes, copy, export)
                .forEach(bar::add);
        Stream.of(copy, export, adjust, panes, recordAllocations, stopAllocations, dump, collect)
                .forEach(button -> shortenable.put(button, button.getText()));
        add(bar, "wmin 0");
        liveFields.ifPresent(fields -> add(fields, "wmin 0"));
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

    /** For what chooses the part of a file that is shown. */
    public void addLeading(JComponent control) {
        bar.add(control, "wmin 90", 0);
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

    private boolean takesInput() {
        return standardInput.isPresent();
    }

    public boolean isLive() {
        return run != null && run.recording().ending().isEmpty();
    }

    private boolean isHeld() {
        return run != null && run.recording().workload().currentHold().isPresent();
    }

    public Optional<String> speedText() {
        return speed.filter(any -> isLive()).map(SpeedControl::text);
    }

    public void setPresenting(boolean presenting) {
        bar.setVisible(!presenting);
    }

    public void refresh() {
        boolean live = isLive();
        boolean hadFocus = pause.isFocusOwner() || resume.isFocusOwner();
        again.setVisible(!live
                && (run == null ? again.isVisible() : run.recording().spec().isPresent()));
        // Hiding the focused control would hand the focus to the form, where the next key could change the scenario.
        if (!live
                && isAncestorOf(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())) {
            onLosingFocus.run();
        }
        steering.setVisible(live);
        resume.setVisible(isHeld() || takesInput());
        pause.setVisible(!isHeld());
        collect.setVisible(live);
        stopAllocations.setVisible(live && stopAllocations.isEnabled());
        recordAllocations.setVisible(live && !stopAllocations.isEnabled());
        dump.setVisible(live);
        input.setVisible(live && takesInput());
        adjust.setVisible(live && liveFields.isPresent());
        liveFields.filter(any -> !live).ifPresent(fields -> fields.setVisible(false));
        if (hadFocus && live && !takesInput()) {
            (isHeld() ? resume : pause).requestFocusInWindow();
        }
        shorten();
    }

    public void bindTo(ActionBindings bindings) {
        if (run == null) {
            return;
        }
        LiveJvm jvm = run;
        bindings.bind(ActionId.STOP, () -> ActionState.when(isLive(), jvm::stop));
        bindings.bind(
                ActionId.DETACH,
                () -> ActionState.when(
                        isLive() && jvm.recording().info().watch().isPresent(), jvm::stop));
        bindings.bind(
                ActionId.PAUSE,
                () -> whileRunning(withWorkload(workload -> ActionState.when(!isHeld(), workload::pause))));
        bindings.bind(
                ActionId.CONTINUE,
                () -> whileRunning(standardInput
                        .map(program -> ActionState.of(() -> send(program)))
                        .orElseGet(() -> withWorkload(workload -> ActionState.when(isHeld(), workload::resume)))));
        bindings.bind(
                ActionId.NEXT_GC,
                () -> whileRunning(withWorkload(workload -> collects(jvm)
                        ? ActionState.of(workload::nextCollection)
                        : ActionState.refused("Epsilon never collects."))));
        bindings.bind(
                ActionId.FASTER,
                () -> whileRunning(withWorkload(
                        any -> ActionState.of(() -> speed.orElseThrow().step(1)))));
        bindings.bind(
                ActionId.SLOWER,
                () -> whileRunning(withWorkload(
                        any -> ActionState.of(() -> speed.orElseThrow().step(-1)))));
        bindings.bind(
                ActionId.ADJUST,
                () -> whileRunning(
                        liveFields.map(fields -> ActionState.of(fields::toggle)).orElse(ActionState.NONE)));
        bindings.bind(
                ActionId.COLLECT,
                () -> whileRunning(jvm.diagnostics()
                        // Only a scenario collects by System.gc().
                        .filter(any -> collects(jvm)
                                && (controls.isEmpty() || !jvm.recording().jvm().isOn("DisableExplicitGC")))
                        .map(diagnostics -> ActionState.of(diagnostics::collect))
                        .orElse(ActionState.refused(
                                jvm.diagnostics().isEmpty()
                                        ? "This JVM takes no commands."
                                        : "This JVM ignores System.gc()."))));
    }

    private ActionState whileRunning(ActionState state) {
        return run != null && isLive() && !run.isStopping() ? state : ActionState.NONE;
    }

    private static boolean collects(LiveJvm live) {
        return !live.recording().jvm().uses(CollectorKind.EPSILON);
    }

    private ActionState withWorkload(Function<WorkloadControls, ActionState> state) {
        return controls.map(state).orElse(ActionState.refused(NEEDS_WORKLOAD));
    }

    private void send(Consumer<String> program) {
        program.accept(input.getText());
        input.setText("");
    }
}
