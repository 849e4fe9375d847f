package gcworkbench.cli.terminal;

import static java.util.Objects.requireNonNull;

import gcworkbench.analysis.Narration;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Keeps a terminal informed while a run lasts, and sees it through its checkpoints. */
public final class RunProgress {
    private static final long REFRESH_MILLIS = 100;
    private static final long AUTO_YES_SECONDS = 4;

    private final LaunchedJvm run;
    private final Recording recording;
    private final Streams streams;
    private final boolean verbose;
    private final boolean autoYes;
    private boolean toldCommand;
    private int toldPhases;
    private int toldEvents;
    private int answeredHolds;

    public RunProgress(LaunchedJvm run, Streams streams, boolean verbose, boolean autoYes) {
        this.run = run;
        this.streams = streams;
        this.verbose = verbose;
        this.autoYes = autoYes;
        recording = run.recording();
    }

    public void watchToEnd() {
        for (boolean ended = false; !ended; ) {
            ended = run.done()
                    .thenApply(ending -> true)
                    .completeOnTimeout(false, REFRESH_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
            if (verbose) {
                tellNews(ended);
            }
            if (!ended) {
                refresh();
            }
        }
    }

    private void refresh() {
        List<WorkloadTimeline.HoldSpan> holds = recording.workload().holds();
        if (holds.size() > answeredHolds) {
            answeredHolds = holds.size();
            answer(holds.get(answeredHolds - 1));
        } else if (streams.isTerminal()
                && !run.spec().isProgram()
                && recording.workload().currentHold().isEmpty()) {
            recording
                    .workload()
                    .currentPhase()
                    .ifPresent(phase -> streams.progress(Narration.progress(recording, phase) + " · heap "
                            + Unit.BYTES.format(recording.samples().latest(Metric.HEAP_USED)) + " · "
                            + Unit.counted(recording.gcEvents().collections().size(), "GC")));
        }
    }

    private void answer(WorkloadTimeline.HoldSpan checkpoint) {
        streams.printMessage(Narration.hold(recording, checkpoint)
                + (autoYes ? " Going on in " + AUTO_YES_SECONDS + " s." : " Press Enter to go on."));
        if (autoYes) {
            CompletableFuture.delayedExecutor(AUTO_YES_SECONDS, TimeUnit.SECONDS)
                    .execute(run::resume);
            return;
        }
        // On its own thread, so that a child that dies meanwhile is noticed.
        Thread reader = new Thread(
                () -> {
                    requireNonNull(System.console()).readLine();
                    run.resume();
                },
                "Enter");
        reader.setDaemon(true);
        reader.start();
    }

    private void tellNews(boolean ended) {
        if (!toldCommand && (ended || recording.samples().size() > 0)) {
            toldCommand = true;
            streams.printMessage(
                    ShellWords.join(recording.info().launch().orElseThrow().command()));
        }
        List<Map.Entry<Double, String>> news = new ArrayList<>();
        for (List<WorkloadTimeline.PhaseSpan> phases = recording.workload().phases();
                toldCommand && toldPhases < phases.size();
                toldPhases++) {
            news.add(Map.entry(
                    phases.get(toldPhases).start().time(),
                    "Phase: " + phases.get(toldPhases).name()));
        }
        for (; toldCommand && toldEvents < recording.gcEvents().size(); toldEvents++) {
            GcEvent event = recording.gcEvents().event(toldEvents);
            news.add(
                    Map.entry(event.end(), (event.id() < 0 ? "" : "GC " + event.id() + ": ") + Narration.story(event)));
        }
        news.sort(Map.Entry.comparingByKey());
        news.forEach(item ->
                streams.printMessage(String.format(Locale.ROOT, "%9.3f s  %s", item.getKey(), item.getValue())));
    }
}
