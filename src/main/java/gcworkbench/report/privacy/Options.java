package gcworkbench.report.privacy;

import gcworkbench.jvm.launch.ChildCommand;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.ShellWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Knows which parts of a java command line are harmless. */
final class Options {
    static final String PROGRAM = "<program>";

    private static final Pattern HARMLESS = Pattern.compile("-(?:server|client|d64|jar|m|-module|showversion|[ed]s?a"
            + "|(?:en|dis)able(?:system)?assertions|verbose(?::[a-z]+)?|-enable-preview|-illegal-(?:native-)?access=[a-z]+"
            + "|XX:[+-]\\w+|X(?:ms|mx|mn|ss)[\\d.]+[a-zA-Z]{0,3}|X[a-zA-Z]+|X(?:share|verify|check|showSettings):[a-z]+"
            + "|Dsun\\.rmi\\.dgc\\.server\\.gcInterval=\\d+|Djava\\.rmi\\.server\\.hostname=127\\.0\\.0\\.1)");
    private static final Pattern NAME_AND_VALUE =
            Pattern.compile("(?s)(-D[^=]*+|-XX:\\w++\\+?|-agentlib:[\\w.-]++|--?[\\w-]++(?:/[ap])?)([=:])(.*)");
    private static final Pattern WORD = Pattern.compile("[\\w.+-]*");
    private static final Pattern RUNS_A_COMMAND = Pattern.compile("-XX:(?:On[A-Z]\\w*|Compile(?:Command|Only))\\+?");
    private static final Pattern NAMES_A_PATH = Pattern.compile(
            "-XX:\\w*(?:Path|File|Dir|Directory|Location|At|AtExit|To|From|Flags|Cache|CacheOutput|Configuration|List)\\+?"
                    + "|-Xloggc|-Xbootclasspath.*");
    private static final Pattern JDK_MODULE =
            Pattern.compile("(?:(?:java|jdk|javax|sun|com\\.sun)\\.[\\w.]+|ALL-[A-Z-]+|\\d+)");
    private static final Pattern LOG = Pattern.compile(
            "(?s)([\\w*+=,]*+)(?::(file=)?(\"[^\"]*+\"|(?:[A-Za-z]:(?=[\\\\/]))?[^:]*+)(:[\\w,=:]*+)?)?");
    private static final Set<String> TAKE_PATHS =
            Set.of("-cp", "-classpath", "--class-path", "-p", "--module-path", "--upgrade-module-path");
    private static final Set<String> RECORDER_PATHS = Set.of("filename", "repository", "settings");

    private final Placeholders placeholders;
    private final boolean mayHideProgramNames;

    Options(Placeholders placeholders, boolean mayHideProgramNames) {
        this.placeholders = placeholders;
        this.mayHideProgramNames = mayHideProgramNames;
    }

    List<String> flags(List<String> words) {
        return line(words, -1, false);
    }

    /** Options, and then a program and its arguments. */
    List<String> program(List<String> words) {
        return line(words, new Program(words, "").mainIndex(), false);
    }

    /** Options, and then our own main class with a scenario's parameters. */
    List<String> scenario(List<String> words) {
        return line(words, words.lastIndexOf(ChildCommand.MAIN_CLASS), true);
    }

    private List<String> line(List<String> words, int main, boolean isOurProgram) {
        List<String> clean = new ArrayList<>();
        for (int index = 0; index < (main < 0 ? words.size() : main); index++) {
            String word = words.get(index);
            boolean hasValue = Program.takesValue(word) && index + 1 < words.size();
            clean.addAll(
                    hasValue
                            ? List.of(word, launcherValue(word, words.get(++index), isOurProgram))
                            : List.of(option(word)));
        }
        if (main >= 0 && isOurProgram) {
            clean.addAll(words.subList(main, words.size()));
        } else if (main >= 0) {
            clean.add(main(words.get(main), main > 0 ? words.get(main - 1) : ""));
            List<String> arguments = words.subList(main + 1, words.size());
            if (!arguments.isEmpty()) {
                String joined = ShellWords.join(arguments);
                String shown = placeholders.value(PrivateItem.ARGUMENTS, joined);
                clean.addAll(shown.equals(joined) ? arguments : List.of(shown));
            }
        }
        return clean;
    }

    private String main(String word, String before) {
        if (hidesName(word)) {
            return PROGRAM;
        }
        boolean isModule = before.equals("-m") || before.equals("--module") || word.startsWith("--module=");
        boolean isClass = !before.equals("-jar") && word.matches("[\\p{L}\\d_$.]+");
        if (isModule || isClass || word.equals(PROGRAM)) {
            return word;
        }
        return word.startsWith("@") ? "@" + placeholders.path("@", word.substring(1)) : placeholders.path("main", word);
    }

