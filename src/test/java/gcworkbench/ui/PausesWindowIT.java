package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.FiguresTest;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.TimelineLayout;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Recording;
import gcworkbench.testing.Rig;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.widgets.Appearance;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;

/** From a time on the clock to the reason for a stop. */
@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class PausesWindowIT extends RealWindow {
    private static final int SPIKE = 1234;

    /** An hour from 14:00 with a collection each second, of which one is long. */
    @BeforeEach
    void openAnHour() throws IOException {
        String log = IntStream.range(0, 3600)
                .mapToObj(second -> String.format(
                        Locale.ROOT,
                        "[2027-03-02T14:%02d:%02d.500+0100][%d.500s][info][gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 90M->10M(128M) %d.000ms%n",
                        second / 60,
                        second % 60,
                        second,
                        second,
                        second == SPIKE ? 400 : 5 + second % 3))
                .collect(Collectors.joining());
        Path file = Files.writeString(folder.resolve("gc.log"), log);
        GuiActionRunner.execute(() -> main.pages().open(List.of(file)));
        untilText("Status", "on 2 March 2027, UTC+1");
    }

    @Test
    void pointingAtASpikeReadsItAndAClickExplainsIt() {
        JComponent charts = (JComponent) robot.finder().findByName("Charts");
        Recording recording = GuiActionRunner.execute(
                () -> main.pages().tabs().current().recording().orElseThrow());
        TimelineLayout layout = new Timeline(recording, Panes.usualFor(recording), recording.range())
                .layOut(Appearance.theme(), charts.getWidth(), charts.getHeight());
        Point onTheSpike =
                new Point((int) layout.x(SPIKE + 0.4), (int) layout.dataArea().getMaxY() - 30);
        robot.moveMouse(charts, onTheSpike);
        Rig.until(() ->
                readout().contains("2027-03-02 14:20:") && readout().contains("GC " + SPIKE + " · Young · 400.000 ms"));

        robot.click(charts, onTheSpike);
        untilText("Chosen stop", "GC " + SPIKE);
        untilText("Listed events", "3,600 listed");
        window.table("Stops table")
                .requireSelectedRows(0)
                .requireCellValue(TableCell.row(0).column(0), "14:20:34.100");
        GuiActionRunner.execute(() -> main.actions().perform(ActionId.UPTIME));
        Rig.until(() ->
                window.table("Stops table").valueAt(TableCell.row(0).column(0)).equals("0:20:34.100"));
        GuiActionRunner.execute(() -> main.actions().perform(ActionId.UPTIME));

        window.toggleButton("By cause").click();
        Rig.until(() -> window.table("Causes table").rowCount() == 1);
        assertThat(window.table("Causes table").contents()[0])
                .containsSubsequence("G1 Evacuation Pause", "3,600", "6 ms", "7 ms", "400 ms");
    }

    @Test
    void aPastedLogOpensAndEachOfItsJvmsCanBeChosen() {
        GuiActionRunner.execute(() ->
                Widgets.copy(FiguresTest.LOG + FiguresTest.LOG.lines().limit(2).collect(Collectors.joining("\n"))));
        press(ActionId.PASTE);
        untilText("Status", "5 collections");
        GuiActionRunner.execute(() -> window.comboBox("JVM to show").target().setSelectedIndex(2));
        untilText("Status", "1 collection,");
        window.comboBox("JVM to show").requireSelection("JVM 2 · 1 s");
    }

    @Test
    void goToTimeNarrowsTheFiguresAndTheHeadlineOpensTheLongestStop() {
        window.button("Go to time…").click();
        dialog().textBox("Time").enterText("16:00");
        dialog().button("Go").requireDisabled();
        dialog().textBox("Time").deleteText().enterText("14:40");
        dialog().button("Go").click();
        untilText("Collections", "300");
        window.label("Longest stop").requireText("7");

        press(ActionId.FOLLOW);
        untilText("Longest stop", "400");
        window.label("Longest stop").click();
        untilText("Chosen stop", "400 ms");
    }
}
