package gcworkbench.analysis.holders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.model.dump.HeapSummary;
import gcworkbench.read.input.Progress;
import gcworkbench.testing.Dumps;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DumpAnalyzerIT {
    private static final int HEADER_BYTES = 31;

    private final Path dump = Dumps.planted().resolve("first.hprof");

    @TempDir
    private Path folder;

    private static HeapSummary analyse(Path file) throws IOException {
        return DumpAnalyzer.forThisMachine().analyse(file, Progress.NONE);
    }

    private HeapSummary analyse(byte[] bytes) throws IOException {
        return analyse(Files.write(folder.resolve("heap.hprof"), bytes));
    }

    /** In several members, as the JVM writes it. */
    private static byte[] gzipped(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (int start = 0; start < bytes.length; start += 1 << 20) {
            try (OutputStream member = new GZIPOutputStream(packed)) {
                member.write(bytes, start, Math.min(1 << 20, bytes.length - start));
            }
        }
        return packed.toByteArray();
    }

    @Test
    void aGzippedDumpAndOneOverTwoGibibytesGiveTheSameSummary() throws IOException {
        byte[] bytes = Files.readAllBytes(dump);
        HeapSummary plain = analyse(dump);
        assertThat(analyse(gzipped(bytes))).isEqualTo(plain);

        // A record that the reader skips is a hole in the file, and puts the 2 GiB mark amid the objects.
        Path large = folder.resolve("large.hprof");
        int padding = Integer.MAX_VALUE - bytes.length / 2;
        try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
            file.write(bytes, 0, HEADER_BYTES);
            file.write(0x06);
            file.writeInt(0);
            file.writeInt(padding);
            file.seek(file.getFilePointer() + padding);
            file.write(bytes, HEADER_BYTES, bytes.length - HEADER_BYTES);
        }
        assertThat(Files.size(large)).isGreaterThan(1L << 31);
        assertThat(analyse(large)).isEqualTo(plain);
    }

    @Test
    void aCutOrDamagedDumpIsRefusedInWords() throws IOException {
        byte[] bytes = Files.readAllBytes(dump);
        for (byte[] cut : List.of(
                Arrays.copyOf(bytes, 20),
                Arrays.copyOf(bytes, bytes.length / 2),
                Arrays.copyOf(bytes, bytes.length - 9),
                Arrays.copyOf(gzipped(Arrays.copyOf(bytes, 100_000)), 5000))) {
            assertThatThrownBy(() -> analyse(cut))
                    .hasMessageStartingWith("heap.hprof is a heap dump that is cut short.");
        }
        Arrays.fill(bytes, bytes.length / 2, bytes.length / 2 + 300_000, (byte) 0x77);
        assertThatThrownBy(() -> analyse(bytes)).hasMessageStartingWith("heap.hprof is a damaged heap dump: ");
    }

    @Tag("soak")
    @Test
    void randomDamageGivesASummaryOrARefusal() throws IOException {
        byte[] whole = Files.readAllBytes(dump);
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            byte[] bytes = whole.clone();
            random.ints(40, HEADER_BYTES, bytes.length).forEach(at -> bytes[at] = (byte) random.nextInt());
            try {
                assertThat(analyse(bytes).holders()).isNotEmpty();
            } catch (IOException e) {
                assertThat(e).as("seed " + seed).hasMessageMatching("heap.hprof is a (damaged )?heap dump.*");
            }
        }
    }

    @Test
    void aDumpThatIsTooLargeIsRefusedAtOnceWithTheMemoryThatItNeeds() {
        List<Double> progress = new ArrayList<>();
        assertThatThrownBy(() -> new DumpAnalyzer(42 * Unit.MIB).analyse(dump, progress::add))
                .hasMessageMatching(
                        "first.hprof is too large for this machine. Its analysis needs about [\\d.]+ MiB of memory,"
                                + " and may take 42 MiB here.");
        assertThat(progress).allMatch(fraction -> fraction < 0.15);
    }

    @Test
    void cancellingEndsTheHelper() {
        List<ProcessHandle> helpers = new ArrayList<>();
        Progress cancel = fraction -> {
            ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().commandLine().orElse("").contains("-Xmn"))
                    .forEach(helpers::add);
            throw new CancellationException();
        };
        assertThatThrownBy(() -> DumpAnalyzer.forThisMachine().analyse(dump, cancel))
                .isInstanceOf(CancellationException.class);
        assertThat(helpers).isNotEmpty();
        Rig.until(() -> helpers.stream().noneMatch(ProcessHandle::isAlive));
    }
}
