package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Mark;
import gcworkbench.plan.RunInput;
import gcworkbench.testing.Java8Programs;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import gcworkbench.ui.run.allocations.AllocationActions;
import java.awt.event.KeyEvent;
import java.io.IOException;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;

/** From a running program to the line that allocates. */
@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class AllocationsWindowIT extends RealWindow {
    @Test
    void aButtonStartsTheRecordingAndTheViewLeadsToTheLine() throws IOException {
        RunInput input =
                Rig.input("program --heap 32m -- -cp " + Shell.quoted(Java8Programs.classes()) + " Hoarder 0 0");
        GuiActionRunner.execute(
                () -> main.runs().start(workbench.validate(input).require()));
        untilEnabled(AllocationActions.RECORD);
        window.button(AllocationActions.RECORD.label()).click();
        dialog().button("Record allocations").click();
        untilText("Samples", " samples");
        assertThat(window.list("Sites").valueAt(0)).contains("Hoarder.garbage", "Hoarder.java:");

        window.list("Sites").selectItem(0);
        window.textBox("Search").requireText("Hoarder.garbage");
        untilText("Frame", "match the search");

        robot.focusAndWaitForFocusGain(robot.finder().findByName("Flame graph"));
        robot.pressAndReleaseKeys(KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);
        untilText("Frame", "Hoarder.garbage");
        window.comboBox("Order of the stacks").selectItem(1);
        Rig.until(() -> {
            robot.focusAndWaitForFocusGain(robot.finder().findByName("Flame graph"));
            robot.pressAndReleaseKeys(KeyEvent.VK_ESCAPE, KeyEvent.VK_DOWN);
            return window.label("Frame").text().equals("byte[]");
        });

        window.button(AllocationActions.STOP.label()).click();
        Recording run = latestRun();
        Rig.until(() -> run.marks().stream().anyMatch(mark -> mark.kind() == Mark.Kind.ALLOCATIONS_STOP));
        untilEnabled(AllocationActions.RECORD);
    }
}
