package gcworkbench.analysis;

import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.workload.Unit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What was run, and on what. */
public final class SetUp {
    private SetUp() {}

    public static Map<String, String> of(Recording recording) {
        Map<String, String> lines = new LinkedHashMap<>();
        JvmInfo jvm = recording.jvm();
        Optional<RunSpec> spec = recording.spec();
        recording
                .run()
                .ifPresentOrElse(
                        run -> {
                            lines.put(
                                    "Scenario",
                                    run.spec().scenario() + " (" + run.wording().title() + ")");
                            lines.put("Parameters", run.spec().workloadText());
                        },
                        () -> lines.put("GC log", recording.source()));
        String vendor = spec.map(run -> run.jvm().jdk().vendor() + " ").orElse("");
        lines.put(
                "JDK",
                jvm.build()
                        .or(() -> spec.map(run -> run.jvm().jdk().version()))
                        .map(vendor::concat)
                        .orElse(Unit.NOT_AVAILABLE));
        lines.put("Collector", recording.collectorLabel().orElse(Unit.NOT_AVAILABLE));
        spec.ifPresent(run -> lines.put(
                "Flags",
                run.jvm().allFlags().isEmpty()
                        ? "none"
                        : ShellWords.join(run.jvm().allFlags())));
        lines.put("Cores", jvm.cores().orElse(Unit.NOT_AVAILABLE));
        recording.run().ifPresent(run -> lines.put("System", run.system()));
        return lines;
    }
}
