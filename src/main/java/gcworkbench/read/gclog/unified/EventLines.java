package gcworkbench.read.gclog.unified;

import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Phase;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.gclog.text.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks out the lines of one event, and reads its phases from them. */
final class EventLines {
    private static final int MAX_LINES = 2000;

    /** How many lines after a pause's own may still be about it. */
    private static final int TRAILING_LINES = 8;

    private static final String NUMBER = "(\\d++(?:[.,]\\d++)?)";

    /** G1 sets these in by two spaces for each level: "Other: 0.6ms", or "Object Copy (ms): Min: 0.0, Avg: 0.3, …". */
    private static final Pattern INDENTED =
            Pattern.compile("([^:]++): ++(?:Min: *+[\\d.,]++ Avg: *+" + NUMBER + ",.*|" + NUMBER + "ms)");

    /** "Phase 1: Mark live objects 2.280ms", or ZGC's "Young Generation 8M(12%)->12M(19%) 0.003s". */
    private static final Pattern TIMED = Pattern.compile("(.+) " + NUMBER + "(ms|s)");

    /** The sizes, or JDK 11's times, after a phase's name. */
    private static final Pattern AFTER_NAME = Pattern.compile(" (\\d++[BKMG]\\S*+|\\([\\d.,s ]++\\))$");

    private final LogSyntax syntax;
    private final GcEvent event;
    private final LineStamp stamp = new LineStamp();
    private final LogLine line = new LogLine();
    private final List<String> lines = new ArrayList<>();
    private final List<Phase> phases = new ArrayList<>();

    /** For each phase that has been announced, how many had ended by then. */
    private final Map<String, Integer> begun = new HashMap<>();

    private double copiedBytes = Double.NaN;
    private String lastMessage = "";

    EventLines(LogSyntax syntax, GcEvent event) {
        this.syntax = syntax;
        this.event = event;
    }

    DetailSource.Breakdown read(Iterator<String> log) {
        if (event.id() < 0) {
            return new DetailSource.Breakdown(List.of(), Double.NaN, log.hasNext() ? List.of(log.next()) : List.of());
        }
        boolean ended = false;
        while (!ended && log.hasNext()) {
            String text = log.next();
            String message = select(text);
            if (line.id() == event.id()) {
                ended = isLast(message);
                if (!ended && !message.equals(lastMessage)) {
                    readPhase(message);
                }
                lastMessage = message;
            } else if (lines.isEmpty()) {
                return DetailSource.Breakdown.NONE; // The file has been written over.
            }
            boolean isInPause = line.id() < 0 && stamp.isGcLine && event.kind().isPause();
            if ((line.id() == event.id() || isInPause) && (lines.size() < MAX_LINES || ended)) {
                lines.add(text);
            }
        }
        if (event.kind().isPause()) {
            readTrailingLines(log);
        }
        return new DetailSource.Breakdown(List.copyOf(phases), copiedBytes, List.copyOf(lines));
    }

    /** Returns the message. */
    private String select(String text) {
        char[] chars = (text.isEmpty() ? " " : text).toCharArray();
        stamp.clear(0);
        syntax.stamp(chars, 0, chars.length, stamp);
        line.reset(chars, 0, chars.length, stamp);
        return line.message.textUpTo(line.message.end());
    }

    private boolean isLast(String message) {
        Cursor cursor = line.message;
        long micros = cursor.takeDurationBeforeAnyText();
        if (event.kind().isPause()) {
            return message.startsWith("Pause ") && micros == event.micros();
        }
        String name = event.title().name();
        return name.endsWith("Collection")
                ? message.startsWith(name) && message.contains("->")
                : message.startsWith(name.replace(" (Young)", "")) && micros == event.micros();
    }

    private void readTrailingLines(Iterator<String> log) {
        for (int count = 0; count < TRAILING_LINES && log.hasNext(); count++) {
            String text = log.next();
            String message = select(text);
            boolean isSafepoint = message.startsWith("Safepoint \"") || message.startsWith("Total time for which");
            if (isSafepoint || (message.startsWith("User=") && line.id() == event.id())) {
                lines.add(text);
            }
            if (isSafepoint || message.startsWith("Pause ")) {
                return;
            }
        }
    }

    private void readPhase(String message) {
        if (message.startsWith("Copied Bytes") && line.message.skipPast("Sum:")) {
            copiedBytes = line.message.number();
        }
        boolean hasOtherTags =
                line.tagged("gc,") && !line.tagged("phases") && !line.tagged("marking") && !line.tagged("gc,start");
        if (hasOtherTags || line.tagged("ref") || message.startsWith("GC Worker Total")) {
            return;
        }
        Matcher timed = TIMED.matcher(message);
        if (line.indent() > 0 && !line.hasGeneration()) {
            Matcher indented = INDENTED.matcher(message);
            // Among the lines with an average over the workers, only those in ms are times.
            if (indented.matches()
                    && (indented.group(3) != null || indented.group(1).endsWith(" (ms)"))) {
                double millis = number(indented.group(indented.group(3) != null ? 3 : 2));
                phases.add(
                        new Phase(indented.group(1).replace(" (ms)", ""), millis, Math.max(0, line.indent() / 2 - 1)));
            }
        } else if (message.endsWith("s")
                && timed.matches()
                && (timed.group(3).equals("ms") || message.contains(" Generation "))) {
            end(name(timed.group(1)), number(timed.group(2)) * (timed.group(3).equals("ms") ? 1 : 1e3));
        } else {
            begun.put(prefix() + name(message), phases.size());
        }
    }

    /** A phase's own line comes after those of the phases in it. */
    private void end(String name, double millis) {
        Integer first = begun.remove(prefix() + name);
        int index = first == null ? phases.size() : Math.min(first, phases.size());
        phases.subList(index, phases.size())
                .replaceAll(inner -> new Phase(inner.name(), inner.role(), inner.millis(), inner.depth() + 1));
        String shown = name.endsWith(" Generation") ? name : prefix() + name;
        phases.add(index, new Phase(shown, Phase.Role.of(name), millis, 0));
    }

    private String prefix() {
        return !line.hasGeneration() ? "" : line.isOfOldGeneration() ? "Old: " : "Young: ";
    }

    private static String name(String words) {
        return AFTER_NAME.matcher(words).replaceFirst("");
    }

    private static double number(String digits) {
        return Double.parseDouble(digits.replace(',', '.'));
    }
}
