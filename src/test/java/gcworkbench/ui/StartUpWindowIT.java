package gcworkbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.store.ErrorLog;
import gcworkbench.store.Home;
import gcworkbench.store.RunStore;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, started as a user starts it. */
@DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
class StartUpWindowIT {
    @Test
    void theWindowOpensWithItsRunStartedAndLogsNoError(@TempDir Path folder) throws Exception {
        Home home = new Home(folder);
        Files.writeString(
                Files.createDirectories(folder.resolve("settings")).resolve("window.json"),
                "{\"format\": 1, \"zoom\": NaN, \"width\": 1280, \"height\": 720}");
        ProcessBuilder builder = Shell.workbench("open --run gc-old")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("printed.txt").toFile());
        builder.environment().putAll(System.getenv());
        builder.environment().put(Home.VARIABLE, folder.toString());
        Process process = builder.start();
        try {
            Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
            Robot robot = new Robot();
            Rig.until(() -> {
                BufferedImage shot = robot.createScreenCapture(screen);
                return Arrays.stream(shot.getRGB(0, 0, screen.width, screen.height, null, 0, screen.width))
                                .filter(rgb -> rgb == ChartColor.EDEN.in(false).getRGB())
                                .count()
                        > 2000;
            });
            assertThat(new RunStore(home).list(10)).hasSize(1);
        } finally {
            process.destroy();
            process.waitFor();
        }
        assertThat(ErrorLog.file(home)).doesNotExist();
        assertThat(folder.resolve("printed.txt")).isEmptyFile();
    }
}
