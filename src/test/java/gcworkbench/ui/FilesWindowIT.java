package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.open.Opener;
import gcworkbench.store.run.RunArchive;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.ui.action.ActionId;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.TransferHandler;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;

/** Files that are opened in the window, or dropped on it. */
@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class FilesWindowIT extends RealWindow {
    @Test
    void aStrangersRunIsOnlyShownAndItsTextStaysText() throws IOException {
        RunFolder made = MadeUpRun.write(folder, 30);
        String markup = "<html><img src='nowhere'>";
        RunInfo info = MadeUpRun.info()
                .with(new Annotations(markup, markup, List.of()))
                .with(new Ending(Outcome.CRASHED, markup, markup, 1));
        Path file = folder.resolve("theirs.gcrun");
        RunArchive.save(made, info, file);
        GuiActionRunner.execute(() -> main.pages().open(List.of(file)));
        untilText("Status", markup);
        assertThat(window.tabbedPane("Runs").tabTitles()).noneMatch(javax.swing.plaf.basic.BasicHTML::isHTMLString);
        assertThat(robot.finder()
                        .findAll(part -> part instanceof JComponent shown && shown.getClientProperty("html") != null))
                .isEmpty();

        press(ActionId.PIN_NOTE);
        dialog().textBox("Note").enterText("look here").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        Rig.until(() ->
                !Opener.openRecording(file).recording().annotations().notes().isEmpty());
        press(ActionId.EXPORT_IMAGE);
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
        assertThat(workbench.runStore().list(10)).isEmpty();
    }

    @Test
    void droppedFilesOpenOrFillTheFormOrAreRefusedInPlace() throws IOException {
        drop(Files.writeString(folder.resolve("notes.txt"), "hello"));
        untilText("Notice", "no line of a GC log");

        Path log = MadeUpRun.write(folder, 10).path().resolve(RunFiles.GC_LOG);
        drop(log);
        untilText("Status", "5 collections");
        Files.writeString(
                log,
                "[11.000s][info][gc] GC(6) Pause Young (Allocation Failure) 80M->20M(256M) 123.000ms\n",
                StandardOpenOption.APPEND);
        untilText("Longest stop", "123");

        drop(
                Files.writeString(
                        folder.resolve("Key.java"),
                        "class Key { public static void main(String[] a) throws Exception { System.exit(System.in.read()); } }"));
        window.textBox("Program and arguments").requireText("Key.java");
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
}
