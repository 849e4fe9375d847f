package gcworkbench.read.gclog.syntax;

import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Safepoint;

/**
 * One JVM's part of the recording, as a {@link LogSyntax.LineReader} sees it. The recording's start and end, the wall clock,
 * restarts and gaps follow from the lines' stamps, with no help from the reader.
 */
public interface JvmLog {
    /** For all but events and safepoints. */
    RecordingWriter writer();

    /** The current line's place on the recording's time axis. A line with no time stamp is as old as the one before. */
    double time();

    /** The same for a time stamp in the middle of a line. One of the two may be NaN. */
    double timeOf(double uptime, double date);

    boolean hasTimeStamps();

    /** Returns {@code end} or, in a log with no time stamps, the next whole second that leaves room for the event. */
    double eventEnd(double end, long micros);

    /** Where the current line begins in the log. */
    long position();

    /**
     * Adds the event, unless it has been logged before or is too far out of order.
     *
     * @param sharedMicros the part of a pause that pauses nested in it have already counted
     * @param firstLine the {@link #position} of its first line
     * @return its row, or -1 if it was left out
     */
    int addEvent(GcEvent event, long sharedMicros, long firstLine);

    /** Takes every safepoint, after the pauses that ran in it. Its line is the current one. */
    void addSafepoint(Safepoint safepoint);
}
