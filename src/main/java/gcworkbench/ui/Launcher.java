package gcworkbench.ui;

import com.formdev.flatlaf.extras.FlatDesktop;
import com.formdev.flatlaf.util.SystemInfo;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.open.OpenedRecording;
import gcworkbench.plan.RunInput;
import gcworkbench.product.Product;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.services.Workbench;
import gcworkbench.store.ErrorLog;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.run.RunPage;
import gcworkbench.ui.watch.Watching;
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
            new Thread(HostJvmTuning::limitCompiler, "Limit the compiler").start();
        }
    }

    /** Throws {@link HeadlessException} or {@link AWTError} where there is no display. */
    public static void launch(
            Workbench workbench, List<Path> files, Optional<RunInput> toRun, Optional<WatchTarget> toWatch) {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", Product.NAME);
        System.setProperty("apple.awt.application.appearance", "system");
        if (GraphicsEnvironment.isHeadless()) {
            throw new HeadlessException();
        }
        GraphicsEnvironment.getLocalGraphicsEnvironment();
        // The child starts while the window is still being built.
        CompletableFuture<Optional<LiveJvm>> started = CompletableFuture.supplyAsync(() -> toRun.flatMap(runInput ->
                Optional.ofNullable(workbench.validate(runInput).spec())
                        .map(spec -> workbench.start(spec, Terminal.silent(Terminal.Input.TYPED)))));
        Optional<CompletableFuture<LiveJvm>> watch = toWatch.map(target -> Watching.connect(workbench, target));
        CompletableFuture<MainWindow> opening = MainWindow.open(workbench, toRun, made -> {
            started.getNow(Optional.empty()).ifPresent(live -> showRun(made, live));
            watch.ifPresent(connection -> made.runs().watches().show(toWatch.orElseThrow(), connection));
            made.pages().open(files);
        });
        // Probing a JDK for the first time takes seconds, which the window does not wait for.
        CompletableFuture<Void> runShown = opening.thenAcceptBothAsync(
                started, (made, run) -> run.ifPresent(live -> showRun(made, live)), SwingUtilities::invokeLater);
        boolean opensWithCharts = toRun.isPresent() || toWatch.isPresent() || !files.isEmpty();
        if (opensWithCharts) {
            warmCharts();
        }
        MainWindow window = opening.join();
        SwingUtilities.invokeLater(() -> {
            if (SystemInfo.isMacOS) {
                FlatDesktop.setAboutHandler(() -> window.actions().perform(ActionId.ABOUT));
                FlatDesktop.setQuitHandler(response -> {
                    window.quit();
                    response.cancelQuit();
                });
            }
        });
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            ErrorLog.record("Thread " + thread.getName() + " failed", failure);
            SwingUtilities.invokeLater(() -> window.messages()
                    .showError("Something went wrong in the workbench itself: " + failure
                            + ". Your runs are safe in the history, and Help > Show the error log has the details."));
        });
        if (!opensWithCharts) {
            warmCharts();
        }
        runShown.join();
        CompletableFuture.delayedExecutor(SETTLE_SECONDS, TimeUnit.SECONDS).execute(HostJvmTuning::shrinkHeap);
    }

    private static void showRun(MainWindow window, LiveJvm run) {
        if (window.pages().tabs().all().stream()
                .noneMatch(page -> page.recording().equals(Optional.of(run.recording())))) {
            window.pages().show(new RunPage(window, new OpenedRecording.Live(run)));
        }
    }

    /** Loads the charts' classes off the Swing thread, before the first run needs them. */
    private static void warmCharts() {
        Recording empty = RecordingWriter.ofFile("", "").recording();
        new ImageFormat(ImageFormat.SMALLEST, ImageFormat.SMALLEST, 1, ChartTheme.EXPORT)
                .image(new Timeline(empty, Panes.usualFor(empty), empty.range()));
    }
}
