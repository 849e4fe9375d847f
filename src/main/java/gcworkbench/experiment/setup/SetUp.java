package gcworkbench.experiment.setup;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Digests;
import gcworkbench.model.run.Origin;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.RunSpec;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The identity of what was run: two runs are repeats if their set-ups are equal. Where a run has digests, this holds no
 * path, so that runs from several machines can be repeats. Where it has none, paths stand in for them.
 *
 * @param program its arguments, without those that only say where its code is
 * @param code the digest of a program's code, or else its working folder
 * @param jvm the digest of the JVM, or else the JDK's home and the operating system
 */
public record SetUp(
        String scenario,
        Map<String, String> values,
        List<String> program,
        String code,
        String jdkVersion,
        String jvm,
        List<String> flags,
        Set<RunOption> options,
        double speed,
        double limitSeconds,
        Optional<String> cores) {

    /** Empty unless the workbench started the JVM: a file does not tell what work was done. */
    public static Optional<SetUp> of(Recording recording) {
        return recording
                .info()
                .launch()
                .map(launch -> of(launch, recording.jvm().cores()));
    }

    private static SetUp of(Origin.Launched launch, Optional<String> cores) {
        RunSpec spec = launch.spec();
        Digests digests = launch.digests();
        Optional<Program> located = spec.program().filter(any -> digests.code().isEmpty());
        return new SetUp(
                spec.scenario(),
                spec.values(),
                located.map(Program::arguments)
                        .or(() -> spec.program().map(program -> relative(withoutCodePaths(program), spec)))
                        .orElse(List.of()),
                located.map(Program::workingFolder).orElse(digests.code()),
                spec.jvm().jdk().label(),
                digests.jvm().isEmpty() ? spec.jvm().jdk().home() + " " + launch.system() : digests.jvm(),
                relative(spec.jvm().allFlags(), spec),
                spec.options(),
                spec.speed(),
                spec.limitSeconds(),
                cores);
    }

    private static List<String> withoutCodePaths(Program program) {
        List<String> words = program.arguments();
        int main = program.mainIndex();
        List<String> kept = new ArrayList<>();
        for (int index = 0; index < words.size(); index++) {
            boolean isPath = index < main
                    ? Program.takesCodePath(words.get(index).split("=", 2)[0])
                            || (index > 0 && Program.takesCodePath(words.get(index - 1)))
                    : index == main
                            && (program.isSourceFile() || words.subList(0, main).contains("-jar"));
            if (!isPath) {
                kept.add(words.get(index));
            }
        }
        return kept;
    }

    /** A file in the working folder is the same argument on every machine. */
    private static List<String> relative(List<String> words, RunSpec spec) {
        return spec.program()
                .map(program -> words.stream()
                        .map(word -> word.replace(program.workingFolder() + File.separator, ""))
                        .toList())
                .orElse(words);
    }
}