    boolean hidesName(String name) {
        return mayHideProgramNames && placeholders.hides(PrivateItem.PROGRAM_NAMES, name);
    }

    private String launcherValue(String option, String value, boolean isOurProgram) {
        if (TAKE_PATHS.contains(option)) {
            return !isOurProgram && hidesName(value) ? PROGRAM : paths(option, value);
        }
        boolean namesOnlyTheJdk = Arrays.stream(value.split("[,/=]")).allMatch(JDK_MODULE.asMatchPredicate());
        return namesOnlyTheJdk ? value : placeholders.value(PrivateItem.valueOf(option), value);
    }

    private String paths(String option, String list) {
        String separator = list.contains(";") || list.matches("(?s)[A-Za-z]:[\\\\/].*") ? ";" : ":";
        List<String> clean = new ArrayList<>();
        for (String path : list.split(separator, -1)) {
            clean.add(placeholders.path(option + clean.size(), path));
        }
        return String.join(separator, clean);
    }

    String option(String word) {
        Matcher parts = NAME_AND_VALUE.matcher(word);
        if (HARMLESS.matcher(word).matches() || (word.startsWith("-D") && !word.contains("="))) {
            return word;
        } else if (word.startsWith("@")) {
            return "@" + placeholders.path("@", word.substring(1));
        } else if (parts.matches()) {
            return parts.group(1) + parts.group(2) + value(parts.group(1), parts.group(3));
        }
        // A mistyped option is worth seeing, but anything may follow the name of one.
        String shown =
                word.matches("-XX:\\w+") ? word : placeholders.value(PrivateItem.valueOf("an unknown option"), word);
        return shown.equals(word) ? word : "-" + shown;
    }

    private String value(String name, String value) {
        boolean isHarmless = value.isEmpty() || value.equals("true") || value.equals("false");
        if (isHarmless) {
            return value;
        } else if (name.equals("-javaagent") || name.equals("-agentpath")) {
            String[] parts = value.split("=", 2);
            String agent = placeholders.path(name, parts[0]);
            return parts.length == 1
                    ? agent
                    : agent + "=" + placeholders.value(PrivateItem.valueOf(name + ":" + fileName(agent)), parts[1]);
        } else if (name.equals("-agentlib") && WORD.matcher(value).matches()) {
            return value;
        } else if (name.equals("-Xlog")) {
            return log(value);
        } else if (Program.takesValue(name)) {
            return launcherValue(name, value, false);
        } else if (name.contains("FlightRecord") && name.startsWith("-XX:")) {
            return Arrays.stream(value.split(",", -1))
                    .map(each -> recorderOption(name, each))
                    .collect(Collectors.joining(","));
        } else if (NAMES_A_PATH.matcher(name).matches()) {
            return value.matches("\\d{1,20}[kKmMgG]?") ? value : paths(name, value);
        }
        boolean isSetting = name.startsWith("-XX:")
                && !RUNS_A_COMMAND.matcher(name).matches()
                && WORD.matcher(value).matches();
        return isSetting ? value : placeholders.value(PrivateItem.valueOf(name), value);
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** What to log, where to, and then how. Only the second can name a path. */
    private String log(String value) {
        Matcher parts = LOG.matcher(value);
        if (!parts.matches()) {
            return placeholders.value(PrivateItem.valueOf("-Xlog"), value);
        }
        String output = parts.group(3);
        if (output == null || output.matches("|stdout|stderr|#\\d+")) {
            return value;
        }
        String path = output.replace("\"", "");
        String clean = placeholders.path("-Xlog", path);
        return clean.equals(path) ? value : value.substring(0, parts.start(3)) + clean + value.substring(parts.end(3));
    }

    private String recorderOption(String name, String option) {
        String[] parts = option.split("=", 2);
        if (parts.length < 2 || !parts[0].matches("[\\w.#+-]+")) {
            return placeholders.value(PrivateItem.valueOf(name), option);
        } else if (parts[1].matches("default|profile|none|true|false|\\d[\\d.]{0,20}[a-zA-Z]{0,2}")) {
            return option;
        }
        return parts[0] + "="
                + (RECORDER_PATHS.contains(parts[0])
                        ? placeholders.path(name + parts[0], parts[1])
                        : placeholders.value(PrivateItem.valueOf(name), parts[1]));
    }
}
