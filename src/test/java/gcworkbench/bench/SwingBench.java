package gcworkbench.bench;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.services.Workbench;
import gcworkbench.store.Home;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.ui.MainWindow;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.run.RecordingViews;
import gcworkbench.workload.Unit;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.ActionEvent;
import java.io.BufferedWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** The longest task on the Swing thread, in a real window. Each job is done once to warm it, and then measured. */
final class SwingBench {
    private static final double TARGET_MILLIS = 50;

    private final AtomicLong longestNanos = new AtomicLong();
    private final Scoreboard board;
    private final MainWindow window;

    private SwingBench(Scoreboard board, Path scratch) {
        this.board = board;
        window = MainWindow.open(new Workbench(new Home(scratch), Rig.WORKBENCH.jdks(), Rig.WORKBENCH.launcher()));
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(new EventQueue() {
            private long taskStart = System.nanoTime();

            // A task lasts until the thread asks for the next, which a modal dialog does from inside one.
            @Override
            public AWTEvent getNextEvent() throws InterruptedException {
                longestNanos.accumulateAndGet(System.nanoTime() - taskStart, Math::max);
                AWTEvent next = super.getNextEvent();
                taskStart = System.nanoTime();
                return next;
            }
        });
    }

    static void longestTasks(Scoreboard board, Path scratch) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            board.note("Skipped", "there is no display");
            return;
        }
        SwingBench bench = new SwingBench(board, scratch);
        bench.during(
                "gc-old --preset classroom --steps 1000000 --heap 2g -J-XX:G1HeapRegionSize=1m --gc g1",
                "a run with 2,048 regions",
                10);
        LiveJvm flood = bench.during(
                "allocator --total 1000t --live-set 0 --lasting 0 --gc serial --heap 32m -J-Xmn1m --speed 1000",
                "a minute of collections",
                60);
        Recording recording = flood.recording();
        try (Stream<String> lines = Files.lines(Rig.folder(flood).resolve(RunFiles.GC_LOG))) {
            long logged = lines.filter(line -> line.contains(") Pause ") && line.endsWith("ms"))
                    .count();
            board.note(
                    "Collections a second in that minute; lost",
                    Unit.number(logged / recording.range().length()) + "; "
                            + (logged - recording.gcEvents().pauseTotals().count()));
        }

        Path tenHours = MadeUpRun.write(scratch, 36_000).path();
        bench.measure("opening ten hours", () -> {
            bench.perform(ActionId.CLOSE);
            SwingUtilities.invokeAndWait(() -> bench.window.pages().open(List.of(tenHours)));
            Rig.until(() -> bench.window.actions().action(ActionId.ZOOM_IN).isEnabled());
            Thread.sleep(1000);
        });
        bench.measure("zooming in and out of them", () -> {
            for (int step = 0; step < 60; step++) {
                bench.perform(step < 30 ? ActionId.ZOOM_IN : ActionId.ZOOM_OUT);
            }
        });
        bench.measure("copying their chart and summary", () -> {
            bench.perform(ActionId.COPY_CHART);
            bench.perform(ActionId.COPY_SUMMARY);
            Thread.sleep(1500);
        });
        bench.measure("the export dialog, with their preview", () -> bench.openAndClose(ActionId.EXPORT_IMAGE));
        bench.pausesView(scratch);
        SwingUtilities.invokeAndWait(bench.window.frame()::dispose);
    }

    private void pausesView(Path scratch) throws Exception {
        Path log = scratch.resolve("three-million.log");
        try (BufferedWriter out = Files.newBufferedWriter(log)) {
            for (int id = 0; id < 3_000_000; id++) {
                out.write("[" + (id + 1) + "00ms][gc] GC(" + id + ") Pause Young (Normal) (G1 Evacuation Pause) 90M->"
                        + (10 + id % 17) + "M(128M) " + (1 + id % 13) + "." + id % 997 + "ms\n");
            }
        }
        perform(ActionId.CLOSE);
        SwingUtilities.invokeAndWait(() -> window.pages().open(List.of(log)));
        Rig.until(() -> window.actions().action(ActionId.ZOOM_IN).isEnabled());
        perform(RecordingViews.actionIds().get(1));
        JTable table = (JTable) find(window.frame(), "Stops table").orElseThrow();
        JTextField filter = (JTextField) find(window.frame(), "Filter").orElseThrow();
        Rig.until(() -> table.getRowCount() == 3_000_000);
        measure(
                "choosing among 3 million stops",
                () -> inTurn(Stream.of(7, 1_500_000, 2_999_999)
                        .map(row -> () -> table.changeSelection(row, 0, false, false))));
        measure(
                "sorting them",
                () -> inTurn(Stream.of("typed 1", "typed 3", "typed 5", "typed 6")
                        .map(key -> () -> table.getActionForKeyStroke(KeyStroke.getKeyStroke(key))
                                .actionPerformed(new ActionEvent(table, 0, key)))));
        measure("filtering them", () -> inTurn(Stream.of(">9ms", "young", "").map(text -> () -> filter.setText(text))));
    }

    private static void inTurn(Stream<Runnable> steps) throws Exception {
        for (Runnable step : steps.toList()) {
            SwingUtilities.invokeAndWait(step);
            Thread.sleep(1500);
        }
    }

    private static Optional<Component> find(Component root, String name) {
        return name.equals(root.getName())
                ? Optional.of(root)
                : root instanceof Container container
                        ? Arrays.stream(container.getComponents())
                                .flatMap(child -> find(child, name).stream())
                                .findFirst()
                        : Optional.empty();
    }

    private void perform(ActionId actionId) throws Exception {
        SwingUtilities.invokeAndWait(() -> window.actions().perform(actionId));
        Thread.sleep(60);
    }

    private void openAndClose(ActionId dialog) throws Exception {
        SwingUtilities.invokeLater(() -> window.actions().perform(dialog));
        Thread.sleep(2000);
        SwingUtilities.invokeAndWait(
                () -> Arrays.stream(window.frame().getOwnedWindows()).forEach(Window::dispose));
        Thread.sleep(500);
    }

    private LiveJvm during(String options, String what, int seconds) throws Exception {
        RunSpec spec = Rig.WORKBENCH.validate(Rig.input(options)).require();
        LiveJvm run = CompletableFuture.supplyAsync(() -> window.runs().start(spec), SwingUtilities::invokeLater)
                .join();
        Thread.sleep(8000);
        measureOnce(what, () -> Thread.sleep(1000L * seconds));
        run.stop();
        run.done().join();
        perform(ActionId.CLOSE);
        return run;
    }

    private void measure(String what, Scoreboard.Work work) throws Exception {
        work.run();
        measureOnce(what, work);
    }

    private void measureOnce(String what, Scoreboard.Work work) throws Exception {
        longestNanos.set(0);
        work.run();
        board.atMost("Longest task on the Swing thread: " + what, longestNanos.get() / 1e6, Unit.MILLIS, TARGET_MILLIS);
    }
}
