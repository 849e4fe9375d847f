package gcworkbench.read.gclog.text;

import gcworkbench.read.gclog.syntax.LineStamp;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;

/** Reads HotSpot's date stamps, such as 2000-01-01T00:00:00.000+0000. Most lines have the minute of the one before. */
public final class Dates {
    public static final int LENGTH = "2000-01-01T00:00:00.000+0000".length();

    private static final int SECONDS_AT = "2000-01-01T00:00:".length();
    private static final int ZONE_AT = LENGTH - "+0000".length();

    private final Cursor field = new Cursor();
    private final char[] known = new char[LENGTH];
    private double minute = Double.NaN;
    private ZoneOffset zone = ZoneOffset.UTC;

    /** Sets the stamp's date and zone from the {@link #LENGTH} characters at the index. The date is NaN if they are none. */
    public void read(char[] text, int at, LineStamp stamp) {
        if (!Arrays.equals(text, at, at + SECONDS_AT, known, 0, SECONDS_AT)
                || !Arrays.equals(text, at + ZONE_AT, at + LENGTH, known, ZONE_AT, LENGTH)) {
            System.arraycopy(text, at, known, 0, LENGTH);
            readMinute();
        }
        field.reset(text, at + SECONDS_AT, at + ZONE_AT);
        stamp.date = minute + field.number();
        stamp.zone = zone;
    }

    private void readMinute() {
        field.reset(known, 0, LENGTH);
        try {
            LocalDate day = LocalDate.of((int) part(), (int) part(), (int) part());
            double seconds = part() * 3600 + part() * 60;
            zone = ZoneOffset.of(new String(known, ZONE_AT, LENGTH - ZONE_AT));
            minute = (double) day.toEpochDay() * 86_400 + seconds - zone.getTotalSeconds();
        } catch (DateTimeException e) {
            minute = Double.NaN;
        }
    }

    private double part() {
        double number = field.number();
        field.moveTo(field.position() + 1);
        return number;
    }
}
