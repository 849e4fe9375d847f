package gcworkbench.model.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkFileTest {
    @TempDir
    Path folder;

    /** Chunks of every width, with unknown values among them. */
    private static double[] values(int count) {
        Random random = new Random(1);
        return IntStream.range(0, count)
                .mapToDouble(index -> index % 97 == 0
                        ? Double.NaN
                        : switch (index / 1024 % 4) {
                            case 0 -> random.nextInt(100);
                            case 1 -> random.nextInt(30_000);
                            case 2 -> random.nextInt(1 << 30);
                            default -> random.nextDouble();
                        })
                .toArray();
    }

    private static Column filled(Path scratch, double[] values) throws IOException {
        Column column = new Column();
        ChunkFile chunks = ChunkFile.forThisThread(scratch, 10_000);
        try (chunks) {
            for (double value : values) {
                column.add(value);
            }
        }
        return column;
    }

    private static void assertHolds(Column column, double[] values) {
        assertThat(IntStream.range(0, values.length)
                        .filter(index -> Double.compare(column.get(index), values[index]) != 0))
                .isEmpty();
    }

    @Test
    void valuesBeyondTheHeapsShareComeBackExactlyFromSeveralSegments() throws IOException {
        double[] values = values(5_000_000);
        Column column = filled(folder, values);
        assertThat(ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class))
                .anyMatch(pool -> pool.getName().equals("mapped") && pool.getTotalCapacity() >= 32 << 20);
        assertHolds(column, values);
    }

    @Test
    void valuesStayInTheHeapIfTheFileCannotBeWritten() throws IOException {
        double[] values = values(20_000);
        assertHolds(filled(folder.resolve("missing"), values), values);
    }
}
