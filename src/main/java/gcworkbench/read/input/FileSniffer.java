package gcworkbench.read.input;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** Says what a file is that is not a unified GC log. */
public final class FileSniffer {
    private static final String HOW = " Record one with -Xlog:gc*:file=gc.log on HotSpot 9 or later.";

    private FileSniffer() {}

    public static UnreadableFileException refusal(Path file, String head) {
        return new UnreadableFileException(file, describe(head));
    }

    private static String describe(String head) {
        if (head.isBlank()) {
            return "is empty.";
        } else if (Pattern.compile("\\[(Full )?GC[ (\\-]").matcher(head).find()) {
            return "is a GC log in the format of JDK 8 or earlier, which is not read." + HOW;
        } else if (head.contains("<verbosegc")) {
            return "is an OpenJ9 GC log, which is not read." + HOW;
        } else if (head.startsWith("FLR\0")) {
            return "is a Flight Recorder file, not a GC log. JDK Mission Control opens it.";
        } else if (head.startsWith("JAVA PROFILE")) {
            return "is a heap dump, not a GC log.";
        } else if (head.contains("A fatal error has been detected")) {
            return "is a JVM's crash report, not a GC log.";
        } else if (head.contains("G\0C\0") || head.contains("g\0c\0")) {
            return "is UTF-16 text, as PowerShell's > writes it. Save it as UTF-8, and open that.";
        } else if (head.indexOf('\0') >= 0) {
            return "is a binary file, not a GC log or a saved run.";
        }
        return "is text with no line of a unified GC log in it." + HOW;
    }
}
