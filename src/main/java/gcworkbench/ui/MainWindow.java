package gcworkbench.ui;

import com.formdev.flatlaf.extras.FlatSVGUtils;
import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import gcworkbench.plan.RunInput;
import gcworkbench.product.Product;
import gcworkbench.services.Workbench;
import gcworkbench.store.format.StoredWindow;
import gcworkbench.ui.action.ActionBindings;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.action.ActionState;
import gcworkbench.ui.action.Actions;
import gcworkbench.ui.action.KeyRepeatFilter;
import gcworkbench.ui.form.FormMemory;
import gcworkbench.ui.form.ScenarioForm;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.Runs;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Puts the window together: the form on the left, the tabs on the right, menus above and a status bar below. */
public final class MainWindow implements WindowContext {
    /** In a narrower window the form folds away beside a run. */
    private static final int ROOM_FOR_FORM = 1120;

    private final Workbench workbench;
    private final JFrame frame = new JFrame(Product.NAME);
    private final Actions actions = new Actions(this::stateOf);
    private final WindowMessages messages = new WindowMessages();
    private final JdkList jdks = new JdkList(this, () -> form().offerJdks());
    private final Runs runs = new WindowRuns(this, jdks);
    private final PresentationMode presentation = new PresentationMode(frame, this::setPresenting);
    private final ActionBindings bindings = new ActionBindings();
    private final Map<Page, Boolean> formChoices = new WeakHashMap<>();
    private final WindowPages pages;
    private final Tabs tabs;
    private final ScenarioForm form;

    private MainWindow(Workbench workbench, StoredWindow settings, FormMemory memory) {
        this.workbench = workbench;
        Appearance.setShowsUptime(settings.uptime());
        pages = new WindowPages(this);
        tabs = pages.tabs();
        form = new ScenarioForm(this, memory);
        new WindowActions(this, presentation, jdks).bindTo(bindings);

        JPanel right = new JPanel(Widgets.layout("insets 0, gap 0, wrap", "[grow, fill]", ""));
        right.add(messages.errorBanner(), "gap 16 16 10 4, wmin 0");
        right.add(tabs.component(), "grow, push, wmin 0, hmin 0");
        right.add(messages.statusBar(), "wmin 0");
        frame.add(form, BorderLayout.LINE_START);
        frame.add(right);
        right.add(new JSeparator(SwingConstants.VERTICAL), "dock west");
        frame.setJMenuBar(Menus.empty());
        Widgets.onKey(
                frame.getRootPane(),
                JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT,
                SystemInfo.isMacOS ? "meta V" : "ctrl V",
                () -> actions.perform(ActionId.PASTE));

        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }

            @Override
            public void windowDeiconified(WindowEvent event) {
                tabs.current().shown();
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setMinimumSize(new Dimension(Math.min(800, screen.width), Math.min(520, screen.height)));
        frame.setSize(Math.min(settings.width(), screen.width), Math.min(settings.height(), screen.height));
        frame.setLocationRelativeTo(null);
        actions.update();
    }

    /** Reads the settings, and so is not for the Swing thread. Returns once the window is showing. */
    public static MainWindow open(Workbench workbench) {
        return open(workbench, Optional.empty(), window -> {}).join();
    }

    /** With this in its form, and with whatever {@code beforeShowing} adds in its very first frame. */
    static CompletableFuture<MainWindow> open(
            Workbench workbench, Optional<RunInput> runInput, Consumer<MainWindow> beforeShowing) {
        // Starting is mostly loading classes, which two threads can do side by side.
        SwingUtilities.invokeLater(Appearance::prepare);
        StoredWindow settings = workbench
                .home()
                .loadSetting(StoredWindow.NAME, StoredWindow.class)
                .orElse(StoredWindow.FIRST);
        SwingUtilities.invokeLater(() -> Appearance.install(settings.dark(), settings.zoom()));
        FormMemory remembered = FormMemory.load(workbench.home());
        FormMemory memory = runInput.map(remembered::with).orElse(remembered);
        CompletableFuture<MainWindow> window = CompletableFuture.supplyAsync(
                () -> {
                    MainWindow made = new MainWindow(workbench, settings, memory);
                    beforeShowing.accept(made);
                    made.placeForm();
                    return made.reveal();
                },
                SwingUtilities::invokeLater);
        Widgets.picture("run").hasFound();
        return window;
    }

    private MainWindow reveal() {
        jdks.find(form.runInput().text(RunInput.JDK).isEmpty());
        frame.setVisible(true);
        form.focusFirstField();
        frame.getRootPane().paintImmediately(frame.getRootPane().getBounds());
        // The rest can wait until there is something to look at.
        SwingUtilities.invokeLater(() -> {
            Menus.fill(frame.getJMenuBar(), actions);
            presentation.bindShortcuts(actions);
            KeyboardFocusManager.getCurrentKeyboardFocusManager()
                    .addKeyEventDispatcher(new KeyRepeatFilter(Menus.actionIds()));
            frame.setTransferHandler(new FileDrop(pages::open));
            tabs.current().shown();
            Background.run(
                    () -> FlatSVGUtils.createWindowIconImages("/icons/app.svg"), frame::setIconImages, failure -> {});
        });
        return this;
    }

    private ActionState stateOf(ActionId id) {
        return (bindings.handles(id) ? bindings : tabs.current().bindings()).stateOf(id);
    }

    ScenarioForm form() {
        return form;
    }

    /** Shows the form beside the tab in front if the user has asked for that, or if it belongs there and there is room. */
    void placeForm() {
        Page page = tabs.current();
        boolean hasRoom = tabs.hasOnlyStart() || frame.getWidth() >= UIScale.scale(ROOM_FOR_FORM);
        form.setVisible(formChoices.getOrDefault(page, page.goesWithForm() && hasRoom && !presentation.isOn()));
    }

    void showForm(boolean visible) {
        formChoices.put(tabs.current(), visible);
        placeForm();
        if (visible) {
            form.focusFirstField();
        } else {
            tabs.current().shown();
        }
        actions.update();
    }

    private void setPresenting(boolean presenting) {
        formChoices.clear();
        placeForm();
        messages.statusBar().setVisible(!presenting);
        tabs.setPresenting(presenting);
        SwingUtilities.invokeLater(() -> tabs.current().shown());
    }

    /** Returns only if the user thinks better of it. */
    void quit() {
        if (tabs.all().stream().anyMatch(Page::isBusy)
                && !Dialogs.confirm(
                        frame,
                        "Something is still running. What has been recorded stays in the history.",
                        "Stop and quit")) {
            return;
        }
        Dimension size = presentation.isOn() ? new Dimension(1440, 900) : frame.getSize();
        StoredWindow settings = new StoredWindow(
                Appearance.isDark(), presentation.usualZoom(), size.width, size.height, Appearance.showsUptime());
        tabs.all().forEach(Page::close);
        form.save();
        Background.saveSetting(workbench.home(), StoredWindow.NAME, settings);
        frame.dispose();
        System.exit(0);
    }

    @Override
    public Workbench workbench() {
        return workbench;
    }

    @Override
    public Actions actions() {
        return actions;
    }

    @Override
    public JFrame frame() {
        return frame;
    }

    @Override
    public WindowMessages messages() {
        return messages;
    }

    @Override
    public WindowPages pages() {
        return pages;
    }

    @Override
    public Runs runs() {
        return runs;
    }
}
