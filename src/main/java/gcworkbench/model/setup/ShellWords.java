package gcworkbench.model.setup;

import gcworkbench.units.BadValueException;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Splits text into arguments as a shell would, without ever expanding anything, and joins them again. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern PLAIN_ON_WINDOWS = Pattern.compile("[\\w@+=:./\\\\-]+");
    /** A backslash at the end of a line, or what PowerShell and cmd use for it. */
    private static final Pattern CONTINUATION = Pattern.compile("\\\\(?=\\R)|(?<=\\s)[\\\\`^](?=\\h*(?:\\R|\\z))");

    private static final String OPENING_QUOTES = "\"'“‘";
    private static final String CLOSING_QUOTES = "\"'”’";

    private ShellWords() {}

    /** Line continuations and typographic quotes are understood. A backslash in a Windows path stays. */
    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        char closing = 0;
        Matcher continuation = CONTINUATION.matcher(text).useTransparentBounds(true);
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            if (closing == 0
                    && (Character.isWhitespace(next)
                            || Character.isSpaceChar(next)
                            || continuation.region(index, text.length()).lookingAt())) {
                if (word != null) {
                    words.add(word.toString());
                }
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            String escapable = closing == 0 ? "\"' " : closing == '"' ? "\"" : "";
            if (next == '\\' && index + 1 < text.length() && escapable.indexOf(text.charAt(index + 1)) >= 0) {
                word.append(text.charAt(++index));
            } else if (closing != 0 && next == closing) {
                closing = 0;
            } else if (closing == 0 && OPENING_QUOTES.indexOf(next) >= 0) {
                closing = CLOSING_QUOTES.charAt(OPENING_QUOTES.indexOf(next));
            } else {
                word.append(next);
            }
        }
        if (closing != 0) {
            throw new BadValueException("A quote is not closed: add the missing " + closing + ".");
        }
        if (word != null) {
            words.add(word.toString());
        }
        return words;
    }

    /** For this system's shell. */
    public static String join(List<String> words) {
        return words.stream()
                .map(File.separatorChar == '\\' ? ShellWords::windowsWord : ShellWords::posixWord)
                .collect(Collectors.joining(" "));
    }

    public static String posixWord(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    private static String windowsWord(String word) {
        return PLAIN_ON_WINDOWS.matcher(word).matches() ? word : '"' + word.replace("\"", "\\\"") + '"';
    }
}
