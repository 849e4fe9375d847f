package gcworkbench.experiment;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.WorkloadTimeline;
import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.run.Digests;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.protocol.Metric;
import gcworkbench.store.run.RunReader;
import gcworkbench.testing.MadeUpRun;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Makes recordings of a program that never ran, with a chosen set-up, length and pauses. */
final class Repeats {
    private static final AtomicLong CLOCK = new AtomicLong();

    String arguments = "-jar app.jar";
    String folder = "/a";
    String jdkHome = "/jdk";
    String flags = "";
    Digests digests = new Digests("jvm", "code");
    double limitSeconds;
    Outcome outcome = Outcome.FINISHED;
    List<Phase> phases = List.of();
    double seconds = 10;
    double allocatedBytes = 1e9;

    /** One run for each value, which has one pause of so many milliseconds. */
    List<MeasuredRun> withPauses(double... millis) {
        return Arrays.stream(millis)
                .mapToObj(this::recording)
                .map(MeasuredRun::of)
                .toList();
    }

    /** The pauses are a second apart, from the first second on. */
    Recording recording(double... pauseMillis) {
        Jdk jdk = new Jdk(jdkHome, "Temurin", "25.0.3", List.of(), List.of());
        RunSpec spec = new RunSpec(
                Program.ID,
                "original",
                Map.of(),
                Optional.of(new Program(ShellWords.split(arguments), folder)),
                new JvmSetup(jdk, null, 0, ShellWords.split(flags)),
                0,
                false,
                Set.of(),
                limitSeconds);
        Origin.Launched launch = new Origin.Launched(
                spec,
                MadeUpRun.info().launch().orElseThrow().labels(),
                List.of("java"),
                Instant.ofEpochSecond(CLOCK.incrementAndGet()),
                "Linux",
                List.of());
        RecordingWriter writer = RunReader.writerFor(new RunInfo(launch.with(digests)));
        writer.holds(Data.PAUSES, Data.TIME_STAMPS);
        writer.recording().workload().begin("Program", true, 0, 0, new WorkloadTimeline.Reading(0, 0, 0, 0));
        writer.recording().workload().endPhase(new WorkloadTimeline.Reading(seconds, seconds, 0, Double.NaN));
        GcEvent.Title title = new GcEvent.Title(GcEvent.Kind.YOUNG, "Pause Young", "Allocation Failure");
        for (int index = 0; index < pauseMillis.length; index++) {
            long micros = Math.round(1e3 * pauseMillis[index]);
            writer.addEvent(new GcEvent(index, title, index + 1, micros, null, null, Double.NaN, null), 0);
        }
        for (double share : new double[] {0, 1}) {
            double[] sample = Metric.emptySample();
            Metric.UPTIME.set(sample, share * seconds);
            Metric.ALLOCATED.set(sample, share * allocatedBytes);
            writer.addSample(sample);
        }
        List<Phase> each = phases;
        writer.setDetailSource(
                rows -> Collections.nCopies(rows.size(), new DetailSource.Breakdown(each, Double.NaN, List.of())));
        writer.end(new Ending(outcome, "It ended.", "", 0));
        return writer.recording();
    }
}
