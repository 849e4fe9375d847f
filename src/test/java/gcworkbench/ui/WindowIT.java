package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import gcworkbench.chart.Hue;
import gcworkbench.model.Annotations;
import gcworkbench.model.Ending;
import gcworkbench.model.Outcome;
import gcworkbench.model.Recording;
import gcworkbench.model.RunInfo;
import gcworkbench.protocol.Metric;
import gcworkbench.run.Draft;
import gcworkbench.run.OpenedRun;
import gcworkbench.run.Workbench;
import gcworkbench.store.Home;
import gcworkbench.store.RunArchive;
import gcworkbench.store.RunFiles;
import gcworkbench.store.RunFolder;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.ui.form.FormMemory;
import gcworkbench.ui.kit.Appearance;
import gcworkbench.ui.kit.Verb;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JSlider;
import javax.swing.TransferHandler;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.ComponentLookupScope;
import org.assertj.swing.core.KeyPressInfo;
import org.assertj.swing.core.Robot;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A real window, with real clicks and keys. Needs a display. */
@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class WindowIT {
    @TempDir
    Path folder;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Robot robot;
    private Workbench workbench;
    private MainWindow main;
    private FrameFixture window;

    @BeforeEach
    void openWindow() {
        FailOnThreadViolationRepaintManager.install();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().componentLookupScope(ComponentLookupScope.SHOWING_ONLY);
        robot.settings().delayBetweenEvents(20);
        Home home = new Home(folder.resolve("home"));
        workbench = new Workbench(home, Rig.WORKBENCH.jdks(), Rig.WORKBENCH.jars());
        main = MainWindow.open(workbench);
        window = new FrameFixture(robot, main.frame());
        untilEnabled(Verb.RUN);
    }

    @AfterEach
    void closeWindow() {
        ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
        Rig.until(() -> workbench.history().list(100).stream()
                .noneMatch(entry -> entry.state().equals("running")));
        robot.cleanUp();
        assertThat(uncaught).isEmpty();
    }

    private void untilEnabled(Verb verb) {
        Rig.until(() -> GuiActionRunner.execute(() -> main.verbs().action(verb).isEnabled()));
    }

    private void untilText(String label, String text) {
        await().atMost(Rig.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(window.label(label).text()).contains(text));
    }

    private void press(Verb verb) {
        untilEnabled(verb);
        robot.pressAndReleaseKey(verb.shortcut().getKeyCode(), verb.shortcut().getModifiers() & 0xF);
        robot.waitForIdle();
    }

    private void type(String field, String text) {
        window.textBox(field).deleteText().enterText(text);
    }

    private Recording latestRun() throws IOException {
        Path location = workbench.history().list(1).get(0).folder();
        return GuiActionRunner.execute(() -> main.recordingAt(location).orElseThrow());
    }

    private String readout() {
        return GuiActionRunner.execute(() -> String.valueOf(
                robot.finder().findByName("Charts").getAccessibleContext().getAccessibleDescription()));
    }

    private DialogFixture dialog() {
        return WindowFinder.findDialog(JDialog.class).using(robot);
    }

    private static Object clipboard(DataFlavor flavor) throws Exception {
        Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        Rig.until(() -> clipboard.isDataFlavorAvailable(flavor));
        return clipboard.getData(flavor);
    }

    @Test
    void pickRunPauseContinueAndReadTheResults() throws Exception {
        window.button("Old-generation churn").click();
        type("Live data", "8");
        type("Steps", "2,000");
        type("Heap", "64 MB");
        window.button("Run").click();
        untilText("Status", "Running");
        Recording recording = latestRun();
        Rig.until(() -> recording.history().size() > 1 && recording.samples().latest(Metric.WORK) > 0);

        window.button("Pause").click();
        untilText("Status", "Paused");
        int samples = recording.samples().size();
        Rig.until(() -> recording.samples().size() > samples);
        double work = recording.samples().latest(Metric.WORK);
        Rig.until(() -> recording.samples().size() > samples + 3);
        assertThat(recording.samples().latest(Metric.WORK)).isEqualTo(work);
        Rig.until(() -> isOnScreen(Hue.EDEN) && isOnScreen(Hue.HELD));

        window.tabbedPane("Inspector").selectTab("GCs");
        window.table("Collections table").cell(TableCell.row(1).column(0)).click();
        Rig.until(() -> readout().contains("GC " + recording.history().event(1).id() + " · "));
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
                .text(Draft.HEAP)
                .equals("64 MB"));
    }

    /** Whether the colour fills more of the charts, on the screen itself, than a legend would. */
    private boolean isOnScreen(Hue hue) throws AWTException {
        Component charts = robot.finder().findByName("Charts");
        BufferedImage screen =
                new java.awt.Robot().createScreenCapture(new Rectangle(charts.getLocationOnScreen(), charts.getSize()));
        return Arrays.stream(screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth()))
                        .filter(rgb -> rgb == hue.in(false).getRGB())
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
        press(Verb.COPY_LINE);
        String line = (String) clipboard(DataFlavor.stringFlavor);

        window.comboBox("Scenario").selectItem("A memory leak");
        window.textBox("Flags")
                .click()
                .pressAndReleaseKey(KeyPressInfo.keyCode(KeyEvent.VK_V)
                        .modifiers(Verb.RUN.shortcut().getModifiers() & 0xF));
        Rig.until(() -> window.comboBox("Scenario").selectedItem().equals("Old-generation churn"));
        assertThat(line).contains("--steps 10000", "--heap 32m");
        window.textBox("Steps").requireText("10,000");
        window.textBox("Flags").requireEmpty();
    }

    @Test
    void aLessonIsGivenWithTheKeyboardAloneAndItsCureShownBesideIt() {
        GuiActionRunner.execute(() -> main.fill(Draft.first("leak").with(Draft.SPEED, "")));
        press(Verb.RUN);
        untilText("Status", "ran out of heap");
        await().atMost(Rig.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> window.button("The heap may be leaking").requireVisible());
        press(Verb.EARLIER_GC);
        Rig.until(() -> readout().contains("Full"));
        press(Verb.PRESENT);
        Rig.until(() -> GuiActionRunner.execute(
                () -> Appearance.zoom() > 1.4 && main.frame().isActive()));
        press(Verb.RUN_CURE);
        untilText("Status", "Running");
        IntStream.range(0, 8)
                .forEach(doubling -> GuiActionRunner.execute(() -> main.verbs().perform(Verb.FASTER)));
        untilText("Status", "side by side");
        robot.pressAndReleaseKey(KeyEvent.VK_ESCAPE);
        Rig.until(() -> GuiActionRunner.execute(() -> Appearance.zoom() == 1));
        assertThat(window.table("Comparison table").contents()[0])
                .containsExactly("Outcome", "out-of-memory", "finished");
    }

    @Test
    void aStrangersRunIsOnlyShownAndItsTextStaysText() throws IOException {
        RunFolder made = MadeUpRun.write(folder, 30);
        String markup = "<html><img src='nowhere'>";
        RunInfo info = MadeUpRun.info()
                .with(new Annotations(markup, markup, List.of()))
                .with(new Ending(Outcome.CRASHED, markup, markup, 1));
        Path file = folder.resolve("theirs.gcrun");
        RunArchive.save(made, info, file);
        GuiActionRunner.execute(() -> main.open(List.of(file)));
        untilText("Status", markup);
        assertThat(window.tabbedPane("Runs").tabTitles()).noneMatch(javax.swing.plaf.basic.BasicHTML::isHTMLString);
        assertThat(robot.finder()
                        .findAll(part -> part instanceof JComponent shown && shown.getClientProperty("html") != null))
                .isEmpty();

        press(Verb.PIN_NOTE);
        dialog().textBox("Note").enterText("look here").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        Rig.until(() -> !OpenedRun.open(file).recording().annotations().notes().isEmpty());
        press(Verb.EXPORT_IMAGE);
        dialog().button("Save as SVG…").click();
        JFileChooserFinder.findFileChooser()
                .using(robot)
                .fileNameTextBox()
                .setText(folder.resolve("chart").toString())
                .pressAndReleaseKeys(KeyEvent.VK_ENTER);
        Rig.until(() -> Files.exists(folder.resolve("chart.svg")));
        assertThat(folder.resolve("chart.svg")).content().contains("look here");

        window.button("Run again").click();
        window.textBox("Steps").requireText("10,000");
        assertThat(workbench.history().list(10)).isEmpty();
    }

    @Test
    void droppedFilesOpenOrFillTheFormOrAreRefusedInPlace() throws IOException {
        drop(Files.writeString(folder.resolve("notes.txt"), "hello"));
        untilText("Notice", "no line of a unified GC log");

        Path log = MadeUpRun.write(folder, 10).path().resolve(RunFiles.GC_LOG);
        drop(log);
        untilText("Status", "5 collections");
        Files.writeString(
                log,
                "[11.000s][info][gc] GC(6) Pause Young (Allocation Failure) 80M->20M(256M) 123.000ms\n",
                StandardOpenOption.APPEND);
        untilText("Longest pause", "123");

        drop(
                Files.writeString(
                        folder.resolve("Key.java"),
                        "class Key { public static void main(String[] a) throws Exception { System.exit(System.in.read()); } }"));
        window.textBox("What follows java").requireText("Key.java");
        window.button("Run").click();
        untilText("Status", "Running");
        window.button("Pause").requireDisabled();
        assertThat(GuiActionRunner.execute(
                        () -> window.button("Next GC").target().getToolTipText()))
                .contains("workload's help");
        window.button("Continue").click();
        untilText("Status", "exited with code " + (int) System.lineSeparator().charAt(0));
    }

    private void drop(Path file) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(file.toFile());
            }
        };
        GuiActionRunner.execute(() ->
                main.frame().getTransferHandler().importData(new TransferHandler.TransferSupport(main.frame(), files)));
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
        untilText("Status", "serial: g1.");
        String[][] table = window.table("Comparison table").contents();

        press(Verb.CLOSE);
        press(Verb.HISTORY);
        Rig.until(() -> window.table("History table").rowCount() == 1);
        window.button("Open").click();
        untilText("Status", "serial: g1.");
        window.table("Comparison table").requireContents(table);
        press(Verb.CLOSE);
        window.button("Delete…").click();
        dialog().button("Delete").click();
        Rig.until(() -> window.table("History table").rowCount() == 0);
        assertThat(workbench.history().list(10)).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theWindowAnswersWhileItsChildIsFrozenAndEveryControlHasAName() {
        window.button("Run").click();
        untilText("Status", "Running");
        Rig.signal(
                "STOP",
                ProcessHandle.current().children().findFirst().orElseThrow().pid());
        untilText("Status", "not answering");
        press(Verb.DARK);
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
        assertThat(Arrays.stream(Verb.values()).map(Verb::shortcut))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
        window.button("Stop").click();
        untilText("Status", "Stopped after");
    }
}
