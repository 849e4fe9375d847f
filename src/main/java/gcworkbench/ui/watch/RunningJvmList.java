package gcworkbench.ui.watch;

import gcworkbench.jvm.watch.local.RunningJvm;
import gcworkbench.jvm.watch.local.RunningJvms;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.setup.Jdk;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Widgets;
import java.awt.event.HierarchyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** This user's running JVMs as cards, which are kept up to date for as long as they are on the screen. */
public final class RunningJvmList extends JPanel {
    private static final int REFRESH_MILLIS = 1500;

    private final RunningJvms jvms = new RunningJvms();
    private final LongConsumer onChosen;
    private final Timer timer = new Timer(REFRESH_MILLIS, event -> refresh());
    private @Nullable List<RunningJvm> shown;

    /** The consumer is given the pid of the card that was pressed. */
    public RunningJvmList(int columns, LongConsumer onChosen) {
        super(Widgets.layout("insets 0, gap 10, wrap " + columns, "[grow, fill, sg]".repeat(columns), ""));
        this.onChosen = onChosen;
        setOpaque(false);
        Widgets.named(this, "Running JVMs");
        add(Widgets.label("Looking for JVMs…", "muted"), "span");
        timer.setRepeats(false);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                refresh();
            }
        });
    }

    private void refresh() {
        if (isShowing()) {
            Background.run(jvms::list, this::show, failure -> timer.restart());
        }
    }

    private void show(List<RunningJvm> running) {
        timer.restart();
        if (running.equals(shown)) {
            return;
        }
        shown = running;
        removeAll();
        if (running.isEmpty()) {
            add(
                    Widgets.label("None of your JVMs is running. One that you start appears here.", "muted"),
                    "span, wmin 0");
        }
        running.forEach(jvm -> add(card(jvm), "wmin 0"));
        revalidate();
        repaint();
    }

    private JButton card(RunningJvm jvm) {
        JButton card = Widgets.named(Widgets.styled(new JButton(), "card"), "Watch process " + jvm.pid());
        card.setLayout(Widgets.layout("insets 8 14 8 14, wrap, gap 0 2", "[grow, fill]", ""));
        card.add(Widgets.label(jvm.shortName(), "strong"), "wmin 0");
        String facts = Stream.of(
                        Optional.of("pid " + jvm.pid()),
                        jvm.version().map(version -> "JDK " + Jdk.featureOf(version)),
                        jvm.collector().map(CollectorKind::label))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" · "));
        card.add(Widgets.label(facts, "small muted"), "wmin 0");
        card.setToolTipText(Widgets.literal("Watch " + jvm.main()));
        card.getAccessibleContext().setAccessibleDescription(jvm.main() + ", " + facts);
        card.addActionListener(event -> onChosen.accept(jvm.pid()));
        return card;
    }
}
