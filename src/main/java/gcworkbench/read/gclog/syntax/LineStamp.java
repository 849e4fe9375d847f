package gcworkbench.read.gclog.syntax;

import java.time.ZoneOffset;

/** What one line tells of its place in a log. It is reused for every line, so its fields are open. */
public final class LineStamp {
    /** Whether only a garbage collector's log in this syntax has such a line. One is enough to recognise a file. */
    public boolean isGcLine;

    /** Whether a JVM writes it only while it starts. */
    public boolean startsJvm;

    /** Seconds, or NaN. Leave both times out for a line that is not the JVM's. */
    public double uptime;

    /** Seconds since 1970, or NaN. */
    public double date;

    /** That of the date. */
    public ZoneOffset zone = ZoneOffset.UTC;

    /** The number of the process or the thread, or -1. */
    public long pid;

    /** The JVM's number for the collection that the line is about, or -1. Numbers that are skipped make a gap. */
    public int id;

    /**
     * Whether the line sums up a collection of a sort that ends in the order of its numbers, such as a young one and unlike
     * a concurrent cycle. The text from {@link #messageStart} on then tells it from any other JVM's.
     */
    public boolean endsCollection;

    /** The index at which the time stamps and the other decorations end. */
    public int messageStart;

    public LineStamp() {
        clear(0);
    }

    public void clear(int lineStart) {
        isGcLine = false;
        startsJvm = false;
        uptime = Double.NaN;
        date = Double.NaN;
        pid = -1;
        id = -1;
        endsCollection = false;
        messageStart = lineStart;
    }

    public boolean hasTime() {
        return !Double.isNaN(uptime) || !Double.isNaN(date);
    }
}
