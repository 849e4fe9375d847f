package gcworkbench.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.model.columns.Column;
import gcworkbench.model.columns.IntervalSet;
import gcworkbench.model.columns.Series;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.gc.RegionHistory;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.workload.Unit;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ModelTest {
    @Property(seed = "2", tries = 40)
    void thePyramidAgreesWithAPlainScan(@ForAll long seed) {
        Random random = new Random(seed);
        double[] values = random.doubles(1 + random.nextInt(6000))
                .map(value -> value < 0.3 ? Double.NaN : value)
                .toArray();
        Series series = new Series();
        Arrays.fill(values, 0, random.nextInt(values.length), Double.NaN);
        IntStream.range(0, values.length).forEach(row -> series.set(row, values[row]));
        for (int query = 0; query < 50; query++) {
            int from = random.nextInt(values.length);
            int to = from + random.nextInt(values.length - from + 1);
            double[] known = Arrays.stream(values, from, to)
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            assertThat(List.of(series.min(from, to), series.max(from, to)))
                    .isEqualTo(
                            known.length == 0
                                    ? List.of(Double.NaN, Double.NaN)
                                    : List.of(known[0], known[known.length - 1]));
        }
    }

    @Property(seed = "9", tries = 60)
    void aColumnGivesBackEveryValueHoweverItStoresThem(@ForAll long seed) {
        Random random = new Random(seed);
        List<DoubleSupplier> kinds = List.of(() -> Double.NaN, () -> random.nextInt(1000) * 1024.0, random::nextDouble);
        double[] values = IntStream.range(0, 12)
                .mapToObj(stretch -> kinds.get(random.nextInt(kinds.size())))
                .flatMapToDouble(kind -> DoubleStream.generate(kind).limit(random.nextInt(3000)))
                .toArray();
        Column column = new Column();
        Arrays.stream(values).forEach(column::add);
        assertThat(Arrays.equals(
                        IntStream.range(0, column.size())
                                .mapToDouble(column::get)
                                .toArray(),
                        values))
                .isTrue();
    }

    @Property(seed = "3", tries = 100)
    void aSearchFromAHintAgreesWithAFullOne(@ForAll long seed) {
        Random random = new Random(seed);
        Track<GcEvents.Single> track = new Track<>(GcEvents.Single.class);
        random.ints(random.nextInt(3000), 0, 500).sorted().forEach(time -> track.add(time, 0));
        int hint = 0;
        for (double time = -1; time < 510; time += random.nextInt(60) + 0.5) {
            hint = track.countUpTo(time, hint, track.size());
            assertThat(hint).isEqualTo(track.countUpTo(time));
        }
    }

    @Property(seed = "4", tries = 100)
    void overlappingTimeCountsOnce(@ForAll long seed) {
        Random random = new Random(seed);
        IntervalSet coverage = new IntervalSet();
        BitSet seconds = new BitSet();
        for (int now = 60; now < 400; now += random.nextInt(30)) {
            int end = now - random.nextInt(40);
            int start = end - random.nextInt(20);
            coverage.add(start, end);
            seconds.set(start, end);
        }
        int from = random.nextInt(200);
        int to = from + random.nextInt(200);
        assertThat(coverage.seconds(new TimeRange(from, to)))
                .isEqualTo(seconds.get(from, to).cardinality());
    }

    @Property(seed = "32", tries = 30)
    void theRowsWithAWantedTitleAreThoseThatAFullSearchFinds(@ForAll long seed) {
        Random random = new Random(seed);
        GcEvents events = new GcEvents();
        int titles = 1 + random.nextInt(80);
        for (int row = 0; row < 6000; row++) {
            String name = ""
                    + (random.nextInt(random.nextInt(4) == 0 ? 50 : 2000) == 0 ? random.nextInt(titles) : row / 2500);
            GcEvent.Title title = new GcEvent.Title(GcEvent.Kind.YOUNG, name, "");
            events.add(new GcEvent(row, title, row, 10, null, null, Double.NaN, null), 0);
        }
        String digit = "" + random.nextInt(4);
        TimeRange range = new TimeRange(random.nextInt(3000), 2900 + random.nextInt(3200));
        assertThat(events.rows(range, title -> title.name().endsWith(digit)).toArray())
                .isEqualTo(events.rows(range)
                        .filter(row -> events.title(row).name().endsWith(digit))
                        .toArray());
    }

    @Test
    void anyPastMapOfRegionsCanBeHadBack() {
        RegionHistory gcEvents = new RegionHistory();
        Random random = new Random(5);
        RegionHistory.Use[] map = new RegionHistory.Use[2048];
        Arrays.fill(map, RegionHistory.Use.UNCOMMITTED);
        gcEvents.setSize(Unit.MIB, map.length);
        Map<Integer, List<RegionHistory.Use>> snapshots = new HashMap<>();
        for (int time = 0; time < 60_000; time++) {
            int region = random.nextInt(map.length);
            map[region] = RegionHistory.Use.values()[random.nextInt(RegionHistory.Use.values().length)];
            gcEvents.set(time, region, map[region]);
            if (time % 997 == 0) {
                snapshots.put(time, List.of(map));
            }
        }
        snapshots.forEach((time, expected) -> assertThat(gcEvents.at(time)).isEqualTo(expected));
    }

    @Test
    void pastedFlagsAreSplitAsAShellWould() {
        assertThat(ShellWords.split("  -Xmn16m \\\r\n '-Da=b c'\n\t-Dd=\"e f\" “-Dg=h i” -Dp=C:\\dir\\x $(id)"))
                .containsExactly("-Xmn16m", "-Da=b c", "-Dd=e f", "-Dg=h i", "-Dp=C:\\dir\\x", "$(id)");
        assertThatThrownBy(() -> ShellWords.split("-Da='b")).hasMessageContaining("not closed");
    }

    @Property(seed = "6")
    void joinedWordsSplitBackTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        String letters = "a -'\"\\$`^*é\n“";
        List<String> words = Stream.generate(() -> random.ints(random.nextInt(6), 0, letters.length())
                        .mapToObj(index -> letters.substring(index, index + 1))
                        .collect(Collectors.joining()))
                .limit(3)
                .toList();
        assertThat(ShellWords.split(words.stream().map(ShellWords::posixWord).collect(Collectors.joining(" "))))
                .isEqualTo(words);
    }
}
