package gcworkbench.jvm.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Picks the few lines that tell of a failure out of all that a JVM has printed. */
final class ErrorOutput {
    private static final int MOST_LINES = 12;
    private static final int MOST_FRAMES = 5;
    private static final int LONGEST_LINE = 300;

    /** The second form is the JVM's when the heap is too full for the first. */
    private static final Pattern UNCAUGHT = Pattern.compile(
            "Exception in thread \"[^\"]*+\" \\S|^Exception: \\S++ thrown from the UncaughtExceptionHandler in thread \"");

    private static final Pattern OUT_OF_MEMORY = Pattern.compile(
            "(?:Exception in thread \"[^\"]*+\" |^Exception: |^Caused by: |Terminating due to |^)(?:java\\.lang\\.)?OutOfMemoryError(?::|$| thrown)");

    private ErrorOutput() {}

    /** Whether a line is the JVM's report of an OutOfMemoryError, as opposed to one that mentions a flag named after it. */
    static boolean reportsOutOfMemory(String text) {
        return text.lines().anyMatch(OUT_OF_MEMORY.asPredicate());
    }

    /** The uncaught exception that ended the main thread, or else the last one of any thread, with its stack and causes. */
    static Optional<String> uncaught(String errors) {
        Predicate<String> isUncaught = UNCAUGHT.asPredicate();
        return trace(errors, isUncaught.and(line -> line.contains("in thread \"main\"")))
                .or(() -> trace(errors, isUncaught));
    }

    /** The stack trace that begins at the last such line. It is cut short, and has none of the workbench's own frames. */
    static Optional<String> trace(String text, Predicate<String> isFirstLine) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(index -> isFirstLine.test(lines.get(index)))
                .boxed()
                .reduce((earlier, later) -> later)
                .map(first -> traceFrom(lines.subList(first, lines.size())));
    }

    private static String traceFrom(List<String> lines) {
        List<String> trace = new ArrayList<>(List.of(lines.get(0)));
        int frames = 0;
        boolean inMessage = true;
        for (String line : lines.subList(1, lines.size())) {
            if (line.startsWith("\t")) {
                inMessage = false;
                if (line.startsWith("\tat ") && !line.startsWith("\tat gcworkbench.child.") && frames++ < MOST_FRAMES) {
                    trace.add(line.replace("\t", "    "));
                }
            } else if (line.startsWith("Caused by: ")) {
                trace.add(line);
                frames = 0;
                inMessage = true;
            } else if (!inMessage || UNCAUGHT.matcher(line).find()) {
                break;
            }
        }
        // The deepest cause is the one that matters, and it comes last.
        while (trace.size() > MOST_LINES) {
            int frame = IntStream.range(1, trace.size() - MOST_FRAMES)
                    .filter(index -> trace.get(index).startsWith(" "))
                    .max()
                    .orElse(1);
            trace.remove(frame);
        }
        return join(trace);
    }

    /** From the first line in which the pattern is found. */
    static Optional<String> from(Pattern firstLine, String text) {
        List<String> lines = wordedLines(text).stream()
                .dropWhile(firstLine.asPredicate().negate())
                .limit(MOST_LINES)
                .toList();
        return lines.isEmpty() ? Optional.empty() : Optional.of(join(lines));
    }

    static String lastLines(String text, int count) {
        List<String> lines = wordedLines(text);
        return join(lines.subList(Math.max(0, lines.size() - count), lines.size()));
    }

    /** Leaves out blank lines, a crash report's borders and stack frames. */
    private static List<String> wordedLines(String text) {
        return text.lines()
                .filter(line -> !line.isBlank()
                        && !line.strip().equals("#")
                        && !line.startsWith("\tat ")
                        && !line.startsWith("\t... "))
                .toList();
    }

    private static String join(List<String> lines) {
        return String.join(
                "\n",
                lines.stream()
                        .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                        .toList());
    }
}
