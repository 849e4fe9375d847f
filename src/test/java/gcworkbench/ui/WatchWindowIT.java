package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Outcome;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Target;
import gcworkbench.ui.action.ActionId;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import javax.swing.JButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class WatchWindowIT extends RealWindow {
    @Test
    void oneClickWatchesAJvmAndClosingItsTabOnlyDetaches() throws IOException {
        try (Target target = Target.start(folder, "-Xlog:gc:file=own.log")) {
            target.tell("collect");
            press(ActionId.WATCH);
            DialogFixture chooser = dialog();
            // The card is pressed by its name and not by its place, where another JVM's card may be by then.
            Rig.until(() -> GuiActionRunner.execute(() -> robot
                    .finder()
                    .findAll(chooser.target(), part -> ("Watch process " + target.pid()).equals(part.getName()))
                    .stream()
                    .findFirst()
                    .map(card -> {
                        ((JButton) card).doClick();
                        return true;
                    })
                    .orElse(false)));
            untilText("Status", "Watching process " + target.pid());
            Recording recording = latestRun();
            press(ActionId.COLLECT);
            Rig.until(() -> recording.gcEvents().pauseTotals().count() == 1);

            window.button("Open its earlier GC log").click();
            untilText("Status", "2 collections");
            press(ActionId.CLOSE);
            untilText("Status", "Watching process");
            press(ActionId.CLOSE);
            Rig.until(() -> recording.ending().isPresent());
            assertThat(recording.ending().orElseThrow().outcome()).isEqualTo(Outcome.DETACHED);
            assertThat(target.isAlive()).isTrue();
            assertThat(target.printed()).isEmpty();
        }
    }

    @Test
    void theDialogForARemoteJvmSaysInPlaceWhatIsWrong() throws IOException {
        int port;
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        press(ActionId.WATCH_REMOTE);
        DialogFixture dialog = dialog();
        dialog.button("Watch").click();
        assertThat(dialog.label("Connection status").text()).contains("Give the address");
        dialog.textBox("Address").setText("127.0.0.1:" + port);
        dialog.button("Watch").click();
        Rig.until(() -> dialog.label("Connection status").text().contains("refused"));

        String jmx = "-Dcom.sun.management.jmxremote.";
        try (Target target = Target.start(
                folder, jmx + "host=127.0.0.1", jmx + "port=" + port, jmx + "ssl=false", jmx + "authenticate=false")) {
            dialog.button("Watch").click();
            untilText("Status", "Exact pauses need a local watch");
            window.button("Detach").click();
            untilText("Status", "Detached");
            assertThat(target.isAlive()).isTrue();
        }
    }
}
