package gcworkbench.read.gclog.unified;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.run.Mark;

/** Puts a log's lines on one rising time axis, whatever time stamps they have, and across restarts of the JVM. */
final class LogClock {
    /** A time this much before the last one belongs to a new JVM. */
    private static final double RESTART_SECONDS = 1;

    /** A log whose first line is later than this does not hold the JVM's start. */
    private static final double START_UP_SECONDS = 2;

    private final RecordingWriter writer;
    private final Recording recording;
    private double firstDate = Double.NaN;
    private double offset;
    private double now;
    private boolean started;
    private int jvms = 1;

    LogClock(RecordingWriter writer) {
        this.writer = writer;
        recording = writer.recording();
    }

    boolean isStarted() {
        return started;
    }

    /** A line without a time stamp is taken to be as old as the one before it. */
    double read(Decorations line) {
        double stamp = line.uptime();
        if (Double.isNaN(stamp) && !Double.isNaN(line.date())) {
            firstDate = Double.isNaN(firstDate) ? line.date() : firstDate;
            stamp = line.date() - firstDate;
        }
        if (Double.isNaN(stamp)) {
            return now;
        }
        if (!started && stamp > START_UP_SECONDS && !recording.has(Data.SAMPLES)) {
            writer.startAt(stamp);
        }
        started = true;
        if (stamp + offset < now - RESTART_SECONDS) {
            restart(stamp);
        }
        now = Math.max(now, stamp + offset);
        return stamp + offset;
    }

    /** For a line that only a starting JVM writes. */
    void readStart(Decorations line) {
        double previous = now;
        if (read(line) < previous && recording.gcEvents().size() > 0) {
            restart(line.uptime());
        }
    }

    /** When an event ended. Without any time stamps, events are laid out a second apart. */
    double readEnd(Decorations line, long micros) {
        double time = read(line);
        if (started) {
            // The first line may be the end of a pause.
            if (recording.gcEvents().size() == 0) {
                writer.startAt(Math.max(0, Math.min(recording.range().from(), time - Math.max(micros, 0) / 1e6)));
            }
            return time;
        }
        writer.lacks(
                Data.TIME_STAMPS,
                "This log has no time stamps: its events are drawn a second apart, and rates are not available.");
        now += Math.ceil(Math.max(micros, 1) / 1e6);
        return now;
    }

    private void restart(double stamp) {
        offset = Double.isNaN(stamp) ? offset : now - stamp;
        writer.addMark(new Mark(now, Mark.Kind.RESTART, "Another JVM starts"));
        recording
                .warnings()
                .put(
                        "restarts",
                        "The uptime starts again: this is the log of " + ++jvms
                                + " JVMs, one after the other. The figures cover all; the JDK and collector are the first one's.");
    }
}
