package gcworkbench.jvm.watch.local;

import gcworkbench.jvm.attach.Counters;
import gcworkbench.jvm.attach.HeapCounters;
import gcworkbench.jvm.attach.LocalProcess;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.setup.Program;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What can be said of a JVM without touching it.
 *
 * @param main its main class, jar or source file, with no folder and none of its arguments
 */
public record RunningJvm(
        long pid, String main, Optional<String> version, Optional<CollectorKind> collector, Optional<Instant> started) {
    private static final String UNKNOWN = "JVM";

    /** The counter separates words by spaces, although a path may hold some. */
    private static final Pattern MAIN =
            Pattern.compile("(?:jdk\\.compiler/com\\.sun\\.tools\\.javac\\.launcher\\.\\w+ )?"
                    + "((?:[/.~]|\\w:\\\\)(?:(?! [-/]).)*?\\.(?:[jw]ar|java)(?= |$)|\\S+)");

    static RunningJvm of(LocalProcess process, Counters counters) {
        return new RunningJvm(
                process.pid(),
                counters.text("sun.rt.javaCommand")
                        .map(RunningJvm::mainOf)
                        .orElseGet(() -> mainOf(process.commandLine())),
                counters.text("java.property.java.version"),
                new HeapCounters(counters).collector(),
                process.handle().info().startInstant());
    }

    static String mainOf(String javaCommand) {
        Matcher main = MAIN.matcher(javaCommand);
        return main.lookingAt() ? withoutFolder(main.group(1)) : UNKNOWN;
    }

    /** After an argument file, there is no telling which word is the main class and which an argument. */
    private static String mainOf(List<String> commandLine) {
        if (commandLine.size() < 2 || !commandLine.get(0).matches("(.*/)?java")) {
            return UNKNOWN;
        }
        List<String> words = commandLine.subList(1, commandLine.size());
        int main = new Program(words, "").mainIndex();
        return main < 0 || words.subList(0, main + 1).stream().anyMatch(word -> word.startsWith("@"))
                ? UNKNOWN
                : withoutFolder(words.get(main));
    }

    private static String withoutFolder(String main) {
        return main.replaceFirst(".*[/\\\\]", "").replaceAll("\\p{Cc}", "?");
    }

    /** The main class without its package, or the file. */
    public String shortName() {
        return main.matches(".*\\.([jw]ar|java)") ? main : main.substring(main.lastIndexOf('.') + 1);
    }
}
