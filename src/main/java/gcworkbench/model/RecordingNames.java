package gcworkbench.model;

import gcworkbench.model.setup.Jdk;
import gcworkbench.workload.Collector;
import java.util.Optional;

/** What a recording is called in tabs, titles and tables. */
public final class RecordingNames {
    private RecordingNames() {}

    /** The user's name for it, or else such as "gc-old · G1". */
    public static String name(Recording recording) {
        return recording.annotations().name().isBlank()
                ? recording.info().origin().title()
                        + collector(recording).map(label -> " · " + label).orElse("")
                : recording.annotations().name();
    }

    public static String nameWithJdk(Recording recording) {
        return name(recording)
                + recording
                        .jvm()
                        .version()
                        .or(() -> recording.spec().map(spec -> spec.jvm().jdk().version()))
                        .map(version -> " · JDK " + Jdk.featureOf(version))
                        .orElse("");
    }

    public static Optional<String> collector(Recording recording) {
        return recording
                .jvm()
                .collectorLabel()
                .or(() -> recording
                        .spec()
                        .flatMap(spec -> spec.jvm().chosenCollector())
                        .map(Collector::label));
    }

    /** The plural of the unit of work, such as "steps". */
    public static String workUnits(Recording recording) {
        return recording.info().launch().map(launch -> launch.labels().units()).orElse("units");
    }
}
