package gcworkbench.analysis.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.chart.timeline.TimeAxis;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Unit;
import java.time.OffsetDateTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeTest {
    /** A recording whose clock reads the first time at uptime 0, and each later one after so many more seconds. */
    private static Recording recording(double seconds, String... clocks) {
        RecordingWriter writer = RecordingWriter.ofFile("test", "GC log");
        for (int index = 0; index < clocks.length; index++) {
            OffsetDateTime clock = OffsetDateTime.parse(clocks[index]);
            writer.setClock(index * seconds, clock.toEpochSecond(), clock.getOffset());
        }
        writer.extendTo(Math.max(1, clocks.length) * seconds);
        return writer.recording();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        90s | 90
        1m30s | 90
        14:05 | 300
        2:05 pm | 300
        14:05:31.5 | 331.5
        14:05:31,5 | 331.5
        2027-03-02T14:05:00 | 300
        2027-03-02 14:05 | 300
        2027-03-02T13:05:00Z | 300
        2027-03-02T14:05:00.000+0100 | 300
        2027-03-02T18:35:00+05:30 | 300
        2027-03-02 14:05:31.870 UTC+1 | 331.87
        13:05 UTC | 300
        13:59 | -60
        15:30 | 5400
        """)
    void aTypedTimeFindsItsPlace(String text, double seconds) {
        assertThat(TypedTime.read(text, recording(3600, "2027-03-02T14:00:00+01:00")))
                .isCloseTo(seconds, within(1e-6));
    }

    @Test
    void aTimeOfDayAfterMidnightIsOnTheNextDay() {
        assertThat(TypedTime.read("00:10", recording(3600, "2027-03-02T23:30:00-08:00")))
                .isEqualTo(2400);
    }

    @Test
    void aTimeThatOccursTwiceIsRefusedUnlessTheDateOrZoneTells() {
        Recording twoDays = recording(2 * 86_400, "2027-03-02T12:00:00+01:00");
        assertThatThrownBy(() -> TypedTime.read("14:05", twoDays))
                .hasMessageContainingAll("occurs 2 times", "2027-03-03T14:05:00.000+01:00");
        assertThat(TypedTime.read("2027-03-03T14:05", twoDays)).isEqualTo(86_400 + 7500);

        Recording endOfSummer = recording(3600, "2027-10-31T02:00:00+02:00", "2027-10-31T02:00:00+01:00");
        assertThatThrownBy(() -> TypedTime.read("2027-10-31T02:30", endOfSummer))
                .hasMessageContaining("occurs 2 times");
        assertThat(TypedTime.read("02:30+01:00", endOfSummer)).isEqualTo(5400);
        assertThat(TimeLabels.of(endOfSummer).range(new TimeRange(1800, 5400)))
                .isEqualTo("02:30:00, UTC+2, to 02:30:00 on 31 October 2027, UTC+1");
    }

    @ParameterizedTest
    @CsvSource({
        "25:00, '', no real date",
        "14:5, '', not a time",
        "5, '', needs a unit",
        "16:00, '', Nothing was recorded",
        "14:30, 14:10, end after it starts"
    })
    void aBadRangeIsRefusedWithItsReason(String from, String until, String reason) {
        assertThatThrownBy(() -> TypedTime.readRange(from, until, recording(3600, "2027-03-02T14:00:00+01:00")))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void withoutAClockTimesAreUptimes() {
        Recording recording = recording(200_000);
        assertThatThrownBy(() -> TypedTime.read("14:05", recording)).hasMessageContaining("no clock times");
        assertThat(Stream.of(12.3456, 3723.456, 90_061.0).map(TimeLabels.of(recording)::fullMoment))
                .containsExactly("12.346 s", "1:02:03.456", "1 day 1:01:01.000");
    }

    @Test
    void theAxisTicksAtRoundClockTimesAndNamesMidnight() {
        TimeLabels labels = TimeLabels.of(recording(7200, "2027-03-02T23:07:20+05:30"));
        assertThat(labels.fullMoment(0.5)).isEqualTo("2027-03-02 23:07:20.500 UTC+5:30");
        assertThat(new TimeAxis(labels, new TimeRange(0, 7200)).ticks(400))
                .containsExactly(
                        new TimeAxis.Tick(1360, "23:30"),
                        new TimeAxis.Tick(3160, "3 Mar"),
                        new TimeAxis.Tick(4960, "00:30"),
                        new TimeAxis.Tick(6760, "01:00"));
        assertThat(new TimeAxis(new TimeLabels(labels.recording(), false), new TimeRange(0, 7200)).ticks(400))
                .extracting(TimeAxis.Tick::text)
                .containsExactly("0", "30 min", "1 h", "1 h 30 min", "2 h");
    }

    @ParameterizedTest
    @CsvSource({
        "0.59, 0.59 s",
        "90, 90 s",
        "250, 4 min 10 s",
        "3599.7, 1 h",
        "7500, 2 h 5 min",
        "90000, 1 day 1 h",
        "2592000, 30 days"
    })
    void durationsReadAsPeopleSayThem(double seconds, String text) {
        assertThat(Unit.SECONDS.format(seconds)).isEqualTo(text);
    }
}
