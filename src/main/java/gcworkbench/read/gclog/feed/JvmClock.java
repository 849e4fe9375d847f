package gcworkbench.read.gclog.feed;

import gcworkbench.model.Data;
import gcworkbench.model.RecordingWriter;
import gcworkbench.read.gclog.syntax.LineStamp;
import java.time.ZoneOffset;

/** Puts the lines of one JVM on the recording's time axis, after those of the JVM before it, whatever stamps they have. */
final class JvmClock {
    /** With no GC number to go by, a log whose first line is later than this does not hold the JVM's start. */
    private static final double START_UP_SECONDS = 2;

    /** A date that goes back by more than this was set. */
    private static final double CLOCK_STEP_SECONDS = 1;

    private static final double ROUNDING_SECONDS = 0.01;

    private final RecordingWriter writer;
    private final boolean isFirst;
    private final double origin;

    /** A polled JVM's axis is its uptime, and its samples say where the recording begins and ends. */
    private final boolean isPolled;

    private double uptimeAtZero = Double.NaN;
    private double dateAtZero = Double.NaN;
    private ZoneOffset zone = ZoneOffset.UTC;
    private boolean sawStartUp;
    private boolean started;
    private boolean holdsStart;
    private double now;
    private double latest;

    JvmClock(RecordingWriter writer, boolean isFirst) {
        this.writer = writer;
        this.isFirst = isFirst;
        isPolled = writer.recording().has(Data.SAMPLES);
        origin = isFirst ? 0 : writer.recording().range().to();
        now = origin;
        latest = origin;
    }

    void read(LineStamp line) {
        sawStartUp |= line.startsJvm;
        if (!started && line.hasTime()) {
            start(line);
        }
        if (!Double.isNaN(line.uptime)) {
            uptimeAtZero = Double.isNaN(uptimeAtZero) ? line.uptime - now : uptimeAtZero;
            now = uptimeAtZero == 0 ? line.uptime : Math.rint((line.uptime - uptimeAtZero) * 1e9) / 1e9;
            tie(line);
        } else if (!Double.isNaN(line.date) && Double.isNaN(uptimeAtZero)) {
            double time = line.date - dateAtZero;
            now = time > latest - CLOCK_STEP_SECONDS ? Math.rint(time * 1e6) / 1e6 : latest;
            tie(line);
        }
        latest = Math.max(latest, now);
    }

    private void start(LineStamp line) {
        started = true;
        holdsStart = sawStartUp || line.id == 0 || (line.id < 0 && line.uptime <= START_UP_SECONDS);
        if (!Double.isNaN(line.uptime) && (isFirst || holdsStart)) {
            uptimeAtZero = -latest;
            if (!holdsStart && !isPolled) {
                writer.startAt(line.uptime);
            }
        }
        if (sawStartUp && !isPolled) {
            writer.addHeapInUse(origin, 0);
        }
    }

    private void tie(LineStamp line) {
        boolean agrees = Math.abs(line.date - now - dateAtZero) < ROUNDING_SECONDS && line.zone.equals(zone);
        if (!agrees && !Double.isNaN(line.date) && !isPolled) {
            // The first line's clock holds from the JVM's start on.
            double from = Double.isNaN(dateAtZero) ? Math.nextUp(origin) : now;
            writer.setClock(from, line.date - now + from, line.zone);
            dateAtZero = line.date - now;
            zone = line.zone;
        }
    }

    double now() {
        return now;
    }

    boolean isStarted() {
        return started;
    }

    double timeOf(double uptime, double date) {
        double time = uptime - uptimeAtZero;
        time = Double.isNaN(time) ? date - dateAtZero : time;
        return Double.isNaN(time) ? now : time;
    }

    /** Without any time stamps, events are laid out a second apart. */
    double eventEnd(double end, long micros) {
        if (started) {
            return end;
        }
        writer.lacks(
                Data.TIME_STAMPS,
                "This log has no time stamps: its events are drawn a second apart, and rates are not available.");
        now += Math.ceil(Math.max(micros, 1) / 1e6);
        latest = now;
        return now;
    }

    /** The first line may be the end of a pause. */
    void includeFirstEvent(double start) {
        if (isFirst && started && !holdsStart && !isPolled) {
            writer.startAt(Math.max(0, Math.min(writer.recording().range().from(), start)));
        }
    }

    /** A log lasts to its last line. */
    void extendRecording() {
        if (!isPolled) {
            writer.extendTo(latest);
        }
    }
}
