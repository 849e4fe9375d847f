package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import gcworkbench.model.Recording;
import gcworkbench.services.Workbench;
import gcworkbench.store.Home;
import gcworkbench.testing.Rig;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.widgets.Background;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JDialog;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.ComponentLookupScope;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens a real window for each test, and gives it real clicks and keys. Needs a display. */
abstract class RealWindow {
    @TempDir
    Path folder;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    Robot robot;
    Workbench workbench;
    MainWindow main;
    FrameFixture window;

    @BeforeEach
    void openWindow() {
        FailOnThreadViolationRepaintManager.install();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
        robot = WaitingRobot.around(BasicRobot.robotWithNewAwtHierarchy());
        robot.settings().componentLookupScope(ComponentLookupScope.SHOWING_ONLY);
        robot.settings().delayBetweenEvents(20);
        Home home = new Home(folder.resolve("home"));
        workbench = new Workbench(home, Rig.WORKBENCH.jdks(), Rig.WORKBENCH.launcher());
        main = MainWindow.open(workbench);
        window = new FrameFixture(robot, main.frame());
        untilEnabled(ActionId.RUN);
    }

    @AfterEach
    void closeWindow() {
        Rig.childrenWith(ProcessHandle.current(), "-XX:+StartAttachListener").forEach(ProcessHandle::destroyForcibly);
        Rig.until(() -> workbench.runStore().list(100).stream()
                .noneMatch(entry ->
                        entry.run().filter(run -> run.ending().isEmpty()).isPresent()));
        robot.cleanUp();
        CompletableFuture<Boolean> settingsSaved = new CompletableFuture<>();
        Background.write(() -> settingsSaved.complete(true), done -> {}, failure -> {});
        settingsSaved.join();
        assertThat(uncaught).isEmpty();
    }

    void untilEnabled(ActionId actionId) {
        Rig.until(() ->
                GuiActionRunner.execute(() -> main.actions().action(actionId).isEnabled()));
    }

    void untilText(String label, String text) {
        await().atMost(Rig.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(window.label(label).text()).contains(text));
    }

    void press(ActionId actionId) {
        untilEnabled(actionId);
        robot.pressAndReleaseKey(
                actionId.shortcut().orElseThrow().getKeyCode(),
                actionId.shortcut().orElseThrow().getModifiers() & 0xF);
        robot.waitForIdle();
    }

    void type(String field, String text) {
        window.textBox(field).deleteText().enterText(text);
    }

    Recording latestRun() throws IOException {
        Path location = workbench.runStore().list(1).get(0).folder();
        return GuiActionRunner.execute(() -> main.pages().recordingAt(location).orElseThrow());
    }

    String readout() {
        return GuiActionRunner.execute(() -> String.valueOf(
                robot.finder().findByName("Charts").getAccessibleContext().getAccessibleDescription()));
    }

    DialogFixture dialog() {
        return WindowFinder.findDialog(JDialog.class).using(robot);
    }

    static Object clipboard(DataFlavor flavor) throws Exception {
        Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        Rig.until(() -> clipboard.isDataFlavorAvailable(flavor));
        return clipboard.getData(flavor);
    }
}
