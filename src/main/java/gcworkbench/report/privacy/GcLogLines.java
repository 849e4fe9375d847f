package gcworkbench.report.privacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cleans a unified GC log. Every line stays, with its time stamp, and no figure changes. */
final class GcLogLines {
    private static final Set<String> SUBJECTS = Set.of("gc", "safepoint", "codecache", "startuptime");
    private static final Set<String> LEVELS = Set.of("trace", "debug", "info", "warning", "error");

    /** At the levels debug and trace, other tags tell of classes, threads and files. */
    private static final Set<String> HARMLESS_IN_DETAIL = Set.of(
            "gc",
            "age",
            "heap",
            "region",
            "humongous",
            "phases",
            "ergo",
            "cset",
            "ihop",
            "remset",
            "refine",
            "plab",
            "task",
            "cpu",
            "marking",
            "start",
            "metaspace",
            "mmu",
            "reloc",
            "init",
            "exit",
            "free");

    private static final Pattern TIME_OR_ID = Pattern.compile("\\d[\\d.,:T+-]*+(?:s|ms|ns)?|");

    /** The forms in which a line names a thread. */
    private static final List<Pattern> THREADS = List.of(
            Pattern.compile("(?:Allocation Stall|Relocation Stall|Out Of Memory) \\((.*)\\)"),
            Pattern.compile("\\d of ++\\d++ ms \\( *+[\\d.,]++%\\): (?!<total>|<average)(.*)"),
            Pattern.compile(
                    "^(?:GC\\(\\d++\\) )?(.*): (?:Retried waiting|Unsuccessfully scheduled|Successfully scheduled)"),
            Pattern.compile("\"(.*)\""));

    private final Redactor redactor;
    private boolean lastWasHarmless;

    GcLogLines(Redactor redactor) {
        this.redactor = redactor;
    }

    String clean(String line) {
        int end = 0;
        List<String> fields = new ArrayList<>();
        while (line.startsWith("[", end) && line.indexOf(']', end) > 0) {
            int close = line.indexOf(']', end);
            fields.add(line.substring(end + 1, close));
            end = close + 1;
        }
        // A message of several lines has its tags on the first only.
        if (!fields.stream().allMatch(String::isBlank)) {
            lastWasHarmless = isHarmless(fields);
        }
        String message = line.substring(end);
        boolean isHidden = !lastWasHarmless
                && !message.isBlank()
                && redactor.placeholders().hides(PrivateItem.OUTPUT, "");
        return decorations(fields) + (isHidden ? " " + OutputLines.HIDDEN : message(message));
    }

    private static boolean isHarmless(List<String> fields) {
        List<String> tags = Arrays.asList(fields.get(fields.size() - 1).strip().split(","));
        boolean isBrief = fields.stream().map(String::strip).anyMatch(Set.of("info", "warning", "error")::contains);
        return tags.stream().anyMatch(SUBJECTS::contains) && (isBrief || HARMLESS_IN_DETAIL.containsAll(tags));
    }

    /** Any that is not a time, an id, the level or the tags is the host's name. */
    private static String decorations(List<String> fields) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < fields.size(); index++) {
            String field = fields.get(index).strip();
            boolean isTags = index == fields.size() - 1
                    && (SUBJECTS.contains(field.split(",", 2)[0])
                            || (index > 0
                                    && LEVELS.contains(fields.get(index - 1).strip())));
            boolean isKnown = isTags
                    || LEVELS.contains(field)
                    || TIME_OR_ID.matcher(field).matches();
            text.append('[').append(isKnown ? fields.get(index) : "host").append(']');
        }
        return text.toString();
    }

    private String message(String message) {
        boolean namesAnOperation = message.startsWith(" Safepoint \"");
        if (!namesAnOperation && mayNameAThread(message)) {
            for (Pattern form : THREADS) {
                Matcher thread = form.matcher(message).region(message.startsWith(" ") ? 1 : 0, message.length());
                if (thread.find()) {
                    return message.substring(0, thread.start(1))
                            + redactor.threadName(thread.group(1))
                            + message.substring(thread.end(1));
                }
            }
        }
        return AbsolutePaths.hide(message, redactor.placeholders());
    }

    private static boolean mayNameAThread(String message) {
        return message.contains("Stall (")
                || message.contains("Memory (")
                || message.contains("%): ")
                || message.contains("\"")
                || message.contains("ed waiting")
                || message.contains("scheduled");
    }
}
