package gcworkbench.model.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ColumnTest {
    private enum Key {
        RISING,
        LATE
    }

    @Property(seed = "31", tries = 150)
    void everyValueComesBackExactlyHoweverItIsPacked(@ForAll long seed) {
        Random random = new Random(seed);
        int span = 1 << random.nextInt(31);
        double base = random.nextInt(2_000_000) - 1000;
        List<DoubleSupplier> kinds = List.of(
                () -> base,
                () -> Double.NaN,
                () -> base + random.nextInt(span),
                () -> (base + random.nextInt(span)) * (1 << 20),
                () -> (base + random.nextInt(span)) / 1e3,
                () -> (base + random.nextInt(span)) / 1e9,
                () -> random.nextGaussian() * 1e18,
                () -> Double.NEGATIVE_INFINITY);
        DoubleSupplier usual = kinds.get(random.nextInt(kinds.size()));
        DoubleSupplier rare = kinds.get(random.nextInt(kinds.size()));
        double[] values = IntStream.range(0, 3500)
                .mapToDouble(index -> (random.nextInt(1500) == 0 ? rare : usual).getAsDouble())
                .toArray();
        Column column = new Column();
        for (double value : values) {
            column.add(value);
        }
        assertThat(IntStream.range(0, column.size()).mapToDouble(column::get).toArray())
                .isEqualTo(values);
    }

    @Test
    void aReaderSeesWholeRowsWhileAnotherThreadAddsThem() {
        int rows = 400_000;
        int firstLate = 5000;
        Track<Key> track = new Track<>(Key.class);
        CompletableFuture<Void> writer = CompletableFuture.runAsync(
                () -> IntStream.range(0, rows)
                        .forEach(row -> track.add(row / 1e3, row, row < firstLate ? Double.NaN : -row)),
                task -> new Thread(task).start());
        int size;
        do {
            size = track.size();
            // The newest rows are in the buffer that the writer is about to seal and overwrite.
            for (int row = Math.max(0, size - 1100); row < size; row++) {
                if (track.time(row) != row / 1e3 || track.series(Key.RISING).get(row) != row) {
                    throw new AssertionError("Row " + row + " of " + size + " was torn");
                }
            }
            if (size > firstLate) {
                assertThat(track.series(Key.RISING).max(0, size)).isEqualTo(size - 1);
                assertThat(track.series(Key.LATE).max(0, size)).isEqualTo(-firstLate);
            }
        } while (size < rows && !writer.isCompletedExceptionally());
        writer.join();
    }
}
