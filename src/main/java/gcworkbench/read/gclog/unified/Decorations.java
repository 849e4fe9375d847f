package gcworkbench.read.gclog.unified;

import gcworkbench.read.gclog.text.Cursor;
import java.time.DateTimeException;
import java.time.LocalDate;

/** The bracketed fields before a log line's message: any of the JVM's decorators, or none. Read only when asked. */
final class Decorations {
    /** Milliseconds above this are since 1970, not since the JVM started. */
    private static final double EPOCH_MILLIS = 1e11;

    private static final int DATE_LENGTH = "2000-01-01T00:00:00.000+0000".length();

    private final Cursor field = new Cursor();
    private char[] text = new char[0];
    private int from;
    private int to;
    private double uptime;
    private double date;
    private boolean timesRead;

    /** Takes the run of fields that ends at {@code end}; whatever precedes that run is not the JVM's. */
    void reset(char[] line, int lineStart, int end) {
        text = line;
        from = lineStart;
        to = end;
        timesRead = false;
    }

    /** Whether the last field, which lists the tags if they are shown, contains this text. */
    boolean tagged(String tag) {
        return to > from && selectField(to) >= 0 && field.find(tag) >= 0;
    }

    /** Seconds, or NaN. */
    double uptime() {
        readTimes();
        return uptime;
    }

    /** Seconds since 1970, or NaN. */
    double date() {
        readTimes();
        return date;
    }

    /** Points the cursor at the field that closes just before {@code end}, and returns where that field opens, or -1. */
    private int selectField(int end) {
        if (end <= from || text[end - 1] != ']') {
            return -1;
        }
        int open = end - 1;
        while (open >= from && text[open] != '[') {
            open--;
        }
        field.reset(text, open + 1, end - 1);
        return open < from ? -1 : open;
    }

    // The JVM writes each unit's wall-clock field before its uptime, so going backwards meets the uptime first.
    private void readTimes() {
        if (timesRead) {
            return;
        }
        timesRead = true;
        double coarse = Double.NaN;
        double fine = Double.NaN;
        int dateField = -1;
        date = Double.NaN;
        for (int end = to, open = selectField(end); open >= 0; end = open, open = selectField(end)) {
            double number = field.number();
            if (field.peek() == '-' && field.end() - open - 1 == DATE_LENGTH) {
                dateField = open + 1;
            } else if (field.skip("ns") && field.atEnd()) {
                fine = Double.isNaN(fine) ? number / 1e9 : fine;
            } else if (field.skip("ms") && field.atEnd()) {
                date = number > EPOCH_MILLIS ? number / 1e3 : date;
                coarse = number > EPOCH_MILLIS ? coarse : number / 1e3;
            } else if (field.skip("s") && field.atEnd()) {
                coarse = number;
            }
        }
        uptime = Double.isNaN(coarse) || Math.abs(fine - coarse) < 0.002 ? fine : coarse;
        if (dateField >= 0) {
            date = readDate(dateField);
        }
    }

    private double readDate(int start) {
        field.reset(text, start, start + DATE_LENGTH);
        try {
            LocalDate day = LocalDate.of((int) part(), (int) part(), (int) part());
            double seconds = part() * 3600 + part() * 60 + field.number();
            int sign = field.skip("-") ? -1 : field.skip("+") ? 1 : 0;
            double zone = field.number();
            return day.toEpochDay() * 86_400.0 + seconds - sign * (Math.floor(zone / 100) * 3600 + zone % 100 * 60);
        } catch (DateTimeException e) {
            return Double.NaN;
        }
    }

    private double part() {
        double number = field.number();
        field.moveTo(field.position() + 1);
        return number;
    }
}
