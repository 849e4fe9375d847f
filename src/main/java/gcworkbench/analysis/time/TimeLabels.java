package gcworkbench.analysis.time;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.units.Durations;
import gcworkbench.workload.Unit;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** Writes the moments of one recording: on the clock and in the source's own zone, or as the JVM's uptime. */
public record TimeLabels(Recording recording, boolean onTheClock) {
    private static final DateTimeFormatter MILLIS = DateTimeFormatter.ofPattern("HH:mm:ss.SSS", Locale.ROOT);
    private static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);
    private static final DateTimeFormatter ISO =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT);

    /** The ends of a shorter range are given to the millisecond. */
    private static final double COARSE_FROM_SECONDS = 20;

    public TimeLabels {
        onTheClock = onTheClock && recording.clock().isKnown();
    }

    /** On the clock, if the recording has one. */
    public static TimeLabels of(Recording recording) {
        return new TimeLabels(recording, true);
    }

    /** Empty where moments are given as uptime. */
    public Optional<OffsetDateTime> clockAt(double time) {
        return onTheClock ? recording.clock().at(time) : Optional.empty();
    }

    /** Such as "14:05:31.870", "12.345 s" or "1:02:03.456". Empty for a recording without time stamps. */
    public String moment(double time) {
        return !recording.has(Data.TIME_STAMPS)
                ? ""
                : clockAt(time).map(MILLIS::format).orElseGet(() -> uptime(time));
    }

    /** With the date and the zone, such as "2027-03-02 14:05:31.870 UTC+1". */
    public String fullMoment(double time) {
        return clockAt(time)
                .map(clock -> clock.toLocalDate() + " " + moment(time) + " " + zone(time))
                .orElseGet(() -> moment(time));
    }

    /** Such as "2027-03-02T14:05:31.870+01:00". */
    public Optional<String> iso(double time) {
        return clockAt(time).map(ISO::format);
    }

    /** Such as "UTC+5:30", or "uptime". */
    public String zone(double time) {
        return clockAt(time)
                .map(clock -> "UTC" + clock.getOffset().getId().replaceAll("Z|:00$|(?<=[-+])0", ""))
                .orElse("uptime");
    }

    /** Such as "14:03:10 to 14:07:40 on 2 March 2027, UTC+1", or "2 s to 5 s of uptime". */
    public String range(TimeRange range) {
        if (!onTheClock) {
            return Unit.SECONDS.format(range.from()) + " to " + Unit.SECONDS.format(range.to()) + " of uptime";
        }
        OffsetDateTime from = clockAt(range.from()).orElseThrow();
        OffsetDateTime to = clockAt(range.to()).orElseThrow();
        DateTimeFormatter time = range.length() < COARSE_FROM_SECONDS ? MILLIS : SECONDS;
        return time.format(from)
                + (from.toLocalDate().equals(to.toLocalDate()) ? "" : " on " + DAY.format(from))
                + (from.getOffset().equals(to.getOffset()) ? "" : ", " + zone(range.from()) + ",")
                + " to " + time.format(to) + " on " + DAY.format(to) + ", " + zone(range.to());
    }

    private static String uptime(double seconds) {
        if (seconds < Durations.SHORTEST_SECONDS) {
            return String.format(Locale.ROOT, "%.3f s", seconds);
        }
        Duration time = Duration.ofMillis(Math.round(seconds * 1e3));
        return (time.toDays() == 0 ? "" : Unit.counted(time.toDays(), "day") + " ")
                + String.format(
                        Locale.ROOT,
                        "%d:%02d:%02d.%03d",
                        time.toHoursPart(),
                        time.toMinutesPart(),
                        time.toSecondsPart(),
                        time.toMillisPart());
    }
}
