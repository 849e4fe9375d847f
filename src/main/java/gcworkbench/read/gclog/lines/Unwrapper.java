package gcworkbench.read.gclog.lines;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes off a line what log stores and terminals put around it: JSON, CSV or logfmt, a time stamp, colour codes, and HTML's
 * escapes.
 *
 * @param key the name of the quoted field that holds the line; empty for a column of CSV; null if it is in no field
 */
public record Unwrapper(@Nullable String key) {
    /** The JVM's text, and when the log store received it. */
    record Unwrapped(String text, @Nullable OffsetDateTime time) {}

    private record Field(String key, String quoted, int start, int end) {
        String text() {
            if (key.isEmpty()) {
                return quoted.substring(1, quoted.length() - 1).replace("\"\"", "\"");
            }
            try {
                return JsonParser.parseString(quoted).getAsString();
            } catch (JsonParseException e) {
                return "";
            }
        }
    }

    /** Compiled only for a log that needs them. */
    private static final class Patterns {
        static final String INSTANT =
                "(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?)(Z|[+-]\\d\\d):?(\\d\\d)?";
        static final Pattern TIME = Pattern.compile(INSTANT);

        /** As kubectl writes it, or with the stream's name as container runtimes do. */
        static final Pattern TIME_PREFIX = Pattern.compile(INSTANT + "(?:[,;\\t]| (?:std(?:out|err) [FP] )?)");

        static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+[A-Za-z]");
        static final Pattern NAMED =
                Pattern.compile("(?<![\\w.@])([\\w.@]++)(?:\"\\s*+:\\s*+|=)(\"(?:[^\"\\\\]++|\\\\.)*+\")");
        static final Pattern COLUMN = Pattern.compile("(?<=^|[,;\\t])()(\"(?:[^\"]++|\"\")*+\")(?=$|[,;\\t])");
    }

    /** What this line needs, if it is a wrapped line of a GC log. */
    public static Optional<Unwrapper> neededBy(String line, Predicate<String> isGcLine) {
        if (line.indexOf('"') >= 0) {
            for (Pattern form : List.of(Patterns.NAMED, Patterns.COLUMN)) {
                for (Field field : fields(line, form)) {
                    if (clean(field.text()).lines().anyMatch(isGcLine)) {
                        return Optional.of(new Unwrapper(field.key()));
                    }
                }
            }
        }
        boolean mayBeWrapped =
                line.indexOf('\u001b') >= 0 || line.contains("&gt;") || line.startsWith("-", "2000".length());
        if (mayBeWrapped) {
            String text = new Unwrapper(null).unwrap(line).text();
            if (!text.equals(line) && isGcLine.test(text)) {
                return Optional.of(new Unwrapper(null));
            }
        }
        return Optional.empty();
    }

    Unwrapped unwrap(String line) {
        Optional<Field> holder = key == null
                ? Optional.empty()
                : fields(line, key.isEmpty() ? Patterns.COLUMN : Patterns.NAMED).stream()
                        .filter(field -> field.key().equals(key))
                        .max(Comparator.comparingInt(Unwrapper::likeness));
        if (holder.isPresent()) {
            Field field = holder.get();
            Matcher time = Patterns.TIME.matcher(line.substring(0, field.start()) + line.substring(field.end()));
            return new Unwrapped(clean(field.text()), time.find() ? parse(time) : null);
        }
        String text = clean(line);
        Matcher time = Patterns.TIME_PREFIX.matcher(text);
        return time.lookingAt() ? new Unwrapped(text.substring(time.end()), parse(time)) : new Unwrapped(text, null);
    }

    /** Among columns, the log's line is the one with brackets or spaces, where the others are names and times. */
    private static int likeness(Field field) {
        return field.quoted()
                .chars()
                .map(letter -> letter == '[' || letter == '(' ? 10 : letter == ' ' ? 1 : 0)
                .sum();
    }

    private static List<Field> fields(String line, Pattern form) {
        List<Field> fields = new ArrayList<>();
        for (Matcher match = form.matcher(line); match.find(); ) {
            fields.add(new Field(match.group(1), match.group(2), match.start(2), match.end(2)));
        }
        return fields;
    }

    private static String clean(String text) {
        String plain = text.indexOf('\u001b') < 0
                ? text
                : Patterns.COLOUR.matcher(text).replaceAll("");
        return plain.indexOf('&') < 0
                ? plain
                : plain.replace("&gt;", ">")
                        .replace("&lt;", "<")
                        .replace("&quot;", "\"")
                        .replace("&nbsp;", " ")
                        .replace("&amp;", "&");
    }

    private static @Nullable OffsetDateTime parse(Matcher time) {
        String zone =
                time.group(3).equals("Z") ? "Z" : time.group(3) + ":" + (time.group(4) == null ? "00" : time.group(4));
        try {
            return OffsetDateTime.parse(time.group(1) + "T" + time.group(2) + zone);
        } catch (DateTimeParseException e) {
            return null;
        }
    }
}
