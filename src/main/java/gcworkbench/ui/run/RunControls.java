package gcworkbench.ui.run;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.chart.Pane;
import gcworkbench.model.Recording;
import gcworkbench.run.LiveRun;
import gcworkbench.ui.kit.Offer;
import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.kit.Verbs;
import gcworkbench.ui.kit.Widgets;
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
final class RunControls extends JPanel {
    static final String NEEDS_WORKLOAD = "This needs the workload's help, which your own program does not give.";

    private final @Nullable LiveRun run;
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

    RunControls(Verbs verbs, Recording recording, @Nullable LiveRun run, Runnable onLosingFocus) {
        super(Widgets.layout("insets 0, wrap, gap 0 6", "[grow, fill]", ""));
        this.run = run;
        this.onLosingFocus = onLosingFocus;
        speed = run == null ? null : new SpeedControl(run);
        liveFields = run == null ? null : new LiveFields(run, onLosingFocus);
        pause = Widgets.styled(verbs.button(Verb.PAUSE), isProgram() ? "" : "primary");
        resume = Widgets.styled(verbs.button(Verb.CONTINUE), "primary");
        again = Widgets.styled(verbs.button(Verb.RUN_AGAIN), "primary");
        collect = verbs.button(Verb.COLLECT);
        adjust = verbs.button(Verb.ADJUST);
        again.setVisible(recording.run().isPresent());
        steering.add(resume, "w 112::");
        steering.add(pause, isProgram() ? "" : "w 112::");
        steering.add(verbs.button(Verb.NEXT_GC));
        steering.add(verbs.button(Verb.STOP));
        if (speed != null) {
            steering.add(speed, "gapleft 8, wmin 0");
        }
        JButton copy = verbs.button(Verb.COPY_CHART);
        JButton panes = verbs.menuButton(
                "Charts",
                "unfolded",
                true,
                Arrays.stream(Pane.values()).map(Verb::of).toList());
        panes.setName("Panes");
        JButton export = verbs.menuButton(
                "Export",
                "export",
                false,
                List.of(
                        Verb.EXPORT_IMAGE,
                        Verb.COPY_SUMMARY,
                        Verb.EXPORT_SAMPLES,
                        Verb.EXPORT_EVENTS,
                        Verb.SAVE,
                        Verb.BUG_REPORT));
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
        input.addActionListener(event -> verbs.perform(Verb.CONTINUE));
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

    boolean isLive() {
        return run != null && run.recording().ending().isEmpty();
    }

    private boolean isHeld() {
        return run != null && run.recording().activity().currentHold().isPresent();
    }

    Optional<String> speedText() {
        return Optional.ofNullable(speed)
                .filter(any -> isLive() && !isProgram())
                .map(SpeedControl::text);
    }

    void setPresenting(boolean presenting) {
        bar.setVisible(!presenting);
    }

    void refresh() {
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

    Offer offer(Verb verb) {
        if (run == null || speed == null || liveFields == null || !isLive()) {
            return Offer.NONE;
        } else if (verb == Verb.STOP) {
            return Offer.of(run::stop);
        } else if (run.isStopping()) {
            return Offer.NONE;
        }
        return switch (verb) {
            case PAUSE -> withWorkload(Offer.when(!isHeld(), run::pause));
            case CONTINUE -> isProgram() ? Offer.of(() -> send(run)) : Offer.when(isHeld(), run::resume);
            case NEXT_GC ->
                withWorkload(collects(run) ? Offer.of(run::nextCollection) : Offer.refused("Epsilon never collects."));
            case FASTER -> withWorkload(Offer.of(() -> speed.step(1)));
            case SLOWER -> withWorkload(Offer.of(() -> speed.step(-1)));
            case ADJUST -> Offer.when(!liveFields.isEmpty(), liveFields::toggle);
            case COLLECT ->
                collects(run) && !run.recording().jvm().isOn("DisableExplicitGC")
                        ? Offer.of(run::collect)
                        : Offer.refused("This JVM ignores System.gc().");
            default -> Offer.NONE;
        };
    }

    private static boolean collects(LiveRun live) {
        return !live.recording().jvm().collector().equals(Optional.of(Collector.EPSILON.id()));
    }

    private Offer withWorkload(Offer offer) {
        return isProgram() ? Offer.refused(NEEDS_WORKLOAD) : offer;
    }

    private void send(LiveRun live) {
        live.type(input.getText());
        input.setText("");
    }
}
