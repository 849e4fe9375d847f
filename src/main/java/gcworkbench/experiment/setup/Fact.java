package gcworkbench.experiment.setup;

import gcworkbench.analysis.SetUpFact;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Digests;
import gcworkbench.model.run.Origin;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.workload.Unit;
import java.util.EnumMap;
import java.util.Map;

/** The parts of a set-up that a comparison shows, in the order of its rows. */
public enum Fact {
    SCENARIO,
    PARAMETERS,
    CODE,
    FOLDER,
    FILE,
    JDK,
    JVM_BUILD,
    JDK_HOME,
    COLLECTOR,
    FLAGS,
    SPEED,
    DURATION,
    CORES,
    SYSTEM;

    private static final Map<Fact, SetUpFact> DESCRIBED = Map.of(
            SCENARIO, SetUpFact.SCENARIO,
            PARAMETERS, SetUpFact.PARAMETERS,
            FILE, SetUpFact.FILE,
            JDK, SetUpFact.JDK,
            COLLECTOR, SetUpFact.COLLECTOR,
            FLAGS, SetUpFact.FLAGS,
            CORES, SetUpFact.CORES,
            SYSTEM, SetUpFact.SYSTEM);

    /** Whether it is worth showing only where variants differ in it. */
    public boolean isDetail() {
        return !DESCRIBED.containsKey(this);
    }

    /** Those that apply to the recording. */
    public static Map<Fact, Setting> of(Recording recording) {
        Map<Fact, Setting> facts = new EnumMap<>(Fact.class);
        boolean isProgram = recording.spec().filter(RunSpec::isProgram).isPresent();
        boolean hasFlags =
                recording.spec().map(spec -> !spec.jvm().allFlags().isEmpty()).orElse(true);
        DESCRIBED.forEach((fact, described) -> {
            Setting.Kind kind = switch (fact) {
                case FLAGS -> hasFlags ? Setting.Kind.FLAGS : Setting.Kind.PLAIN;
                case PARAMETERS -> isProgram ? Setting.Kind.PROGRAM : Setting.Kind.PLAIN;
                case FILE -> Setting.Kind.MESSAGE;
                default -> Setting.Kind.PLAIN;
            };
            SetUpFact.lines(recording, described)
                    .forEach((heading, text) -> facts.put(fact, new Setting(kind, heading, text)));
        });
        recording.info().launch().ifPresent(launch -> addDetails(launch, facts));
        return facts;
    }

    private static void addDetails(Origin.Launched launch, Map<Fact, Setting> facts) {
        RunSpec spec = launch.spec();
        Digests digests = launch.digests();
        if (digests.jvm().isEmpty()) {
            facts.put(
                    JDK_HOME,
                    new Setting(
                            Setting.Kind.FOLDER, "JDK home", spec.jvm().jdk().home()));
        } else {
            facts.put(JVM_BUILD, plain("JVM digest", digests.jvm()));
        }
        if (!digests.code().isEmpty()) {
            facts.put(CODE, plain("Code digest", digests.code()));
        } else {
            spec.program()
                    .ifPresent(program ->
                            facts.put(FOLDER, new Setting(Setting.Kind.FOLDER, "Folder", program.workingFolder())));
        }
        facts.put(SPEED, plain("Speed", spec.speed() > 0 ? Unit.PER_SECOND.format(spec.speed()) : "unlimited"));
        facts.put(
                DURATION,
                plain("Duration", spec.limitSeconds() > 0 ? Unit.SECONDS.format(spec.limitSeconds()) : "unlimited"));
    }

    private static Setting plain(String heading, String text) {
        return new Setting(Setting.Kind.PLAIN, heading, text);
    }
}
