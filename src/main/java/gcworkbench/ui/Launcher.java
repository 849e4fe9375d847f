package gcworkbench.ui;

import com.formdev.flatlaf.extras.FlatDesktop;
import com.formdev.flatlaf.util.SystemInfo;
import gcworkbench.chart.Look;
import gcworkbench.chart.Pane;
import gcworkbench.chart.Timeline;
import gcworkbench.export.ImageFormat;
import gcworkbench.model.Product;
import gcworkbench.model.Recording;
import gcworkbench.run.Draft;
import gcworkbench.run.LiveRun;
import gcworkbench.run.Terminal;
import gcworkbench.run.Workbench;
import gcworkbench.ui.kit.Verb;
import gcworkbench.ui.run.RunPage;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;

/** Starts the desktop program, by the conventions of the system that it is on. */
public final class Launcher {
    private static final long SETTLE_SECONDS = 2;

    private Launcher() {}

    /** To be called first of all, where the window is going to be opened. Needs no display. */
    public static void prepare() {
        // The application image has flags for this.
        if (System.getProperty("jpackage.app-version") == null) {
            new Thread(OwnJvm::limitCompiler, "Limit the compiler").start();
        }
    }

    /** Throws {@link HeadlessException} or {@link AWTError} where there is no display. */
    public static void launch(Workbench workbench, List<Path> files, Optional<Draft> toRun) {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", Product.NAME);
        System.setProperty("apple.awt.application.appearance", "system");
        if (GraphicsEnvironment.isHeadless()) {
            throw new HeadlessException();
        }
        GraphicsEnvironment.getLocalGraphicsEnvironment();
        // The child starts while the window is still being built.
        CompletableFuture<Optional<LiveRun>> started = CompletableFuture.supplyAsync(() ->
                toRun.flatMap(draft -> Optional.ofNullable(workbench.plan(draft).spec())
                        .map(spec -> workbench.start(spec, Terminal.silent(Terminal.Input.TYPED)))));
        CompletableFuture<MainWindow> opening = MainWindow.open(workbench, toRun, shown -> {
            started.join().ifPresent(live -> shown.show(RunPage.live(shown, live)));
            shown.open(files);
        });
        if (toRun.isPresent() || !files.isEmpty()) {
            warmCharts();
        }
        MainWindow window = opening.join();
        SwingUtilities.invokeLater(() -> {
            if (SystemInfo.isMacOS) {
                FlatDesktop.setAboutHandler(() -> window.verbs().perform(Verb.ABOUT));
                FlatDesktop.setQuitHandler(response -> {
                    window.quit();
                    response.cancelQuit();
                });
            }
        });
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace(System.err);
            SwingUtilities.invokeLater(() -> window.complain("Something went wrong in the workbench itself: " + failure
                    + ". Your runs are safe in the history."));
        });
        if (toRun.isEmpty() && files.isEmpty()) {
            warmCharts();
        }
        CompletableFuture.delayedExecutor(SETTLE_SECONDS, TimeUnit.SECONDS).execute(OwnJvm::shrinkHeap);
    }

    /** Loads the charts' classes off the Swing thread, before the first run needs them. */
    private static void warmCharts() {
        Recording empty = Recording.ofLog("");
        new ImageFormat(ImageFormat.SMALLEST, ImageFormat.SMALLEST, 1, Look.EXPORT)
                .image(new Timeline(empty, Pane.DEFAULT, empty.range()));
    }
}
