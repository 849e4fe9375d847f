package gcworkbench.analysis;

import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.run.Origin;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.workload.Unit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One line of the description of what was run, and on what. */
public enum SetUpFact {
    SCENARIO(
            "Scenario",
            recording -> recording
                    .info()
                    .launch()
                    .map(launch ->
                            launch.spec().scenario() + " (" + launch.labels().title() + ")")),
    PARAMETERS("Parameters", recording -> recording.spec().map(RunSpec::workloadText)),
    FILE(
            "GC log",
            recording -> Optional.of(recording.info().origin())
                    .filter(Origin.Imported.class::isInstance)
                    .map(Origin::title)),
    WATCHED("Watched", recording -> recording.info().watch().map(jvm -> jvm.title() + ", " + jvm.how())),
    JDK("JDK", SetUpFact::jdk),
    COLLECTOR(
            "Collector",
            recording -> Optional.of(RecordingNames.collector(recording).orElse(Unit.NOT_AVAILABLE))),
    FLAGS(
            "Flags",
            recording -> recording
                    .spec()
                    .map(spec -> spec.jvm().allFlags())
                    .map(flags -> flags.isEmpty() ? "none" : ShellWords.join(flags))),
    CORES("Cores", recording -> Optional.of(recording.jvm().cores().orElse(Unit.NOT_AVAILABLE))),
    SYSTEM("System", recording -> recording.info().launch().map(Origin.Launched::system));

    private final String label;
    private final Function<Recording, Optional<String>> text;

    SetUpFact(String label, Function<Recording, Optional<String>> text) {
        this.label = label;
        this.text = text;
    }

    /** Label to text, for those of the facts that apply to the recording; for all facts if none is named. */
    public static Map<String, String> lines(Recording recording, SetUpFact... facts) {
        Map<String, String> lines = new LinkedHashMap<>();
        for (SetUpFact fact : facts.length == 0 ? values() : facts) {
            fact.text.apply(recording).ifPresent(text -> lines.put(fact.label(recording), text));
        }
        return lines;
    }

    private static Optional<String> jdk(Recording recording) {
        Optional<Jdk> jdk = recording.spec().map(spec -> spec.jvm().jdk());
        String vendor = jdk.map(known -> known.vendor() + " ").orElse("");
        return Optional.of(recording
                .jvm()
                .build()
                .or(() -> jdk.map(Jdk::version))
                .map(vendor::concat)
                .orElse(Unit.NOT_AVAILABLE));
    }

    /** A file is labelled with its kind. */
    private String label(Recording recording) {
        return this == FILE
                        && recording.info().origin() instanceof Origin.Imported file
                        && !file.format().isEmpty()
                ? file.format()
                : label;
    }
}
