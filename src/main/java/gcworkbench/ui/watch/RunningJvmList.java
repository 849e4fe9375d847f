package gcworkbench.ui.watch;

import gcworkbench.jvm.watch.local.RunningJvm;
import gcworkbench.jvm.watch.local.RunningJvms;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.setup.Jdk;
import gcworkbench.ui.page.Watches;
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
    private final int mostCards;
    private final LongConsumer onChosen;
    private final Runnable onMore;
    private final Timer timer = new Timer(REFRESH_MILLIS, event -> refresh());
    private @Nullable List<RunningJvm> shown;

    /** One row of a fixed height, so that what stands below it does not move under the pointer as JVMs come and go. */
    public static RunningJvmList row(Watches watches) {
        return new RunningJvmList(4, 4, watches::watch, watches::chooseLocal);
    }

    /** The consumer is given the pid of the card that was pressed. */
    static RunningJvmList all(LongConsumer onChosen) {
        return new RunningJvmList(3, Integer.MAX_VALUE, onChosen, () -> {});
    }

    private RunningJvmList(int columns, int mostCards, LongConsumer onChosen, Runnable onMore) {
        super(Widgets.layout(
                "insets 0, gap 10, wrap " + columns, "[0:0, grow, fill, sg]".repeat(columns), "[56::, fill]"));
        this.mostCards = mostCards;
        this.onChosen = onChosen;
        this.onMore = onMore;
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
        int cards = running.size() > mostCards ? mostCards - 1 : running.size();
        running.subList(0, cards).forEach(jvm -> add(card(jvm), "wmin 0"));
        if (cards < running.size()) {
            add(Widgets.styled(Widgets.button(running.size() - cards + " more…", onMore), "card"), "wmin 0");
        }
        revalidate();
        repaint();
    }

    private JButton card(RunningJvm jvm) {
        JButton card = Widgets.named(Widgets.styled(new JButton(), "card"), "Watch process " + jvm.pid());
        card.setLayout(Widgets.layout("insets 6 14 6 14, wrap, gap 0 2, aligny center", "[grow, fill]", ""));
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
