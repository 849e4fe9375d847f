package gcworkbench.read.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gcworkbench.model.ReadWarnings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says what a file is that no format reads. */
public final class FileSniffer {
    private static final String HOW =
            " Record one with -Xlog:gc*:file=gc.log, or on JDK 8 with -XX:+PrintGCDetails -Xloggc:gc.log.";
    private static final int HEAD_BYTES = 1 << 16;
    private static final int MOST_NAMED = 10;

    private FileSniffer() {}

    public static UnreadableFileException refusal(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new UnreadableFileException(file, describe(new String(in.readNBytes(HEAD_BYTES), ISO_8859_1)));
        }
    }

    /** Names the files in a warning, if there are any. */
    public static void notePassedOver(List<Path> files, String why, ReadWarnings warnings) {
        if (!files.isEmpty()) {
            String names = files.stream()
                    .limit(MOST_NAMED)
                    .map(file -> String.valueOf(file.getFileName()))
                    .collect(Collectors.joining(", "));
            String more = files.size() > MOST_NAMED ? " and " + (files.size() - MOST_NAMED) + " more" : "";
            warnings.put(why, "Passed over (" + why + "): " + names + more + ".");
        }
    }

    private static String describe(String head) {
        if (head.isBlank()) {
            return "is empty.";
        } else if (Pattern.compile("<(verbosegc|gc-start|exclusive-start|af type=)")
                .matcher(head)
                .find()) {
            return "is an OpenJ9 or IBM J9 GC log. Only HotSpot's logs are read.";
        } else if (head.startsWith("JAVA PROFILE")) {
            return "is a heap dump, not a GC log.";
        } else if (head.contains("A fatal error has been detected")) {
            return "is a JVM's crash report, not a GC log.";
        } else if (head.contains("G\0C\0") || head.contains("g\0c\0")) {
            return "is UTF-16 text with no byte order mark. Save it as UTF-8, and open that.";
        } else if (head.startsWith("(\u00b5/\u00fd") || head.startsWith("7z\u00bc\u00af") || head.startsWith("Rar!")) {
            return "is packed with zstd, 7-Zip or RAR. Unpack it first; zip, tar, gzip, xz and bzip2 open as they are.";
        } else if (head.indexOf('\0') >= 0) {
            return "is a binary file, not a GC log or a saved run.";
        }
        return "is text with no line of a GC log in it." + HOW;
    }
}
