package gcworkbench.read.gclog.feed;

import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.Safepoint;
import gcworkbench.read.gclog.syntax.JvmLog;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.gclog.syntax.LogSyntax;
import gcworkbench.read.gclog.text.Cursor;
import gcworkbench.workload.Unit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Passes one JVM's lines to the reader of their syntax, and that reader's events to the recording, each only once. */
final class JvmFeed implements JvmLog {
    /** How far back an event is looked for that may have been logged twice. */
    private static final int RECENT_EVENTS = 16;

    private static final double SAME_STAMP_SECONDS = 0.0015;
    private static final int LONGEST_ERROR_MESSAGE = 100;

    private final RecordingWriter writer;
    private final GcEvents events;
    private final LogDetails details;
    private final JvmClock clock;
    private final LogSyntax syntax;
    private final LogSyntax.LineReader reader;
    private final Cursor output = new Cursor();
    private final int firstRow;
    private @Nullable String cutFirstLine;
    private @Nullable Safepoint lastSafepoint;
    private boolean sawGcLine;
    private long position;
    private int highestEventId = -1;
    private int eventsOutOfOrder;

    JvmFeed(RecordingWriter writer, LogDetails details, LogSyntax syntax, boolean isFirst) {
        this.writer = writer;
        this.details = details;
        this.syntax = syntax;
        events = writer.recording().gcEvents();
        firstRow = events.size();
        clock = new JvmClock(writer, isFirst);
        reader = syntax.newReader(this);
    }

    /** Comes first for each line. */
    void readTime(LineStamp stamp) {
        clock.read(stamp);
    }

    void line(char[] text, int from, int to, LineStamp stamp, long linePosition) {
        readCutFirstLine();
        position = linePosition;
        if (!sawGcLine && stamp.endsCollection && !clock.isStarted()) {
            // Its time stamp may have been cut off, in which case the next line tells the time.
            cutFirstLine = new String(text, from, to - from);
        } else {
            reader.line(text, from, to, stamp);
        }
        sawGcLine |= stamp.isGcLine;
        if (!stamp.isGcLine) {
            readProgramOutput(text, from, to);
        }
    }

    private void readCutFirstLine() {
        if (cutFirstLine != null) {
            char[] text = cutFirstLine.toCharArray();
            cutFirstLine = null;
            LineStamp stamp = new LineStamp();
            syntax.stamp(text, 0, text.length, stamp);
            reader.line(text, 0, text.length, stamp);
        }
    }

    /** A log that went to the console has the program's errors between its lines. */
    private void readProgramOutput(char[] text, int from, int to) {
        output.reset(text, from, to);
        if (output.skipPast("java.lang.OutOfMemoryError") && (output.skip(": ") || output.skip(" thrown from"))) {
            String message = text[output.position() - 1] == ' '
                    ? output.textUpTo(Math.min(output.end(), output.position() + LONGEST_ERROR_MESSAGE))
                    : "";
            writer.addOutOfMemory(time(), message);
        }
    }

    boolean hasEventWith(int id) {
        return highestEventId >= id;
    }

    void finish() {
        readCutFirstLine();
        reader.finish();
        clock.extendRecording();
    }

    @Override
    public RecordingWriter writer() {
        return writer;
    }

    @Override
    public double time() {
        return clock.now();
    }

    @Override
    public double timeOf(double uptime, double date) {
        return clock.timeOf(uptime, date);
    }

    @Override
    public boolean hasTimeStamps() {
        return clock.isStarted();
    }

    @Override
    public double eventEnd(double end, long micros) {
        return clock.eventEnd(end, micros);
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public int addEvent(GcEvent event, long sharedMicros, long firstLine) {
        if ((event.id() <= highestEventId && isRepeated(event)) || isOutOfOrder(event.end())) {
            return -1;
        }
        highestEventId = Math.max(highestEventId, event.id());
        if (events.size() == 0) {
            clock.includeFirstEvent(event.start());
        }
        int row = writer.addEvent(event, sharedMicros);
        details.setFirstLine(row, firstLine);
        return row;
    }

    /**
     * A JVM writes a line to each of its outputs, and they may all end up in one file. The short pauses of a generational
     * cycle can be alike by chance, so those are repeats only if nothing lies between them.
     */
    private boolean isRepeated(GcEvent event) {
        int recent = event.kind() == GcEvent.Kind.CYCLE_PAUSE ? 1 : RECENT_EVENTS;
        for (int row = events.size() - 1; row >= Math.max(firstRow, events.size() - recent); row--) {
            if (events.id(row) == event.id()
                    && (event.micros() < 0 || events.millis(row) == event.millis())
                    && (event.id() >= 0 || Math.abs(events.end(row) - event.end()) < SAME_STAMP_SECONDS)
                    && events.title(row).name().equals(event.title().name())
                    && events.title(row).causeText().equals(event.title().causeText())
                    && (event.kind() != GcEvent.Kind.CONCURRENT
                            || Objects.equals(events.event(row).before(), event.before()))) {
                return true;
            }
        }
        return false;
    }

    private boolean isOutOfOrder(double end) {
        if (end < events.end() - RecordingWriter.EVENT_DISORDER_SECONDS || !Double.isFinite(end)) {
            writer.recording()
                    .warnings()
                    .put(
                            "out of order",
                            "The figures leave out " + Unit.counted(++eventsOutOfOrder, "event")
                                    + " with a time stamp that is out of order.");
            return true;
        }
        return false;
    }

    @Override
    public void addSafepoint(Safepoint safepoint) {
        boolean repeated = lastSafepoint != null
                && lastSafepoint.seconds() == safepoint.seconds()
                && lastSafepoint.secondsToReach() == safepoint.secondsToReach()
                && Math.abs(lastSafepoint.end() - safepoint.end()) < SAME_STAMP_SECONDS;
        lastSafepoint = safepoint;
        if (!repeated && clock.isStarted() && !isOutOfOrder(safepoint.end())) {
            if (events.size() == 0) {
                clock.includeFirstEvent(safepoint.start());
            }
            int row = writer.addSafepoint(safepoint);
            if (row >= 0) {
                details.setFirstLine(row, position);
            }
        }
    }
}
