package gcworkbench.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.model.MemoryTracks;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SteadyGrowthTest {
    @ParameterizedTest
    @CsvSource({
        "a leak, 1 2 3 4 5 6 7 8 9 10 11, true",
        "a leak and a short wait, 1 2 3 4 5 6 7 8 9 10 10, true",
        "a leak under a sawtooth, 1 9 2 10 3 11 4 12 5 13 6, true",
        "a pool that fills, 1 3 5 7 9 9 9 9 9 9 9, false",
        "one large buffer, 1 1 1 1 1 1 1 1 1 9 9, false",
        "a sawtooth, 1 5 9 1 5 9 1 5 9 1 5, false",
        "a sawtooth that ends high, 1 3 5 7 9 1 3 5 7 9 11, false",
        "all is freed at the end, 1 2 3 4 5 6 7 8 9 10 1, false"
    })
    void onlyAFloorThatKeepsRisingCounts(String shape, String sizes, boolean grows) {
        Track<MemoryTracks.Buffers> track = new Track<>(MemoryTracks.Buffers.class);
        for (String size : sizes.split(" ")) {
            track.add(track.size(), Double.parseDouble(size));
        }
        assertThat(SteadyGrowth.of(track, MemoryTracks.Buffers.DIRECT, new TimeRange(0, track.lastTime()))
                        .isPresent())
                .as(shape)
                .isEqualTo(grows);
    }
}
