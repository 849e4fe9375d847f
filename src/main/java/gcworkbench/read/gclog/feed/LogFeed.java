package gcworkbench.read.gclog.feed;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Mark;
import gcworkbench.read.gclog.lines.LogText;
import gcworkbench.read.gclog.lines.StampedLines;
import gcworkbench.read.gclog.order.Piece;
import gcworkbench.read.gclog.order.Progression;
import gcworkbench.read.gclog.syntax.LineStamp;
import gcworkbench.read.input.LineTailer;
import gcworkbench.workload.Unit;
import org.jspecify.annotations.Nullable;

/** Takes the parts of a log in order, and marks where collections are missing and where another JVM starts. */
public final class LogFeed {
    /** What to make of a line that does not carry on from the one before. */
    public enum Trust {
        /** Nothing is known of the order yet: stop, so that the files can be surveyed. */
        STOP_AT_DOUBT,
        /** The lines are known to be one JVM's, in order. */
        ONE_JVM,
        /** The log is growing, and its JVM may be restarted. */
        MAY_RESTART
    }

    private final RecordingWriter writer;
    private final Recording recording;
    private final LogDetails details;
    private Trust trust;
    private Progression progression = new Progression();
    private @Nullable JvmFeed jvm;
    private boolean stopped;
    private boolean partIsNew;
    private int jvms;
    private int gaps;
    private long missingCollections;
    private double lastNumberedLine;

    public LogFeed(RecordingWriter writer, Trust trust) {
        this.writer = writer;
        this.trust = trust;
        recording = writer.recording();
        details = new LogDetails(recording.gcEvents());
        writer.setDetailSource(details);
    }

    public void setTrust(Trust changed) {
        trust = changed;
    }

    public boolean isStopped() {
        return stopped;
    }

    /** The handler takes the whole text, from its first byte. */
    public LineTailer.LineHandler add(LogText text) {
        return add(new LogDetails.Part(text, 0, Long.MAX_VALUE, StampedLines.ANY_PID), 0);
    }

    /** The handler takes the file's text from the piece's first byte on. */
    public LineTailer.LineHandler add(Piece piece) {
        return add(
                new LogDetails.Part(piece.file().text(), piece.from(), piece.to(), piece.pids()), piece.repeatsUpTo());
    }

    private LineTailer.LineHandler add(LogDetails.Part part, long repeatsUpTo) {
        long base = details.add(part);
        partIsNew = true;
        return new StampedLines(part.text(), part.pids(), new StampedLines.Handler() {
            private boolean repeats = repeatsUpTo != 0;
            private boolean catchesUp = repeats;

            @Override
            public void line(char[] text, int from, int to, LineStamp stamp, long position) {
                if (repeats) {
                    repeats = !stamp.endsCollection || Piece.fingerprint(text, to, stamp) != repeatsUpTo;
                    return;
                }
                catchesUp = catchesUp && progression.isPast(stamp);
                if (!catchesUp && part.from() + position < part.to() && admits(stamp)) {
                    JvmFeed current = jvm == null ? startJvm(part.text()) : jvm;
                    current.readTime(stamp);
                    checkNumber(stamp, current);
                    progression.add(stamp);
                    current.line(text, from, to, stamp, base + position);
                }
            }
        });
    }

    private boolean admits(LineStamp stamp) {
        if (trust == Trust.STOP_AT_DOUBT) {
            stopped = stopped || !progression.isPlainlyNext(stamp) || (partIsNew && progression.isPast(stamp));
            partIsNew = partIsNew && !stamp.hasTime();
        } else if (trust == Trust.MAY_RESTART && progression.isOtherJvm(stamp)) {
            endJvm();
        }
        return !stopped;
    }

    /** The lines that follow are another JVM's. */
    public void endJvm() {
        finish();
        jvm = null;
        progression = new Progression();
    }

    private JvmFeed startJvm(LogText text) {
        jvm = new JvmFeed(writer, details, text.syntax().get(), ++jvms == 1);
        if (jvms > 1) {
            writer.addMark(new Mark(recording.range().to(), Mark.Kind.RESTART, "Another JVM starts"));
            recording
                    .warnings()
                    .put(
                            "restarts",
                            "This is the log of " + jvms
                                    + " JVMs, which are shown one after the other. The figures cover"
                                    + " all of them and leave out the time between; the JDK and collector are the first"
                                    + " one's.");
        }
        return jvm;
    }

    private void checkNumber(LineStamp stamp, JvmFeed current) {
        int missing = progression.idsMissingBefore(stamp);
        if (missing > 0 && !recording.has(Data.SAMPLES)) {
            // A collection whose last line is lost is missing too.
            if (!current.hasEventWith(stamp.id - missing - 1)) {
                missing++;
                lastNumberedLine =
                        current.hasEventWith(0) ? recording.gcEvents().end() : lastNumberedLine;
            }
            missingCollections += missing;
            String where = ++gaps > 1
                    ? " in " + Unit.number(gaps) + " places"
                    : current.hasTimeStamps() ? " after " + Unit.SECONDS.format(lastNumberedLine) : "";
            recording
                    .warnings()
                    .put(
                            "gaps",
                            Unit.number((double) missingCollections) + " collections are missing" + where
                                    + ": lines were lost, or one of the rotated files was not opened. The figures leave"
                                    + " that time out.");
            writer.skip(
                    new TimeRange(lastNumberedLine, Math.max(lastNumberedLine, current.time())),
                    Unit.number(missing) + " collections are missing");
        }
        lastNumberedLine = stamp.id >= 0 ? current.time() : lastNumberedLine;
    }

    /** There are no more lines for now. */
    public void finish() {
        if (jvm != null) {
            jvm.finish();
        }
    }
}
