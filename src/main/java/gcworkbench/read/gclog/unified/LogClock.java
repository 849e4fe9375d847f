package gcworkbench.read.gclog.unified;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Mark;

/** Puts a log's lines on one rising time axis, whatever time stamps they have, and across restarts of the JVM. */
final class LogClock {
    /** A time this much before the last one belongs to a new JVM. */
    private static final double RESTART_SECONDS = 1;

    /** A log whose first line is later than this does not hold the JVM's start. */
    private static final double START_UP_SECONDS = 2;

    private final Recording recording;
    private double firstDate = Double.NaN;
    private double offset;
    private double now;
    private boolean started;

    LogClock(Recording recording) {
        this.recording = recording;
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
        if (!started && stamp > START_UP_SECONDS && recording.run().isEmpty()) {
            recording.startAt(stamp);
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
                recording.startAt(Math.max(0, Math.min(recording.range().from(), time - Math.max(micros, 0) / 1e6)));
            }
            return time;
        }
        recording.gcEvents().setUntimed();
        now += Math.ceil(Math.max(micros, 1) / 1e6);
        return now;
    }

    private void restart(double stamp) {
        offset = Double.isNaN(stamp) ? offset : now - stamp;
        recording.gcEvents().addMark(new Mark(now, Mark.Kind.RESTART, "Another JVM starts"));
    }
}
