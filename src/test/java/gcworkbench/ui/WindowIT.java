package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.protocol.Metric;
import gcworkbench.testing.Rig;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.form.FormMemory;
import gcworkbench.ui.run.RecordingViews;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.Widgets;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Image;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JSlider;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.KeyPressInfo;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The form, runs and experiments in the window. */
@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class WindowIT extends RealWindow {
    private static final KeyPressInfo PASTE = KeyPressInfo.keyCode(KeyEvent.VK_V)
            .modifiers(ActionId.RUN.shortcut().orElseThrow().getModifiers() & 0xF);

    @Test
    void pickRunPauseContinueAndReadTheResults() throws Exception {
        window.button("Old-generation churn").click();
        type("Live data", "8");
        type("Steps", "2,000");
        type("Heap", "64 MB");
        window.button("Run").click();
        untilText("Status", "Running");
        Recording recording = latestRun();
        Rig.until(() -> recording.gcEvents().size() > 1 && recording.samples().latest(Metric.WORK) > 0);

        window.button("Pause").click();
        untilText("Status", "Paused");
        int samples = recording.samples().size();
        Rig.until(() -> recording.samples().size() > samples);
        double work = recording.samples().latest(Metric.WORK);
        Rig.until(() -> recording.samples().size() > samples + 3);
        assertThat(recording.samples().latest(Metric.WORK)).isEqualTo(work);
        Rig.until(() -> isOnScreen(ChartColor.EDEN) && isOnScreen(ChartColor.HELD));

        window.toggleButton("Pauses view").click();
        window.textBox("Filter").enterText("1");
        Rig.until(() -> window.table("Stops table").rowCount() == 1);
        window.table("Stops table").cell(TableCell.row(0).column(0)).click();
        untilText("Chosen stop", "GC 1 · ");
        window.toggleButton("Timeline view").click();
        Rig.until(() -> readout().contains("GC 1 · "));
        window.button("Next GC").click();
        untilText("Status", "Paused after GC");

        window.slider("Run speed").slideToMaximum();
        window.button("Continue").click();
        untilText("Status", "1 check passed");
        window.tabbedPane("Inspector").selectTab("Results");
        untilText("checksum", "200,000,100");
        window.button("Copy chart").click();
        assertThat(((Image) clipboard(DataFlavor.imageFlavor)).getWidth(null)).isEqualTo(2400);
        Rig.until(() -> FormMemory.load(workbench.home())
                .drafts()
                .get("gc-old")
                .text(RunInput.HEAP)
                .equals("64 MB"));
    }

    /** Whether the colour fills more of the charts, on the screen itself, than a legend would. */
    private boolean isOnScreen(ChartColor color) throws AWTException {
        Component charts = robot.finder().findByName("Charts");
        BufferedImage screen =
                new java.awt.Robot().createScreenCapture(new Rectangle(charts.getLocationOnScreen(), charts.getSize()));
        return Arrays.stream(screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth()))
                        .filter(rgb -> rgb == color.in(false).getRGB())
                        .count()
                > 500;
    }

    @Test
    void theFormChecksAsOneTypesAndTravelsAsALine() throws Exception {
        type("Steps", "10.000");
        untilText("Steps note", "ambiguous");
        window.button("Run").requireDisabled();
        type("Steps", "10_000");
        untilText("Steps note", "Understood as 10,000");
        type("Heap", "32m");
        untilText("Heap note", "needs about");
        window.button("Show: Command line").click();
        Rig.until(() -> window.textBox("Command line").text().contains("-Xmx32m"));
        press(ActionId.COPY_LINE);
        String line = (String) clipboard(DataFlavor.stringFlavor);

        window.comboBox("Scenario").selectItem("A memory leak");
        window.textBox("Flags").click().pressAndReleaseKey(PASTE);
        Rig.until(() -> window.comboBox("Scenario").selectedItem().equals("Old-generation churn"));
        assertThat(line).contains("--steps 10000", "--heap 32m");
        window.textBox("Steps").requireText("10,000");
        window.textBox("Flags").requireEmpty();
    }

    @Test
    void aPastedLineIsTakenAloneWhereverTheFocusIs() {
        GuiActionRunner.execute(() -> {
            window.textBox("Steps").target().requestFocusInWindow();
            Widgets.copy("gc-workbench run allocator --speed 35");
        });
        Rig.until(() -> GuiActionRunner.execute(
                () -> "2,400".equals(window.textBox("Steps").target().getSelectedText())));
        robot.pressAndReleaseKey(KeyEvent.VK_HOME);
        window.textBox("Steps").pressAndReleaseKey(PASTE);
        Rig.until(() -> window.comboBox("Scenario").selectedItem().equals("Allocation and ageing"));
        window.textBox("Speed").requireText("35");

        GuiActionRunner.execute(() -> Widgets.copy("gc-workbench run leak"));
        window.comboBox("Preset").pressAndReleaseKey(PASTE);
        Rig.until(() -> window.comboBox("Scenario").selectedItem().equals("A memory leak"));
    }

    @Test
    void aLessonIsGivenWithTheKeyboardAloneAndItsCureShownBesideIt() {
        GuiActionRunner.execute(() -> main.runs().fill(RunInput.first("leak").with(RunInput.SPEED, "")));
        press(ActionId.RUN);
        untilText("Status", "ran out of heap");
        untilText("Status", "Leak.CACHE holds");
        await().atMost(Rig.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> window.list("Holders list").requireVisible());
        press(RecordingViews.actionIds().get(0));
        await().atMost(Rig.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(
                        () -> window.button("Show: The heap may be leaking").requireVisible());
        press(ActionId.EARLIER_GC);
        Rig.until(() -> readout().contains("Full"));
        press(ActionId.PRESENT);
        Rig.until(() -> GuiActionRunner.execute(
                () -> Appearance.zoom() > 1.4 && main.frame().isActive()));
        press(ActionId.RUN_CURE);
        untilText("Status", "Running");
        IntStream.range(0, 8)
                .forEach(
                        doubling -> GuiActionRunner.execute(() -> main.actions().perform(ActionId.FASTER)));
        untilText("Status", "The baseline failed");
        robot.pressAndReleaseKey(KeyEvent.VK_ESCAPE);
        Rig.until(() -> GuiActionRunner.execute(() -> Appearance.zoom() == 1));
        assertThat(window.table("Comparison table").contents()[0])
                .containsExactly("Outcome", "out of memory", "finished");
    }

    @Test
    void aRunThatFailsWhileTheUserIsElsewhereShowsOnlyWhatTheJvmSaid() {
        RunSpec spec = workbench
                .validate(RunInput.first("gc-old").with(RunInput.FLAGS, "-XX:+Nonsense"))
                .require();
        GuiActionRunner.execute(() -> main.frame().setFocusableWindowState(false));
        Rig.until(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() == null);
        GuiActionRunner.execute(() -> main.runs().start(spec));
        untilText("Status", "did not start");
        window.button("Run again").requireEnabled();
        assertThat(window.textBox("Child output").text()).contains("Nonsense");
        assertThat(robot.finder().findAll(part -> "Charts".equals(part.getName()) && part.isShowing()))
                .isEmpty();
    }

    @Test
    void anExperimentRunsAndIsReopenedAndDeletedFromTheHistory() throws IOException {
        type("Live data", "1");
        type("Steps", "10");
        window.button("Compare…").click();
        DialogFixture compare = dialog();
        compare.checkBox("Serial").check();
        compare.checkBox("G1").check();
        compare.textBox("Repeats").deleteText().enterText("3");
        compare.button("Start").click();
        untilText("Status", "With G1 instead of Serial");
        String[][] table = window.table("Comparison table").contents();

        press(ActionId.CLOSE);
        press(ActionId.COMPARE);
        dialog().checkBox("G1").requireSelected();
        dialog().button("Cancel").click();
        press(ActionId.HISTORY);
        Rig.until(() -> window.table("History table").rowCount() == 1);
        window.button("Open").click();
        untilText("Status", "With G1 instead of Serial");
        window.table("Comparison table").requireContents(table);
        press(ActionId.CLOSE);
        window.button("Delete…").click();
        dialog().button("Delete").click();
        Rig.until(() -> window.table("History table").rowCount() == 0);
        assertThat(workbench.runStore().list(10)).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theWindowAnswersWhileItsChildIsFrozenAndEveryControlHasAName() {
        window.button("Run").click();
        untilText("Status", "Running");
        Rig.signal(
                "STOP",
                Rig.childrenWith(ProcessHandle.current(), "-XX:+StartAttachListener")
                        .findFirst()
                        .orElseThrow()
                        .pid());
        untilText("Status", "not answering");
        press(ActionId.DARK);
        assertThat(robot.finder()
                        .findAll(part -> part.isShowing()
                                && (part instanceof JTextComponent
                                        || part instanceof JComboBox
                                        || part instanceof JSlider
                                        || part instanceof AbstractButton)
                                && !(part instanceof javax.swing.plaf.basic.BasicArrowButton)
                                && Objects.toString(part.getAccessibleContext().getAccessibleName(), "")
                                        .isEmpty()))
                .isEmpty();
        assertThat(Menus.actionIds().stream().flatMap(id -> id.shortcut().stream()))
                .doesNotHaveDuplicates();
        window.button("Stop").click();
        untilText("Status", "Stopped after");
    }
}
