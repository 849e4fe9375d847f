package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.widgets.Appearance;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JTabbedPane;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;

/** Keys that are held down or pressed in a hurry, and far too many files at once. */
@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class HastyUserWindowIT extends RealWindow {
    private int tabs() {
        return GuiActionRunner.execute(() -> main.pages().tabs().all().size());
    }

    @Test
    void aShortcutThatIsHeldDownActsOnce() {
        KeyStroke run = ActionId.RUN.shortcut().orElseThrow();
        for (int repeat = 0; repeat < 12; repeat++) {
            GuiActionRunner.execute(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager()
                    .dispatchEvent(new KeyEvent(
                            main.frame().getRootPane(),
                            KeyEvent.KEY_PRESSED,
                            0,
                            run.getModifiers(),
                            run.getKeyCode(),
                            KeyEvent.CHAR_UNDEFINED)));
        }
        untilText("Status", "Running");
        assertThat(tabs()).isEqualTo(1);
    }

    @Test
    void openingManyTabsAsksFirstAndFarTooManyAreRefused() {
        List<Path> files = IntStream.range(0, 2000)
                .mapToObj(index -> folder.resolve("run-" + index + ".gcrun"))
                .toList();
        GuiActionRunner.execute(() -> main.pages().open(files));
        untilText("Notice", "2,000 tabs");

        SwingUtilities.invokeLater(() -> main.pages().open(files.subList(0, 30)));
        dialog().button("Cancel").click();
        assertThat(tabs()).isEqualTo(1);
    }

    /** Every window test fails on an exception that nothing caught. */
    @Test
    void theThemeMayChangeWhileATabsResizingIsStillQueued() {
        GuiActionRunner.execute(() -> {
            JTabbedPane tabs = (JTabbedPane) main.pages().tabs().component();
            JViewport row = (JViewport) Arrays.stream(tabs.getComponents())
                    .filter(JViewport.class::isInstance)
                    .findFirst()
                    .orElseThrow();
            row.getView().setSize(123, 45);
            main.actions().perform(ActionId.DARK);
        });
        robot.waitForIdle();
        assertThat(GuiActionRunner.execute(Appearance::isDark)).isTrue();
    }
}
