package gcworkbench.report.privacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cleans a GC log. Every line stays, with its time stamp, and no figure changes. */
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
            "free",
            "safepoint",
            "stats",
            "load",
            "nmethod",
            "coops",
            "stringtable",
            "codecache");

    /** A watched JVM's own log may have no tags, or be JDK 8's. These are the beginnings of lines about collections. */
    private static final Pattern HARMLESS_WITHOUT_TAGS = Pattern.compile(
            "(?:[\\d#][\\d.,:T+-]*+ )*+\\s*+(?:GC\\(\\d|Using |Safepoint \"|Allocation Stall|Total time for|Application time|Entering safepoint"
                    + "|Leaving safepoint|Desired survivor|- age|\\[|[:,] ?[\\d\\[]|\\((?:to-space|concurrent mode|promotion)|\\d++[.,]?\\d*+[BKMG]"
                    + "|\\{?Heap|}|Memory: |Metaspace |class space |(?:eden|from|to|object|the) +space |region size|CMS|[\\w -]+ total \\d|$)");

    private static final Pattern CLASS_OR_OPTION = Pattern.compile("(?<!System)(?<=\\p{L})\\.\\p{L}|-[XD]\\p{L}");

    /** A decoration holds no space but for its padding, which tells it from the brackets in JDK 8's lines. */
    private static final Pattern DECORATION = Pattern.compile("\\[([^\\s\\[\\]()]*+ *+)]");

    private static final Pattern TIME_OR_ID = Pattern.compile("\\d[\\d.,:T+-]*+(?:s|ms|ns)?|");

    /** The forms in which a line names a thread. */
    private static final List<Pattern> THREADS = List.of(
            Pattern.compile("(?:Allocation Stall|Relocation Stall|Out Of Memory) \\((.*)\\)"),
            Pattern.compile("\\d of ++\\d++ ms \\( *+[\\d.,]++%\\): (?!<total>|<average)(.*)"),
            Pattern.compile(
                    "^(?:GC\\(\\d++\\) )?(.*): (?:Retried waiting|Unsuccessfully scheduled|Successfully scheduled)"),
            Pattern.compile("\"(.*)\""));

    private final Redactor redactor;
    private boolean lastTagsWereHarmless;

    GcLogLines(Redactor redactor) {
        this.redactor = redactor;
    }

    String clean(String line) {
        int end = 0;
        List<String> fields = new ArrayList<>();
        for (Matcher field = DECORATION.matcher(line);
                field.region(end, line.length()).lookingAt();
                end = field.end()) {
            fields.add(field.group(1));
        }
        String message = line.substring(end);
        boolean isHarmless;
        if (!fields.isEmpty() && isTags(fields, fields.size() - 1)) {
            isHarmless = hasHarmlessTags(fields);
            lastTagsWereHarmless = isHarmless;
        } else {
            // A message of several lines has its tags on the first only.
            isHarmless = (lastTagsWereHarmless
                            || HARMLESS_WITHOUT_TAGS.matcher(message).lookingAt())
                    && !CLASS_OR_OPTION.matcher(threadsAside(message)).find();
        }
        boolean isHidden =
                !isHarmless && !message.isBlank() && redactor.placeholders().hides(PrivateItem.OUTPUT, "");
        return decorations(fields) + (isHidden ? " " + OutputLines.HIDDEN : message(message));
    }

    private static String threadsAside(String message) {
        return message.contains("Stall (") ? message.substring(0, message.indexOf("Stall (")) : message;
    }

    private static boolean isTags(List<String> fields, int index) {
        String field = fields.get(index).strip();
        return index == fields.size() - 1
                && (SUBJECTS.contains(field.split(",", 2)[0])
                        || (index > 0 && LEVELS.contains(fields.get(index - 1).strip())));
    }

    private static boolean hasHarmlessTags(List<String> fields) {
        List<String> tags = Arrays.asList(fields.get(fields.size() - 1).strip().split(","));
        boolean isBrief = fields.stream().map(String::strip).anyMatch(Set.of("info", "warning", "error")::contains);
        return tags.stream().anyMatch(SUBJECTS::contains) && (isBrief || HARMLESS_IN_DETAIL.containsAll(tags));
    }

    /** Any that is not a time, an id, the level or the tags is the host's name. */
    private static String decorations(List<String> fields) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < fields.size(); index++) {
            String field = fields.get(index).strip();
            boolean isKnown = isTags(fields, index)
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
