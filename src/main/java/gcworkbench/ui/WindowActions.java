package gcworkbench.ui;

import gcworkbench.experiment.Comparison;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.compare.CompareDialog;
import gcworkbench.ui.compare.ComparisonPage;
import gcworkbench.ui.form.ScenarioForm;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.start.HistoryPage;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JFileChooser;

/** The verbs that belong to the window as a whole. The rest go to the page in front. */
final class WindowActions {
    private final MainWindow window;
    private final ScenarioForm form;
    private final Tabs tabs;
    private final PresentationMode presentation;
    private final JdkList jdks;
    private final Map<String, Map<String, String>> comparedByScenario = new HashMap<>();

    WindowActions(MainWindow window, ScenarioForm form, Tabs tabs, PresentationMode presentation, JdkList jdks) {
        this.jdks = jdks;
        this.window = window;
        this.form = form;
        this.tabs = tabs;
        this.presentation = presentation;
    }

    ActionState stateOf(ActionId actionId) {
        return switch (actionId) {
            case START_PAGE -> ActionState.of(tabs::showStart);
            case OPEN ->
                ActionState.of(() -> window.open(Dialogs.chooseToOpen(
                        window.frame(), "Open a saved run or GC logs", JFileChooser.FILES_ONLY, true)));
            case HISTORY ->
                ActionState.of(() -> tabs.add(tabs.all().stream()
                        .filter(HistoryPage.class::isInstance)
                        .findFirst()
                        .orElseGet(() -> new HistoryPage(window))));
            case CLOSE -> ActionState.when(!tabs.hasOnlyStart(), () -> window.close(tabs.current()));
            case QUIT -> ActionState.of(window::quit);
            case RUN -> unlessMeasuring(withSpec(window::start));
            case RUN_AGAIN, RUN_CURE -> unlessMeasuring(tabs.current().stateOf(actionId));
            case COMPARE ->
                tabs.all().stream().anyMatch(Page::isBusy)
                        ? ActionState.refused("Stop what is running first: it would disturb the measurements.")
                        : withSpec(spec -> new CompareDialog(
                                        window,
                                        form.runInput(),
                                        comparedByScenario.computeIfAbsent(spec.scenario(), id -> new HashMap<>()))
                                .show());
            case COMPARE_OPEN ->
                openRecordings().size() < 2
                        ? ActionState.refused("Open two or more runs or GC logs.")
                        : ActionState.of(this::compareOpen);
            case COPY_LINE ->
                withSpec(spec -> {
                    Widgets.copy(RunLine.write(spec));
                    window.showStatus("Copied: " + RunLine.write(spec));
                });
            case PASTE_LINE -> ActionState.of(this::pasteLine);
            case ADD_JDK ->
                ActionState.of(() ->
                        jdks.addByHand(added -> form.fill(form.runInput().with(RunInput.JDK, added.home()))));
            case FORM -> ActionState.toggle(form.isVisible(), () -> window.showForm(!form.isVisible()));
            case NEXT_TAB -> ActionState.of(() -> tabs.step(1));
            case PREVIOUS_TAB -> ActionState.of(() -> tabs.step(-1));
            case DARK -> ActionState.toggle(Appearance.isDark(), () -> Appearance.setDark(!Appearance.isDark()));
            case LARGER -> ActionState.of(() -> Appearance.stepZoom(1));
            case SMALLER -> ActionState.of(() -> Appearance.stepZoom(-1));
            case PRESENT -> ActionState.toggle(presentation.isOn(), presentation::toggle);
            case ABOUT -> ActionState.of(() -> AboutDialog.show(window.frame()));
            default -> tabs.current().stateOf(actionId);
        };
    }

    private ActionState withSpec(Consumer<RunSpec> action) {
        return form.spec()
                .map(spec -> ActionState.of(() -> action.accept(spec)))
                .orElseGet(() -> ActionState.refused(form.problem()));
    }

    private ActionState unlessMeasuring(ActionState stateOf) {
        boolean measuring = tabs.all().stream().anyMatch(page -> page instanceof ComparisonPage && page.isBusy());
        return measuring ? ActionState.refused("An experiment is running, and another JVM would disturb it.") : stateOf;
    }

    private List<Recording> openRecordings() {
        return tabs.all().stream().flatMap(page -> page.recording().stream()).toList();
    }

    private void compareOpen() {
        List<Recording> recordings = openRecordings();
        Background.run(
                () -> Comparison.of(recordings),
                comparison -> window.show(ComparisonPage.of(window, "Comparison", comparison)),
                window::showError);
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
                window::showError);
    }
}
