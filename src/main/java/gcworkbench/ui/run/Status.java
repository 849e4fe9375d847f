package gcworkbench.ui.run;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.workload.Check;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one line on what is happening in a run. */
record Status(Banner.Tone tone, String sentence, String quoted) {
    private static final int QUOTED_LINES = 4;

    static Status of(Recording recording, @Nullable LiveJvm run) {
        Status status = recording
                .ending()
                .map(ending -> ended(recording, ending))
                .orElseGet(() -> run == null ? notOurs(recording) : live(run));
        List<String> caveats = Narration.caveats(recording);
        return caveats.isEmpty()
                ? status
                : new Status(
                        status.tone == Banner.Tone.CALM ? Banner.Tone.ATTENTION : status.tone,
                        status.sentence + " " + String.join(" ", caveats),
                        status.quoted);
    }

    private static Status ended(Recording recording, Ending ending) {
        List<Check> failed = recording.results().failedChecks();
        long passed = recording.results().checks().stream()
                .filter(check -> check.status() == Check.Status.PASS)
                .count();
        String checks = !failed.isEmpty()
                ? " " + Unit.counted(failed.size(), "check") + " failed: "
                        + failed.get(0).name() + "."
                : passed > 0 ? " " + Unit.counted(passed, "check") + " passed." : "";
        return new Status(
                ending.outcome().isFailure() || !failed.isEmpty() ? Banner.Tone.TROUBLE : Banner.Tone.CALM,
                ending.sentence() + (recording.has(Data.WORK) ? checks : "") + holder(recording),
                ending.errorOutput().lines().limit(QUOTED_LINES).collect(Collectors.joining("\n")));
    }

    private static String holder(Recording recording) {
        HeapDumps dumps = recording.dumps();
        return dumps.analysisProgress().isPresent()
                ? " Analysing the heap dump…"
                : dumps.lastProblem()
                        .or(() -> dumps.latest().map(HolderTable::headline))
                        .map(" "::concat)
                        .orElse("");
    }

    private static Status notOurs(Recording recording) {
        if (recording.isOnlyADump()) {
            return calm(recording.dumps().latest().orElseThrow().headline());
        }
        return calm(
                recording.info().origin() instanceof Origin.Imported
                        ? describeFile(recording)
                        : "This run is still being recorded elsewhere. Open it again to see more.");
    }

    private static String describeFile(Recording recording) {
        TimeLabels clock = TimeLabels.of(recording);
        double collections = Figures.COLLECTIONS.of(recording, recording.range());
        return (Double.isNaN(collections)
                        ? "This file holds no data on collections"
                        : Unit.counted((long) collections, "collection"))
                + (recording.has(Data.TIME_STAMPS) ? ", from " + clock.range(recording.range()) : "") + ".";
    }

    private static Status live(LiveJvm run) {
        Recording recording = run.recording();
        Optional<WorkloadTimeline.HoldSpan> held = recording.workload().currentHold();
        if (recording.info().watch().isPresent()) {
            return watched(run, recording.info().watch().get());
        } else if (run.isStopping()) {
            return calm("Stopping…");
        } else if (recording.dumps().all().stream().anyMatch(HeapDump::isBeingWritten)) {
            return calm("The JVM is stopped while it dumps its heap…");
        } else if (recording.samples().size() == 0) {
            return calm(
                    recording
                                    .spec()
                                    .flatMap(RunSpec::program)
                                    .filter(Program::isSourceFile)
                                    .isPresent()
                            ? "Compiling, then starting the JVM…"
                            : "Starting the JVM…");
        } else if (!run.isAnswering()) {
            return new Status(
                    Banner.Tone.ATTENTION,
                    "The JVM is not answering. It may be in a long pause, short of memory, or frozen. Stop ends it.",
                    "");
        } else if (held.isPresent()) {
            return new Status(Banner.Tone.ATTENTION, Narration.hold(recording, held.get()), "");
        }
        return calm("Running. " + recording.spec().map(Status::whatToWatch).orElse(""));
    }

    private static Status watched(LiveJvm run, Origin.Watched jvm) {
        if (run.isStopping()) {
            return calm("Detaching…");
        } else if (!run.isAnswering()) {
            return new Status(
                    Banner.Tone.ATTENTION,
                    jvm.pid().isPresent()
                            ? "The JVM is not answering. It may be in a long pause, busy with another tool, or frozen."
                            : "The JVM is not answering, or the connection is lost. Trying again for ten minutes.",
                    "");
        }
        return calm("Watching " + jvm.how() + ". Closing this tab only detaches.");
    }

    private static String whatToWatch(RunSpec spec) {
        return Catalogue.findPreset(spec.scenario(), spec.preset())
                .filter(preset -> !Preset.isStandard(preset.name()))
                .map(Preset::help)
                .orElse(Catalogue.describe(spec.scenario()).lookFor());
    }

    private static Status calm(String sentence) {
        return new Status(Banner.Tone.CALM, sentence, "");
    }
}
