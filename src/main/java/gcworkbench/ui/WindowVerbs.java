package gcworkbench.ui;

import gcworkbench.analysis.Comparison;
import gcworkbench.model.Recording;
import gcworkbench.model.RunSpec;
import gcworkbench.run.Draft;
import gcworkbench.run.RunLine;
import gcworkbench.ui.compare.CompareDialog;
import gcworkbench.ui.compare.ComparisonPage;
import gcworkbench.ui.form.ScenarioForm;
import gcworkbench.ui.kit.Appearance;
import gcworkbench.ui.kit.Background;
import gcworkbench.ui.kit.Dialogs;
import gcworkbench.ui.kit.Offer;
import gcworkbench.ui.kit.Page;
import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.kit.Widgets;
import gcworkbench.ui.start.HistoryPage;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JFileChooser;

/** The verbs that belong to the window as a whole. The rest go to the page in front. */
final class WindowVerbs {
    private final MainWindow window;
    private final ScenarioForm form;
    private final Tabs tabs;
    private final Presenter presenter;
    private final JdkList jdks;
    private final Map<String, Map<String, String>> comparedByScenario = new HashMap<>();

    WindowVerbs(MainWindow window, ScenarioForm form, Tabs tabs, Presenter presenter, JdkList jdks) {
        this.jdks = jdks;
        this.window = window;
        this.form = form;
        this.tabs = tabs;
        this.presenter = presenter;
    }

    Offer offer(Verb verb) {
        return switch (verb) {
            case START_PAGE -> Offer.of(tabs::showStart);
            case OPEN ->
                Offer.of(() -> window.open(Dialogs.chooseToOpen(
                        window.frame(), "Open a saved run or GC logs", JFileChooser.FILES_ONLY, true)));
            case HISTORY ->
                Offer.of(() -> tabs.add(tabs.all().stream()
                        .filter(HistoryPage.class::isInstance)
                        .findFirst()
                        .orElseGet(() -> new HistoryPage(window))));
            case CLOSE -> Offer.when(!tabs.hasOnlyStart(), () -> window.close(tabs.current()));
            case QUIT -> Offer.of(window::quit);
            case RUN -> unlessMeasuring(withSpec(window::start));
            case RUN_AGAIN, RUN_CURE -> unlessMeasuring(tabs.current().offer(verb));
            case COMPARE ->
                tabs.all().stream().anyMatch(Page::isBusy)
                        ? Offer.refused("Stop what is running first: it would disturb the measurements.")
                        : withSpec(spec -> new CompareDialog(
                                        window,
                                        form.draft(),
                                        comparedByScenario.computeIfAbsent(spec.scenario(), id -> new HashMap<>()))
                                .show());
            case COMPARE_OPEN ->
                openRecordings().size() < 2
                        ? Offer.refused("Open two or more runs or GC logs.")
                        : Offer.of(this::compareOpen);
            case COPY_LINE ->
                withSpec(spec -> {
                    Widgets.copy(RunLine.write(spec));
                    window.tell("Copied: " + RunLine.write(spec));
                });
            case PASTE_LINE -> Offer.of(this::pasteLine);
            case ADD_JDK ->
                Offer.of(() -> jdks.addByHand(added -> form.fill(form.draft().with(Draft.JDK, added.home()))));
            case FORM -> Offer.toggle(form.isVisible(), () -> window.showForm(!form.isVisible()));
            case NEXT_TAB -> Offer.of(() -> tabs.step(1));
            case PREVIOUS_TAB -> Offer.of(() -> tabs.step(-1));
            case DARK -> Offer.toggle(Appearance.isDark(), () -> Appearance.setDark(!Appearance.isDark()));
            case LARGER -> Offer.of(() -> Appearance.stepZoom(1));
            case SMALLER -> Offer.of(() -> Appearance.stepZoom(-1));
            case PRESENT -> Offer.toggle(presenter.isOn(), presenter::toggle);
            case ABOUT -> Offer.of(() -> AboutDialog.show(window.frame()));
            default -> tabs.current().offer(verb);
        };
    }

    private Offer withSpec(Consumer<RunSpec> action) {
        return form.spec()
                .map(spec -> Offer.of(() -> action.accept(spec)))
                .orElseGet(() -> Offer.refused(form.problem()));
    }

    private Offer unlessMeasuring(Offer offer) {
        boolean measuring = tabs.all().stream().anyMatch(page -> page instanceof ComparisonPage && page.isBusy());
        return measuring ? Offer.refused("An experiment is running, and another JVM would disturb it.") : offer;
    }

    private List<Recording> openRecordings() {
        return tabs.all().stream().flatMap(page -> page.recording().stream()).toList();
    }

    private void compareOpen() {
        List<Recording> recordings = openRecordings();
        Background.run(
                () -> Comparison.of(recordings),
                comparison -> window.show(ComparisonPage.of(window, "Comparison", comparison)),
                window::complain);
    }

    private void pasteLine() {
        Background.run(
                () -> {
                    try {
                        return (String)
                                Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
                    } catch (UnsupportedFlavorException e) {
                        return "";
                    }
                },
                line -> {
                    window.showForm(true);
                    form.paste(line);
                },
                window::complain);
    }
}
