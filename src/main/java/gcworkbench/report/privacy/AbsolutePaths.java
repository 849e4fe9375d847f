package gcworkbench.report.privacy;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides the path in a line that a JVM wrote. A path may hold spaces, so it is taken to reach to the end of the line. */
final class AbsolutePaths {
    /** The kernel's own files are the same everywhere. */
    private static final Pattern START = Pattern.compile(
            "(?<![^\\s(\\[\"'=:])(?:/(?!proc/|sys/|dev/shm\\b|memfd:)(?=[\\p{L}_.~]|\\d++/\\p{L})|[A-Za-z]:\\\\|\\\\\\\\)");

    /** A source file of the JVM with a line number, and what follows it. */
    private static final Pattern SOURCE_LINE = Pattern.compile("(?<=\\.[ch]pp):\\d++\\), pid=\\d++, tid=\\d++$");

    private AbsolutePaths() {}

    static String hide(String line, Placeholders placeholders) {
        Matcher start = START.matcher(line);
        if ((line.indexOf('/') < 0 && line.indexOf('\\') < 0) || !start.find()) {
            return line;
        }
        Matcher source = SOURCE_LINE.matcher(line);
        int end = source.find(start.start()) ? source.start() : line.length();
        return line.substring(0, start.start())
                + placeholders.path("", line.substring(start.start(), end))
                + line.substring(end);
    }
}
