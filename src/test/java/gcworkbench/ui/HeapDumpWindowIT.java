package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.plan.RunInput;
import gcworkbench.store.dump.DumpFiles;
import gcworkbench.testing.Dumps;
import gcworkbench.testing.Rig;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.run.dump.DumpActions;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.List;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;

@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class HeapDumpWindowIT extends RealWindow {
    private String shownPath() {
        return GuiActionRunner.execute(() -> String.valueOf(robot.finder()
                .findByName("Path from a GC root", false)
                .getAccessibleContext()
                .getAccessibleDescription()));
    }

    @Test
    void anOpenedDumpLeadsFromAHolderToItsPathAndDownToWhatItRetains() {
        GuiActionRunner.execute(() -> main.pages().open(List.of(Dumps.planted().resolve("second.hprof"))));
        untilText("Status", "Catalog.CACHE holds ");
        window.list("Holders list").focus().pressAndReleaseKeys(KeyEvent.VK_DOWN);
        assertThat(shownPath()).contains("static ENTRIES");
        window.list("Holders list").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        assertThat(window.tree("Retained objects").valueAt(3)).isEqualTo("2.75 MiB    val → 20,000 × AuditEntry");
    }

    @Tag("soak")
    @Test
    void aLessonEndsByShowingItsHolderAndTheHistoryDeletesTheDumpsAlone() throws IOException {
        GuiActionRunner.execute(() -> main.runs().fill(RunInput.watched("leak", "classroom")));
        press(ActionId.RUN);
        untilText("Status", "Running");
        press(DumpActions.DUMP);
        dialog().button("Dump heap").click();
        Rig.until(() -> latestRun().dumps().analysed().size() == 1);
        press(ActionId.STOP);
        untilText("Status", "Leak.CACHE grew by ");
        Rig.until(this::shownPath, path -> path.contains("static CACHE"));

        DumpFiles files = new DumpFiles(workbench.runStore().list(1).get(0).folder());
        press(ActionId.HISTORY);
        Rig.until(() -> window.button("Delete heap dumps…").isEnabled());
        assertThat(window.table("History table").contents()[0][4]).endsWith("MiB");
        window.button("Delete heap dumps…").click();
        dialog().button("Delete").click();
        Rig.until(() ->
                latestRun().dumps().all().stream().allMatch(dump -> dump.file().isEmpty()));
        assertThat(files.bytes()).isZero();
        assertThat(latestRun().dumps().analysed()).hasSize(2);
    }
}
