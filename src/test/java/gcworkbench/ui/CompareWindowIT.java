package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import gcworkbench.jvm.launch.Terminal;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.testing.Rig;
import gcworkbench.ui.action.ActionId;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class CompareWindowIT extends RealWindow {
    private void until(Runnable assertion) {
        await().atMost(Rig.PATIENCE).ignoreExceptions().untilAsserted(assertion::run);
    }

    @Test
    void aRemedyIsTriedOnARunOfOursButOnlyFillsTheFormForAnOpenedOne() throws Exception {
        Path source = Files.writeString(folder.resolve("Tidy.java"), """
                class Tidy {
                    public static void main(String[] arguments) {
                        for (int count = 0; count < 40; count++) {
                            System.gc();
                        }
                    }
                }
                """);
        RunSpec spec = workbench
                .validate(RunInput.ofProgram(source).with(RunInput.COLLECTOR, "serial"))
                .require();
        GuiActionRunner.execute(() -> main.runs().start(spec));
        String remedy = ": Ignore System.gc()";
        until(() -> window.tabbedPane("Inspector").selectTab(Pattern.compile("Findings.*")));
        until(() -> window.button("Try it" + remedy).requireEnabled());
        Path run = workbench.runStore().list(1).get(0).folder();
        window.button("Try it" + remedy).click();
        untilText("Status", "the finding is gone");
        window.button("Copy flags" + remedy).click();
        assertThat(clipboard(DataFlavor.stringFlavor)).isEqualTo("-XX:+DisableExplicitGC");

        GuiActionRunner.execute(() -> {
            main.pages().closeTabOf(run);
            main.pages().open(List.of(run));
        });
        until(() -> window.tabbedPane("Inspector").selectTab(Pattern.compile("Findings.*")));
        until(() -> window.button("Fill the form" + remedy).click());
        until(() -> assertThat(window.textBox("Flags").text()).contains("-XX:+DisableExplicitGC"));
        assertThat(workbench.runStore().list(10)).hasSize(2);
    }

    @Test
    void theSearchListsItsAttemptsAsTheyEnd() {
        type("Live data", "1");
        type("Steps", "10");
        window.button("Compare…").click();
        DialogFixture compare = dialog();
        compare.checkBox("Find the smallest heap, then measure from 1 to 6 times that")
                .check();
        compare.button("Start").click();
        until(() -> assertThat(window.table("Attempts table").rowCount()).isGreaterThan(1));
        assertThat(window.table("Attempts table").contents()[0])
                .startsWith("gc-old", "256 MiB")
                .endsWith("Finished.");
        window.button("Cancel").click();
        untilText("Status", "Cancelled");
    }

    @Test
    void twoGroupsAreChosenFromTheHistory() {
        for (String heap : List.of("32m", "40m", "48m")) {
            RunSpec spec = workbench
                    .validate(Rig.input("gc-old 1 1 1 1 10 --nowait --heap " + heap))
                    .require();
            workbench.start(spec, Terminal.silent(Terminal.Input.NONE)).done().join();
        }
        press(ActionId.HISTORY);
        until(() -> window.table("History table").requireRowCount(3));
        window.table("History table").selectRows(1, 2);
        window.button("Use as baseline").click();
        window.table("History table").selectRows(0);
        window.button("Clear baseline").requireEnabled();
        window.button("Compare with baseline").click();
        until(() -> assertThat(window.table("Comparison table").contents()[1]).containsExactly("Runs", "2", "1"));
    }
}
