package gcworkbench.ui.run;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts about a run that the status bar shows. */
final class Footer {
    private static final double RECENT_SECONDS = 5;

    private Footer() {}

    static String of(Recording recording, @Nullable LiveJvm run) {
        return Stream.of(
                        recording
                                .spec()
                                .map(spec -> spec.jvm().jdk().label())
                                .or(() -> recording.jvm().build()),
                        RecordingNames.collector(recording),
                        Optional.ofNullable(run).flatMap(LiveJvm::pid).map(pid -> "pid " + pid),
                        samplingCost(recording))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" · "));
    }

    private static Optional<String> samplingCost(Recording recording) {
        double now = recording.range().to();
        TimeRange recent = new TimeRange(now - RECENT_SECONDS, now);
        Samples samples = recording.samples();
        return Optional.of(samples.growth(Metric.SAMPLING_ALLOCATED, recent) / samples.growth(Metric.UPTIME, recent))
                .filter(Double::isFinite)
                .map(bytes -> "sampling costs the JVM " + Unit.BYTES_PER_SECOND.format(bytes));
    }
}
