package gcworkbench.ui;

import gcworkbench.model.Recording;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunLine;
import gcworkbench.ui.action.ActionBindings;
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

/** The actions that belong to the window as a whole. The rest go to the page in front. */
final class WindowActions {
    private final MainWindow window;
    private final ScenarioForm form;
    private final Tabs tabs;
    private final PresentationMode presentation;
    private final JdkList jdks;
    private final Map<String, Map<String, String>> comparedByScenario = new HashMap<>();

    WindowActions(MainWindow window, PresentationMode presentation, JdkList jdks) {
        this.window = window;
        this.presentation = presentation;
        this.jdks = jdks;
        form = window.form();
        tabs = window.pages().tabs();
    }

    void bindTo(ActionBindings bindings) {
        bindFileMenu(bindings);
        bindRunMenu(bindings);
        bindViewMenu(bindings);
        bindings.always(ActionId.ERROR_LOG, () -> ErrorLogDialog.show(window));
        bindings.always(ActionId.ABOUT, () -> AboutDialog.show(window.frame()));
    }

    private void bindFileMenu(ActionBindings bindings) {
        bindings.always(ActionId.START_PAGE, tabs::showStart);
        bindings.always(ActionId.WATCH, () -> window.runs().watches().chooseLocal());
        bindings.always(ActionId.WATCH_REMOTE, () -> window.runs().watches().chooseRemote());
        bindings.always(
                ActionId.OPEN,
                () -> window.pages()
                        .open(Dialogs.chooseToOpen(
                                window.frame(),
                                "Open a saved run, GC logs, a JFR file or a heap dump",
                                JFileChooser.FILES_AND_DIRECTORIES,
                                true)));
        bindings.always(
                ActionId.HISTORY,
                () -> tabs.add(tabs.all().stream()
                        .filter(HistoryPage.class::isInstance)
                        .findFirst()
                        .orElseGet(() -> new HistoryPage(window))));
        bindings.bind(
                ActionId.CLOSE,
                () -> ActionState.when(
                        !tabs.hasOnlyStart(), () -> window.pages().close(tabs.current())));
        bindings.always(ActionId.QUIT, window::quit);
    }

    private void bindRunMenu(ActionBindings bindings) {
        bindings.bind(ActionId.RUN, () -> unlessMeasuring(withSpec(window.runs()::start)));
        for (ActionId id : List.of(ActionId.RUN_AGAIN, ActionId.RUN_CURE)) {
            bindings.bind(id, () -> unlessMeasuring(tabs.current().bindings().stateOf(id)));
        }
        bindings.bind(
                ActionId.COMPARE,
                () -> tabs.all().stream().anyMatch(Page::isBusy)
                        ? ActionState.refused("Stop what is running first: it would disturb the measurements.")
                        : withSpec(this::compare));
        bindings.bind(
                ActionId.COMPARE_OPEN,
                () -> openRecordings().size() < 2
                        ? ActionState.refused("Open two or more runs or GC logs.")
                        : ActionState.of(this::compareOpen));
        bindings.bind(
                ActionId.COPY_LINE,
                () -> withSpec(spec -> {
                    Widgets.copy(RunLine.write(spec));
                    window.messages().showStatus("Copied: " + RunLine.write(spec));
                }));
        bindings.always(ActionId.PASTE, this::paste);
        bindings.always(
                ActionId.ADD_JDK,
                () -> jdks.addByHand(added -> form.fill(form.runInput().with(RunInput.JDK, added.home()))));
    }

    private void bindViewMenu(ActionBindings bindings) {
        bindings.bind(
                ActionId.FORM, () -> ActionState.toggle(form.isVisible(), () -> window.showForm(!form.isVisible())));
        bindings.always(ActionId.NEXT_TAB, () -> tabs.step(1));
        bindings.always(ActionId.PREVIOUS_TAB, () -> tabs.step(-1));
        bindings.bind(
                ActionId.DARK,
                () -> ActionState.toggle(Appearance.isDark(), () -> Appearance.setDark(!Appearance.isDark())));
        bindings.bind(
                ActionId.UPTIME,
                () -> ActionState.toggle(Appearance.showsUptime(), () -> {
                    Appearance.setShowsUptime(!Appearance.showsUptime());
                    tabs.current().shown();
                }));
        bindings.always(ActionId.LARGER, () -> Appearance.stepZoom(1));
        bindings.always(ActionId.SMALLER, () -> Appearance.stepZoom(-1));
        bindings.bind(ActionId.PRESENT, () -> ActionState.toggle(presentation.isOn(), presentation::toggle));
    }

    private void compare(RunSpec spec) {
        new CompareDialog(
                        window,
                        form.runInput(),
                        comparedByScenario.computeIfAbsent(spec.scenario(), id -> new HashMap<>()))
                .show();
    }

    private ActionState withSpec(Consumer<RunSpec> action) {
        return form.spec()
                .map(spec -> ActionState.of(() -> action.accept(spec)))
                .orElseGet(() -> ActionState.refused(form.problem()));
    }

    private ActionState unlessMeasuring(ActionState stateOf) {
        boolean measuring = window.pages().isMeasuring();
        return measuring ? ActionState.refused("An experiment is running, and another JVM would disturb it.") : stateOf;
    }

    private List<Recording> openRecordings() {
        return tabs.all().stream().flatMap(page -> page.recording().stream()).toList();
    }

    private void compareOpen() {
        window.pages().show(ComparisonPage.ofTabs(window, tabs.all()));
    }

    private void paste() {
        Background.run(
                () -> {
                    try {
                        return (String)
                                Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
                    } catch (UnsupportedFlavorException e) {
                        return "";
                    }
                },
                this::takePasted,
                window.messages()::showError);
    }

    private void takePasted(String text) {
        if (text.isBlank()) {
            window.messages().showError("The clipboard holds no text.");
        } else if (RunLine.looksLikeOne(text)) {
            window.showForm(true);
            form.paste(text);
        } else {
            window.pages().openText(text);
        }
    }
}
