package gcworkbench.jvm;

import gcworkbench.protocol.Journal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;

/**
 * Notes in a run's journal how the JVM's uptime relates to this machine's clock: at the start, and again whenever the
 * clock is set, the machine has slept or summer time begins. Used by one thread.
 */
public final class ClockJournal {
    /** A slower poll leaves it too uncertain at which instant the uptime was read. */
    private static final Duration SLOWEST_POLL = Duration.ofMillis(40);

    private static final double TOLERANCE_SECONDS = 0.1;

    private final Journal journal;
    private double epochSecondsAtStart = Double.NaN;
    private int zoneSeconds;

    public ClockJournal(Journal journal) {
        this.journal = journal;
    }

    /** Takes the uptime from a poll that was sent at the given instant, and has just been answered. */
    public void polled(double uptime, Instant sent) {
        Duration taken = Duration.between(sent, Instant.now());
        if (taken.abs().compareTo(SLOWEST_POLL) <= 0) {
            note(uptime, sent.plus(taken.dividedBy(2)));
        }
    }

    /** For a JVM that has ended: if it answered no poll promptly, its start is taken to be that of its process. */
    public void finish(Instant processStarted) {
        if (Double.isNaN(epochSecondsAtStart)) {
            note(0, processStarted);
        }
    }

    private void note(double uptime, Instant instant) {
        double epochSeconds = instant.toEpochMilli() / 1e3;
        int zone = ZoneId.systemDefault().getRules().getOffset(instant).getTotalSeconds();
        if (zone != zoneSeconds || !(Math.abs(epochSeconds - uptime - epochSecondsAtStart) <= TOLERANCE_SECONDS)) {
            epochSecondsAtStart = epochSeconds - uptime;
            zoneSeconds = zone;
            journal.write(Journal.Entry.CLOCK, uptime, epochSeconds, zone);
        }
    }
}
