package gcworkbench.model;

import java.util.regex.Pattern;

/** Takes control characters out of text from a file or a user, so that it stays text wherever it is shown. */
public final class PlainText {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

    private PlainText() {}

    /** With a space for each line break, and for each character that a font cannot show or XML cannot hold. */
    public static String oneLine(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    /** With its line breaks and tabs, and a question mark for what a terminal could take as a command. */
    public static String forTerminal(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(found -> "\r\n\t".contains(found.group()) ? "$0" : "?");
    }
}
