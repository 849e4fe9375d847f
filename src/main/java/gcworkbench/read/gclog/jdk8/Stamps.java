package gcworkbench.read.gclog.jdk8;

import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.text.Cursor;
import gcworkbench.read.gclog.text.Dates;
import java.time.ZoneOffset;

/**
 * Reads what can stand before a bracket, as in "2022-08-01T17:16:33.170+0000: 0.169: #0: ". Each part is optional, and
 * two threads that log at once mix theirs.
 */
final class Stamps {
    private static final String DATE_FORM = "0000-00-00T00:00:00.000+0000";
    private static final int SIGN = DATE_FORM.indexOf('+');

    double uptime = Double.NaN;
    double date = Double.NaN;
    int id = -1;

    private final Dates dates = new Dates();
    private final LineStamp dated = new LineStamp();

    void clear() {
        uptime = Double.NaN;
        date = Double.NaN;
        id = -1;
    }

    /** That of the latest date. */
    ZoneOffset zone() {
        return dated.zone;
    }

    boolean hasTime() {
        return !Double.isNaN(uptime) || !Double.isNaN(date);
    }

    /** Reads one part, and returns whether there was one. The cursor is on the text. */
    boolean read(char[] text, Cursor line) {
        int start = line.position();
        if (isDate(text, start, line.end())) {
            line.moveTo(start + DATE_FORM.length());
            dates.read(text, start, dated);
            date = dated.date;
            line.skip(": ");
            return true;
        }
        boolean isId = line.skip("#");
        double number = line.peek() == ' ' ? Double.NaN : line.number();
        int end = line.position();
        if (number < Integer.MAX_VALUE && line.skip(":") && (line.skip(" ") || line.atEnd())) {
            if (isId) {
                id = (int) number;
                return true;
            } else if (end - start > 4 && (text[end - 4] == '.' || text[end - 4] == ',')) {
                uptime = number;
                return true;
            }
        }
        line.moveTo(start);
        return false;
    }

    private static boolean isDate(char[] text, int start, int end) {
        if (end - start < DATE_FORM.length() || text[start + 4] != '-') {
            return false;
        }
        for (int index = 0; index < DATE_FORM.length(); index++) {
            char found = text[start + index];
            char form = DATE_FORM.charAt(index);
            if (form == '0' ? found < '0' || found > '9' : found != form && !(index == SIGN && found == '-')) {
                return false;
            }
        }
        return true;
    }
}
