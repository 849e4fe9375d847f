package gcworkbench.analysis.stops;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.FiguresTest;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StopQueryTest {
    private GcEvents events;

    @BeforeEach
    void readLog(@TempDir Path folder) throws IOException {
        events = Rig.log(folder, FiguresTest.LOG).gcEvents();
    }

    private int[] rows(String filter, StopQuery.Order order, boolean descending) {
        return new StopQuery(TimeRange.ALL, StopQuery.Subject.STOPS, filter, order, descending).rows(events);
    }

    @ParameterizedTest
    @CsvSource({
        "'', DURATION, true, 1500 400 50 40 10",
        "'', TIME, true, 50 400 1500 40 10",
        "'', KIND, false, 400 50 1500 10 40",
        "'', CAUSE, true, 50 1500 10 40 400",
        "'', HEAP, true, 400 40 10 50 1500",
        "FULL, TIME, false, 400 50",
        "safepoint dump, TIME, false, 1500",
        "young > 20 ms, TIME, false, 40",
        ">1s, TIME, false, 1500",
        "<45, TIME, false, 10 40",
        "2, TIME, false, 400"
    })
    void stopsAreFilteredAndSorted(String filter, StopQuery.Order order, boolean descending, String millis) {
        assertThat(Arrays.stream(rows(filter, order, descending))
                        .mapToObj(row -> Long.toString(Math.round(events.millis(row)))))
                .containsExactly(millis.split(" "));
    }

    @Test
    void stopsAreAddedUpByCauseAndByLength() {
        int[] all = rows("", StopQuery.Order.TIME, false);
        CauseTotals young = new CauseTotals(events.title(0), 2, 50, 10, 40, 40);
        assertThat(CauseTotals.of(events, all))
                .hasSize(4)
                .contains(young)
                .first()
                .extracting(CauseTotals::total)
                .isEqualTo(1500.0);
        assertThat(StopHistogram.of(events, all).bins())
                .extracting(bin -> (int) bin.fromMillis() + ":" + bin.total())
                .containsExactly("10:1", "20:1", "50:1", "100:0", "200:1", "500:0", "1000:1");
    }

    @Test
    void aPixelReadsItsTallestStopAndNotTheNearest() {
        assertThat(events.millis(Stops.tallestBar(events, new TimeRange(0.5, 3.2))))
                .isEqualTo(40);
        assertThat(events.millis(Stops.tallestBar(events, new TimeRange(2.9, 3.6))))
                .isEqualTo(1500);
        assertThat(Stops.tallestBar(events, new TimeRange(7, 8))).isEqualTo(-1);
    }
}
