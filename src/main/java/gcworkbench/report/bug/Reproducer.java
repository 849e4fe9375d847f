package gcworkbench.report.bug;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.jvm.launch.ChildCommand;
import gcworkbench.model.Recording;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.protocol.Protocol;
import gcworkbench.report.privacy.Redactor;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.ZipWriter;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Adds to a report what runs its workloads again with nothing but a JDK: their code, and scripts. */
final class Reproducer {
    private final ZipWriter zip;
    private final ReportOptions options;
    private final Set<Scenario> scenarios = new LinkedHashSet<>();
    private final List<Scripts.Launch> launches = new ArrayList<>();
    private final Set<String> omissions = new LinkedHashSet<>();
    private final ProgramFiles programFiles;
    private boolean isComplete = true;

    Reproducer(ZipWriter zip, ReportOptions options) {
        this.zip = zip;
        this.options = options;
        programFiles = new ProgramFiles(zip, omissions);
    }

    /** Only a program's files are taken from the run itself. All else comes from its cleaned copy. */
    void add(String label, OpenedRecording run, Recording clean) throws IOException {
        Optional<String> obstacle = obstacle(run);
        if (obstacle.isPresent()) {
            omissions.add("There is no reproducer: " + obstacle.get());
            isComplete = false;
            return;
        }
        RunSpec spec = clean.spec().orElseThrow();
        List<String> arguments = new ArrayList<>();
        if (spec.program().isPresent()) {
            arguments.addAll(programFiles.add(
                    run.recording().spec().flatMap(RunSpec::program).orElseThrow(),
                    spec.program().get().arguments()));
        } else {
            Scenario scenario = Catalogue.find(spec.scenario()).orElseThrow();
            scenarios.add(scenario);
            Collections.addAll(arguments, "-jar", ScenarioFiles.JAR);
            arguments.addAll(ChildCommand.workloadArguments(spec, scenario));
            if (spec.speed() > 0) {
                arguments.add(Protocol.SPEED_ARGUMENT + Quantities.decimalText(spec.speed()));
            }
        }
        List<String> lacking = new ArrayList<>();
        List<String> flags = usable(spec.jvm().allFlags(), lacking);
        List<String> usableArguments = usable(arguments, lacking);
        lacking.forEach(words -> omissions.add("The reproducer lacks " + words + ", since a value in it is hidden."));
        if (spec.limitSeconds() > 0) {
            omissions.add("The run was limited to " + Unit.SECONDS.format(spec.limitSeconds())
                    + ". The reproducer has no such limit.");
        }
        launches.add(new Scripts.Launch(
                label, clean.jvm().build().orElse(spec.jvm().jdk().version()), flags, usableArguments, lacking));
    }

    private Optional<String> obstacle(OpenedRecording run) {
        RunSpec spec = run.recording().spec().orElse(null);
        if (spec == null) {
            return Optional.of("the workbench did not start this JVM.");
        } else if (!spec.isProgram()) {
            return Catalogue.find(spec.scenario()).isPresent()
                    ? Optional.empty()
                    : Optional.of("this version does not have the scenario.");
        } else if (!options.includesProgram()) {
            return Optional.of("the program's own files are left out, since including them was not asked for.");
        }
        // The paths in an archive may be a stranger's, and must not pick files from this machine.
        return run.files().filter(RunFolder.class::isInstance).isPresent()
                ? Optional.empty()
                : Optional.of(
                        "a program's files are taken only when the report is made from the run's own folder, in the history, and not from a .gcrun file.");
    }

    /** Moves the words that hold a placeholder to {@code lacking}, each with the option that it belongs to. */
    private static List<String> usable(List<String> words, List<String> lacking) {
        List<String> usable = new ArrayList<>();
        for (int index = 0; index < words.size(); ) {
            int end = Math.min(words.size(), index + (Program.takesValue(words.get(index)) ? 2 : 1));
            List<String> option = words.subList(index, end);
            if (option.stream().anyMatch(Redactor::hasPlaceholder)) {
                lacking.add(String.join(" ", option));
            } else {
                usable.addAll(option);
            }
            index = end;
        }
        return usable;
    }

    /** Writes the scripts and the scenarios' code, and returns a sentence for each thing that they lack. */
    List<String> finish() throws IOException {
        isComplete &= !launches.isEmpty();
        if (isComplete) {
            ScenarioFiles.add(zip, scenarios);
            zip.add("reproduce.sh", Scripts.shell(launches).getBytes(UTF_8));
            zip.add("reproduce.cmd", Scripts.batch(launches).getBytes(UTF_8));
        }
        return List.copyOf(omissions);
    }

    /** Empty if there is no reproducer. */
    Stream<String> instructions() {
        if (!isComplete) {
            return Stream.empty();
        }
        List<String> steps = new ArrayList<>(List.of(
                "Unzip, and run \"sh reproduce.sh\", or reproduce.cmd on Windows. Its arguments are further JVM flags.",
                "It uses JAVA_HOME, or else the java on the path, and warns if that is not the recorded JDK."));
        if (launches.size() > 1) {
            steps.add(
                    "It runs each side in turn, and prints its results. JAVA_HOME_1, JAVA_HOME_2 and so on give each side its own JDK.");
        }
        if (!scenarios.isEmpty()) {
            steps.add(ScenarioFiles.howToCompile(scenarios));
        }
        return steps.stream();
    }
}
