package gcworkbench.read.gclog.unified;

import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.gclog.text.Cursor;
import gcworkbench.read.gclog.text.Dates;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;

/** The logs of -Xlog: a run of bracketed decorators, or none, and a message. An application may have begun the line. */
public final class UnifiedSyntax implements LogSyntax {
    /** Milliseconds above this are since 1970, not since the JVM started. */
    private static final double EPOCH_MILLIS = 1e11;

    /** Far more collections than a JVM makes in years; bounds the memory that a made-up number could take. */
    private static final int MAX_ID = 1 << 28;

    /** A line with nothing but a date to show for it is taken as the JVM's if that is so near to its last. */
    private static final double NEAR_SECONDS = 86_400;

    private static final List<String> FIRST_MESSAGES = List.of(
            "Initializing The Z Garbage Collector",
            "CardTable entry size",
            "Heap region size:",
            "Min heap equals to max heap",
            "Heuristics ergonomically sets");

    private final Cursor field = new Cursor();
    private final Dates dates = new Dates();
    private double lastDate = Double.NaN;
    private boolean hasGcTags;
    private boolean hasSeconds;

    @Override
    public void stamp(char[] text, int from, int to, LineStamp stamp) {
        hasGcTags = false;
        hasSeconds = false;
        field.reset(text, from, to);
        stamp.messageStart = text[from] != '[' && field.startsWith("GC(") ? from : findMessage(text, from, to, stamp);
        field.reset(text, stamp.messageStart, to);
        field.skipSpaces();
        if (field.skip("GC(")) {
            double number = field.number();
            stamp.id = field.skip(")") && number < MAX_ID ? (int) number : -1;
            field.skipSpaces();
            stamp.endsCollection = stamp.id >= 0 && endsCollection();
        } else {
            stamp.startsJvm = isFirstMessage();
        }
        stamp.isGcLine = stamp.id >= 0 || hasGcTags || stamp.startsJvm;
        if (stamp.isGcLine) {
            lastDate = stamp.date;
        } else if (!hasSeconds && !(Math.abs(stamp.date - lastDate) < NEAR_SECONDS) && !isJvmsMessage()) {
            stamp.uptime = Double.NaN;
            stamp.date = Double.NaN;
            stamp.pid = -1;
        }
    }

    private boolean endsCollection() {
        boolean isCollection = field.peek() == 'P'
                ? field.startsWith("Pause Young")
                        || field.startsWith("Pause Full")
                        || field.startsWith("Pause Init Mark")
                        || field.startsWith("Pause Degenerated")
                : field.startsWith("Minor Collection") || field.startsWith("Garbage Collection");
        return isCollection && (field.endsWith("s") || field.endsWith("%)") || field.find("->") >= 0);
    }

    private boolean isFirstMessage() {
        if (field.startsWith("Using ")) {
            return CollectorWords.announced(field.textUpTo(field.end())) != null;
        }
        for (int index = 0; index < FIRST_MESSAGES.size(); index++) {
            if (field.startsWith(FIRST_MESSAGES.get(index))) {
                return true;
            }
        }
        return false;
    }

    private boolean isJvmsMessage() {
        return field.startsWith("Safepoint \"")
                || field.startsWith("Total time for which")
                || field.startsWith("Allocation Stall (")
                || field.startsWith("Heap: ");
    }

    /** The first run of fields that has a time or is followed by a GC number is the JVM's; failing that, the first run. */
    private int findMessage(char[] text, int from, int to, LineStamp stamp) {
        int first = from;
        int index = from;
        while (index < to) {
            if (text[index] != '[') {
                index++;
                continue;
            }
            index = readFields(text, index, to, stamp);
            if (index == to || text[index] == ' ') {
                boolean more = index + 1 < to && text[index + 1] == '[';
                field.reset(text, index, to);
                if (hasGcTags || (stamp.hasTime() && !more) || field.startsWith(" GC(")) {
                    return index;
                }
                first = first == from ? index : first;
            }
        }
        stamp.clear(from);
        hasGcTags = false;
        hasSeconds = false;
        field.reset(text, from, to);
        int number = field.find(" GC(");
        return number >= 0 ? number : first;
    }

    /** Returns where the run of fields ends. The JVM writes each unit's wall-clock field before its uptime. */
    private int readFields(char[] text, int from, int to, LineStamp stamp) {
        stamp.clear(from);
        hasGcTags = false;
        hasSeconds = false;
        double fine = Double.NaN;
        int open = from;
        while (open < to && text[open] == '[') {
            int close = open + 1;
            while (close < to && text[close] != ']' && text[close] != '[') {
                close++;
            }
            if (close == to || text[close] == '[') {
                return close;
            }
            char initial = text[open + 1];
            if (initial >= '0' && initial <= '9') {
                fine = readNumber(text, open + 1, close, stamp, fine);
            } else if (initial == 'g') {
                hasGcTags =
                        text[open + 2] == 'c' && (text[open + 3] == ',' || text[open + 3] == ' ' || open + 3 == close);
            } else if (initial == 's') {
                field.reset(text, open + 1, close);
                hasGcTags = field.skip("safepoint") && field.atEnd();
            }
            open = close + 1;
        }
        if (Double.isNaN(stamp.uptime) || Math.abs(fine - stamp.uptime) < 0.002) {
            stamp.uptime = fine;
        }
        return open;
    }

    /** Returns the seconds of the last field in nanoseconds so far. */
    private double readNumber(char[] text, int from, int to, LineStamp stamp, double fine) {
        if (to - from == Dates.LENGTH && text[from + "2000".length()] == '-') {
            // Where there are both, the first is in the machine's own zone, and the second in UTC.
            if (Double.isNaN(stamp.date)) {
                dates.read(text, from, stamp);
            }
            return fine;
        }
        field.reset(text, from, to);
        double number = field.number();
        if (field.atEnd()) {
            stamp.pid = stamp.pid < 0 ? (long) number : stamp.pid;
        } else if (field.skip("s") && field.atEnd()) {
            stamp.uptime = number;
            hasSeconds = true;
        } else if (field.skip("ns") && field.atEnd()) {
            hasSeconds = true;
            return number / 1e9;
        } else if (field.skip("ms") && field.atEnd()) {
            if (number <= EPOCH_MILLIS) {
                stamp.uptime = number / 1e3;
            } else if (Double.isNaN(stamp.date)) {
                stamp.date = number / 1e3;
                stamp.zone = ZoneOffset.UTC;
            }
        }
        return fine;
    }

    @Override
    public LineReader newReader(JvmLog log) {
        return new UnifiedLogParser(log);
    }

    @Override
    public DetailSource.Breakdown breakdown(GcEvent event, Iterator<String> lines) {
        return new EventLines(this, event).read(lines);
    }
}
