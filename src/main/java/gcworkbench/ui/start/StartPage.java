package gcworkbench.ui.start;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.store.HistoryEntry;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.watch.RunningJvmList;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Description;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** What shows while no run is open: the scenarios as cards, and the latest runs. */
public final class StartPage implements Page {
    private static final int RECENT_RUNS = 5;

    private final WindowContext context;
    private final JPanel recent = Widgets.panel("insets 0, wrap 4, gap 20 2", "");
    private final JPanel panel = Widgets.panel("insets 18 28 20 28, wrap, gap 0 6", "[grow, fill]");
    private final JScrollPane pane = Widgets.scrolling(panel);

    public StartPage(WindowContext context) {
        this.context = context;
        // A window that opens with a run or a file never shows this page, and need not wait for it.
        panel.addHierarchyListener(event -> {
            if (panel.isDisplayable() && panel.getComponentCount() == 0) {
                build();
            }
        });
    }

    private void build() {
        panel.add(new Paragraph("See what the garbage collector does", "title"), "split 3, pushx");
        panel.add(context.actions().button(ActionId.OPEN), "growx 0");
        panel.add(context.actions().button(ActionId.HISTORY), "growx 0, gapleft 6");
        panel.add(new Paragraph(
                "Watch a JVM that is running, or pick a scenario and press Run. Or drop a GC log, a saved run, a jar or a .java file on this window.",
                "muted"));
        panel.add(Widgets.label("WATCH A RUNNING JVM", "section"), "gaptop 10, split 2, pushx");
        panel.add(Widgets.styled(context.actions().button(ActionId.WATCH_REMOTE), "link"), "gaptop 10, growx 0");
        panel.add(RunningJvmList.row(context.runs().watches()), "wmin 0");
        List<Description> all = Catalogue.descriptions();
        addGroup(
                "LESSONS",
                all.stream()
                        .filter(about -> about.origin().isEmpty() && !about.equals(Catalogue.PROGRAM))
                        .toList());
        addGroup(
                "STRESS PROGRAMS, AND YOUR OWN",
                all.stream()
                        .filter(about -> !about.origin().isEmpty() || about.equals(Catalogue.PROGRAM))
                        .toList());
        panel.add(recent, "wmin 0");
    }

    private void addGroup(String heading, List<Description> scenarios) {
        JPanel cards = Widgets.panel("insets 0, wrap 3, gap 10", "[grow, fill, sg][grow, fill, sg][grow, fill, sg]");
        for (Description about : scenarios) {
            JButton card = Widgets.named(Widgets.styled(new JButton(), "card"), about.title());
            card.setLayout(Widgets.layout("insets 10 14 10 14, wrap, gap 0 3", "[grow, fill]", ""));
            card.add(new Paragraph(about.title(), "strong"));
            card.add(new Paragraph(about.does(), "small muted"));
            card.addActionListener(event -> context.runs().choose(about.id()));
            cards.add(card, "growy, wmin 0");
        }
        panel.add(Widgets.label(heading, "section"), "gaptop 10");
        panel.add(cards, "wmin 0");
    }

    @Override
    public void shown() {
        Background.run(
                () -> context.workbench().runStore().list(RECENT_RUNS),
                this::showRecent,
                failure -> showRecent(List.of()));
    }

    private void showRecent(List<HistoryEntry> entries) {
        recent.removeAll();
        if (!entries.isEmpty()) {
            recent.add(Widgets.label("RECENT", "section"), "span, gaptop 10");
        }
        for (HistoryEntry entry : entries) {
            EntryText words = EntryText.of(entry);
            recent.add(
                    Widgets.styled(
                            Widgets.button(words.name(), () -> context.pages().open(List.of(entry.folder()))), "link"),
                    "wmax 300");
            Stream.of(words.jvm(), words.state(), words.date())
                    .forEach(text -> recent.add(Widgets.label(text, "muted"), "wmin 0"));
        }
        recent.revalidate();
        recent.repaint();
    }

    @Override
    public JComponent component() {
        return pane;
    }

    @Override
    public String title() {
        return "Scenarios";
    }

    @Override
    public boolean goesWithForm() {
        return true;
    }
}
