package gcworkbench.report.privacy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows the lines that a JVM prints about a failure in its own words. Any other output may hold anything. */
final class OutputLines {
    static final String HIDDEN = "<hidden>";

    /** The packages of the JDK, and of our workloads. */
    static final String PUBLIC_CLASS = "(?:java|javax|jdk|sun|com\\.sun|gcworkbench)\\.[\\w.$]++";

    private static final int LONGEST_LINE = 400;

    private static final String OUT_OF_MEMORY = "Java heap space(?:: failed [a-z ]+)?|Metaspace|Compressed class space"
            + "|GC overhead limit exceeded|Requested array size exceeds VM limit|Direct buffer memory"
            + "|Cannot reserve \\d+ bytes of direct buffer memory \\(allocated: \\d+, limit: \\d+\\)"
            + "|unable to create native thread: possibly out of memory or process/resource limits reached";

    private static final String FLAG = "'[+-]?\\w+(?:=[\\d.]+[kKmMgG]?)?'";

    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "#?\\s*",
            "\\s+at (?:[a-z.]+/)?" + PUBLIC_CLASS + "(?:<(?:cl)?init>)?\\([\\w.: ]+\\)",
            "\\s+\\.\\.\\. \\d+ more",
            "Error occurred during initialization of (?:VM|boot layer)",
            "Error: Could not create the Java Virtual Machine\\.",
            "Error: A fatal exception has occurred\\. Program will exit\\.",
            "(?:Unrecognized|Improperly specified|Missing \\+/- setting for|Unexpected \\+/- setting in) VM option "
                    + FLAG,
            "Did you mean '(?:\\(\\+/-\\))?\\w+(?:=<value>)?'\\? ?(?:Error: Could not create the Java Virtual Machine\\.)?",
            "Error: VM option " + FLAG + " is \\w+ and must be enabled via -XX:\\+\\w+\\.",
            "Error: The unlock option must precede " + FLAG + "\\.",
            "Invalid [a-z ]+ size: -X\\w+",
            "Too small (?:maximum|initial) heap",
            "Initial heap size set to a larger value than the maximum heap size",
            "Multiple garbage collectors selected",
            "Could not reserve enough space for (?:\\d+KB )?object heap",
            "# A fatal error has been detected by the Java Runtime Environment:",
            "# (?:JRE version|Java VM): [\\w ().,+-]+",
            "# CreateCoredumpOnCrash turned off, no core file dumped",
            "# There is insufficient memory for the Java Runtime Environment to continue\\.",
            "# +(?:Internal Error \\([\\w.]+:\\d+\\)|SIG[A-Z]+ \\(0x\\p{XDigit}+\\) at pc=0x\\p{XDigit}+), pid=\\d+, tid=\\d+",
            "# +fatal error: OutOfMemory encountered: (?:" + OUT_OF_MEMORY + ")"));

    private static final Pattern THROWN = Pattern.compile(
            "(?:Exception in thread \"(?<thread>[^\"]*+)\" |Caused by: |Exception: |(?:Terminating|Aborting) due to )?"
                    + "(?<type>" + PUBLIC_CLASS + ")(?<=Error|Exception)(?:: (?<message>.*))?");
    private static final Pattern KNOWN_MESSAGE = Pattern.compile(OUT_OF_MEMORY);

    private OutputLines() {}

    /** A stretch of hidden lines becomes one placeholder. */
    static String harmlessPart(String output, UnaryOperator<String> threadName) {
        List<String> kept = new ArrayList<>();
        output.lines().map(line -> harmless(line, threadName).orElse(HIDDEN)).forEach(line -> {
            if (kept.isEmpty()
                    || !line.equals(HIDDEN)
                    || !kept.get(kept.size() - 1).equals(HIDDEN)) {
                kept.add(line);
            }
        });
        return String.join("\n", kept) + (output.endsWith("\n") ? "\n" : "");
    }

    private static Optional<String> harmless(String line, UnaryOperator<String> threadName) {
        String start = line.substring(0, Math.min(line.length(), LONGEST_LINE));
        Matcher thrown = THROWN.matcher(start);
        if (!thrown.matches()) {
            return Optional.of(start).filter(HARMLESS.asMatchPredicate());
        }
        String thread = thrown.group("thread");
        String message = thrown.group("message");
        return Optional.of((thread == null
                        ? start.substring(0, thrown.start("type"))
                        : "Exception in thread \"" + threadName.apply(thread) + "\" ")
                + thrown.group("type")
                + (message == null ? "" : ": " + (KNOWN_MESSAGE.matcher(message).matches() ? message : HIDDEN)));
    }
}
