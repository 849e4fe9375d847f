package gcworkbench.model.setup;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A user's own program.
 *
 * @param arguments what would follow {@code java} on a command line
 */
public record Program(List<String> arguments, String workingFolder) {
    /** Stands where a scenario's id would. */
    public static final String ID = "program";

    private static final Set<String> TAKE_A_VALUE = Set.of(
            "-cp",
            "-classpath",
            "--class-path",
            "-p",
            "--module-path",
            "--upgrade-module-path",
            "--add-modules",
            "--add-opens",
            "--add-exports",
            "--add-reads",
            "--patch-module",
            "--limit-modules",
            "--source",
            "--enable-native-access");

    public Program {
        arguments = List.copyOf(arguments);
        requireNonNull(workingFolder);
    }

    /** Whether the launcher takes the next argument as this option's value. */
    public static boolean takesValue(String option) {
        return TAKE_A_VALUE.contains(option);
    }

    /** Whether the option's value says where the program's code is. */
    public static boolean takesCodePath(String option) {
        return Set.of("-cp", "-classpath", "--class-path", "-p", "--module-path")
                .contains(option);
    }

    /** The position of the jar, main class, module or source file among the arguments, or -1. */
    public int mainIndex() {
        for (int index = 0; index < arguments.size(); index++) {
            String argument = arguments.get(index);
            if (takesValue(argument)) {
                index++;
            } else if (!argument.startsWith("-") || argument.startsWith("--module=")) {
                return index;
            }
        }
        return -1;
    }

    /** Without its folder. */
    public String mainName() {
        String main = mainIndex() < 0 ? ID : arguments.get(mainIndex());
        return main.substring(Math.max(main.lastIndexOf('/'), main.lastIndexOf('\\')) + 1);
    }

    public boolean isSourceFile() {
        return mainName().endsWith(".java");
    }

    /** Says so if the working folder, the source file or the jar does not exist. It looks at the disk. */
    public Optional<String> missingFile() {
        if (!new File(workingFolder).isDirectory()) {
            return Optional.of("The working folder " + workingFolder + " does not exist.");
        }
        int main = mainIndex();
        if (!isSourceFile()
                && (main < 1
                        || !arguments.subList(0, main).contains("-jar")
                        || mainName().startsWith("@"))) {
            return Optional.empty();
        }
        File named = new File(arguments.get(main));
        File file = named.isAbsolute() ? named : new File(workingFolder, named.getPath());
        return file.isFile() ? Optional.empty() : Optional.of("There is no file " + file + ".");
    }

    /** The options before the jar or class, without the {@code -jar} or {@code -m} that announces it. */
    public List<String> options() {
        return arguments.subList(0, Math.max(0, mainIndex())).stream()
                .filter(option -> !Set.of("-jar", "-m", "--module").contains(option))
                .toList();
    }

    /** Those of the options that begin with -X. */
    public List<String> jvmFlags() {
        return options().stream().filter(option -> option.startsWith("-X")).toList();
    }

    public Program withoutJvmFlags() {
        List<String> rest = new ArrayList<>(arguments);
        jvmFlags().forEach(rest::remove);
        return new Program(rest, workingFolder);
    }

    public List<String> classPath() {
        List<String> options = options();
        for (int index = options.size() - 2; index >= 0; index--) {
            if (Set.of("-cp", "-classpath", "--class-path").contains(options.get(index))) {
                return List.of(options.get(index + 1).split(File.pathSeparator));
            }
        }
        return List.of();
    }
}
