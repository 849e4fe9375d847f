package gcworkbench.read.jfr;

import jdk.jfr.consumer.RecordedEvent;

/** Puts events on the recording's time axis. It reads their ticks, which unlike their instants do not move when the clock is set. */
final class EventClock {
    /** An event that ends this long after its chunk did is damaged. */
    private static final double LATE_SECONDS = 60;

    private double ticksPerSecond = 1;
    private double offset;
    private double latest = Double.POSITIVE_INFINITY;

    /** For the events of a chunk that is still being written, and of those that will follow it. */
    void follow(ChunkHeader chunk) {
        ticksPerSecond = (double) chunk.ticksPerSecond();
    }

    /** The offset is where uptime 0 is on the axis. */
    void enter(ChunkHeader chunk, double uptimeOffset) {
        follow(chunk);
        offset = uptimeOffset;
        latest = offset + chunk.end() + LATE_SECONDS;
    }

    double start(RecordedEvent event) {
        return checked(offset + event.getLong("startTime") / ticksPerSecond, offset);
    }

    /** NaN if the time is outside the chunk. */
    double at(long ticks) {
        double time = offset + (double) ticks / ticksPerSecond;
        return time >= offset && time <= latest ? time : Double.NaN;
    }

    double end(RecordedEvent event) {
        double start = start(event);
        return checked(start + event.getLong("duration") / ticksPerSecond, start);
    }

    private double checked(double time, double earliest) {
        if (time < earliest || time > latest) {
            throw new IllegalArgumentException("An event's time is outside its chunk.");
        }
        return time;
    }
}
