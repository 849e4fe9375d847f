package gcworkbench.analysis.time;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A moment as a user types it: an uptime such as 90s, a time of day such as 14:05, or a date and time with or without a zone. */
public final class TypedTime {
    public static final String FORMS = "90s, 14:05 or 2027-03-02T14:05:00+01:00";

    private static final Pattern CLOCK_TIME = Pattern.compile(
            "(?i)(?:(\\d{4}-\\d\\d-\\d\\d)[T ]?)?(?:(\\d\\d?):(\\d\\d(?::\\d\\d(?:[.,]\\d{1,9})?)?) ?(?:([ap])m ?)?)?(Z|(?:UTC|GMT)|(?:UTC|GMT)?[-+]\\d\\d?(?::?\\d\\d)?)?");

    /** Two readings that are closer than this are the same moment, seen on both sides of a small correction. */
    private static final double SAME_MOMENT_SECONDS = 2;

    private static final double DAY_SECONDS = 86_400;

    private final String text;
    private final Optional<LocalDate> date;
    private final LocalTime timeOfDay;
    private final Optional<ZoneOffset> zone;

    private TypedTime(String text, Matcher parts) {
        this.text = text;
        date = Optional.ofNullable(parts.group(1)).map(LocalDate::parse);
        int hour = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        if (parts.group(4) != null && hour <= 12) {
            hour = hour % 12 + (parts.group(4).equalsIgnoreCase("p") ? 12 : 0);
        }
        timeOfDay = LocalTime.parse(
                        "00:" + requireNonNullElse(parts.group(3), "00").replace(',', '.'))
                .withHour(hour);
        zone = Optional.ofNullable(parts.group(5))
                .map(name -> name.replaceAll("(?i)UTC|GMT|Z", "").replaceFirst("^([-+])(\\d)(?=:|$)", "$10$2"))
                .map(offset -> offset.isEmpty() ? ZoneOffset.UTC : ZoneOffset.of(offset));
    }

    /**
     * Returns its place on the recording's axis, which may lie outside the recording. Throws {@link BadValueException} if
     * the text is no time, or if the recording has that time of day more than once.
     */
    public static double read(String typed, Recording recording) {
        String text = typed.replace('\u00a0', ' ').strip();
        if (!text.contains(":") && !text.matches("\\d{4}-.*")) {
            return Quantities.time(text).toNanos() / 1e9;
        }
        Matcher parts = CLOCK_TIME.matcher(text);
        try {
            if (parts.matches()) {
                return new TypedTime(text, parts).placeIn(recording);
            }
        } catch (DateTimeException e) {
            throw new BadValueException("\"" + text + "\" is no real date or time of day.");
        }
        throw new BadValueException("\"" + text + "\" is not a time, such as " + FORMS + ".");
    }

    /** The part of the recording between two typed times, of which a blank one is that end of the recording. */
    public static TimeRange readRange(String from, String until, Recording recording) {
        TimeRange whole = recording.range();
        TimeRange asked = new TimeRange(
                from.isBlank() ? whole.from() : read(from, recording),
                until.isBlank() ? whole.to() : read(until, recording));
        if (!from.isBlank() && !until.isBlank() && asked.length() <= 0) {
            throw new BadValueException("The range must end after it starts.");
        } else if (asked.within(whole).length() <= 0 && !asked.equals(whole)) {
            throw notRecorded(recording);
        }
        return asked.within(whole);
    }

    public static BadValueException notRecorded(Recording recording) {
        TimeLabels clock = TimeLabels.of(recording);
        return new BadValueException("Nothing was recorded in that range. The recording goes from "
                + (clock.onTheClock() ? clock.range(recording.range()) + ", which is " : "")
                + new TimeLabels(recording, false).range(recording.range()) + ".");
    }

    private double placeIn(Recording recording) {
        if (!recording.clock().isKnown()) {
            throw new BadValueException("This recording has no clock times. Give an uptime instead, such as 90s.");
        }
        TimeRange whole = recording.range();
        List<Double> inside = new ArrayList<>();
        double nearest = Double.NaN;
        double nearestDistance = Double.POSITIVE_INFINITY;
        for (TimeRange span : recording.clock().evenSpans(whole)) {
            for (double time : occurrences(recording.clock().at(span.from()).orElseThrow(), span)) {
                double clamped = Math.max(span.from(), Math.min(time, span.to()));
                if (clamped == time
                        && inside.stream().noneMatch(other -> Math.abs(other - time) < SAME_MOMENT_SECONDS)) {
                    inside.add(time);
                } else if (Math.abs(clamped - time) < nearestDistance) {
                    nearestDistance = Math.abs(clamped - time);
                    // A time that the clock skipped is the moment at which it did.
                    nearest = clamped == whole.from() || clamped == whole.to() ? time : clamped;
                }
            }
        }
        if (inside.size() > 1) {
            TimeLabels labels = TimeLabels.of(recording);
            throw new BadValueException(
                    text + " occurs " + inside.size() + " times in this recording. Give the date and zone too, such as "
                            + labels.iso(inside.get(0)).orElseThrow() + " or "
                            + labels.iso(inside.get(1)).orElseThrow() + ", or an uptime.");
        }
        return inside.isEmpty() ? nearest : inside.get(0);
    }

    /** Where on the axis the clock of this span would read the typed time: on its date, or else on each day near the span. */
    private double[] occurrences(OffsetDateTime clockAtStart, TimeRange span) {
        ZoneOffset offset = zone.orElse(clockAtStart.getOffset());
        LocalDate day = date.orElse(
                clockAtStart.withOffsetSameInstant(offset).toLocalDate().minusDays(1));
        Duration ahead = Duration.between(clockAtStart, OffsetDateTime.of(day, timeOfDay, offset));
        double first = span.from() + (double) ahead.toSeconds() + ahead.toNanosPart() / 1e9;
        int days = date.isPresent() ? 1 : 3 + (int) (span.length() / DAY_SECONDS);
        return IntStream.range(0, days)
                .mapToDouble(index -> first + index * DAY_SECONDS)
                .toArray();
    }
}
