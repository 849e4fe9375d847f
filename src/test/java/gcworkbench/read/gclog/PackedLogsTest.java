package gcworkbench.read.gclog;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.model.Recording;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedLogsTest {
    @TempDir
    Path folder;

    private static byte[] pauses(int from, int to) {
        return Logs.pauses(from, to).getBytes(UTF_8);
    }

    private static byte[] packed(String how, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (how.equals("zip")) {
            return zip(Map.of("logs/gc.log", content));
        } else if (how.equals("tar")) {
            try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
                TarArchiveEntry entry = new TarArchiveEntry("gc.log");
                entry.setSize(content.length);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        } else {
            try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(how, bytes)) {
                out.write(content);
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "bzip2", "zip", "tar", "tar gz", "tar xz", "gz zip", "gz tar bzip2"})
    void everyPackingOpensWhateverTheFileIsCalled(String layers) throws IOException {
        byte[] content = Logs.pauses(0, 20).getBytes(layers.equals("zip") ? UTF_16 : UTF_8);
        for (String layer : layers.split(" ")) {
            content = packed(layer, content);
        }
        Path file = Files.write(folder.resolve("attachment"), content);

        OpenedRecording opened = Opener.openRecording(file);

        assertThat(opened.recording().gcEvents().pauseTotals().count()).isEqualTo(20);
        assertThat(opened.recording().gcEvents().details(7).lines())
                .containsExactly(Logs.pauses(7, 8).strip());
        assertThat(opened.recording().warnings().sentences()).isEmpty();
        assertThat(opened.location()).contains(file);
    }

    @Test
    void filesThatAreNoLogArePassedOverAndNamed() throws IOException {
        Files.write(folder.resolve("gc.log.0.gz"), packed("gz", pauses(0, 5)));
        Files.write(Files.createDirectory(folder.resolve("now")).resolve("gc.log"), pauses(5, 9));
        Files.writeString(folder.resolve("notes.txt"), "It was slow at noon.");
        Files.write(folder.resolve("core"), new byte[] {1, 0, 2});

        Recording recording = Logs.read(folder);

        assertThat(recording.gcEvents().size()).isEqualTo(9);
        assertThat(recording.warnings().sentences()).containsExactly("Passed over (not a GC log): core, notes.txt.");
    }

    @Test
    void anEntryCannotLeaveTheTemporaryFolder() throws IOException {
        Path target = folder.resolve("escaped.log");
        Path file = Files.write(folder.resolve("logs.zip"), zip(Map.of("../../.." + target, pauses(0, 3))));
        assertThat(Logs.read(file).gcEvents().size()).isEqualTo(3);
        assertThat(target).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "zip", "tar"})
    void whatIsLeftOfACutFileOpensAndSaysSo(String how) throws IOException {
        byte[] whole = packed(how, pauses(0, 3000));
        Recording recording = Logs.read(Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length / 2)));
        assertThat(recording.gcEvents().size()).isBetween(1000, 1700);
        assertThat(recording.warnings().sentences()).anyMatch(sentence -> sentence.contains("cut short"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "bzip2", "zip", "tar"})
    void aDamagedFileIsReadRightOrReported(String how) throws IOException {
        byte[] whole = packed(how, pauses(0, 30));
        Random random = new Random(how.hashCode());
        for (int round = 0; round < 20; round++) {
            byte[] damaged = whole.clone();
            // Tar has a checksum only for its headers.
            damaged[random.nextInt(how.equals("tar") ? 512 : damaged.length)] ^= (byte) (1 + random.nextInt(255));
            Path file = Files.write(folder.resolve("damaged"), damaged);
            try {
                Recording recording = Opener.openRecording(file).recording();
                if (recording.warnings().sentences().isEmpty()) {
                    assertThat(recording.gcEvents().pauseTotals().micros()).isEqualTo(30_000);
                }
            } catch (IOException refusal) {
                assertThat(refusal).hasMessageMatching("(?s).*(damaged|gc\\.log) .*\\.");
            }
        }
    }

    @Test
    @Tag("soak")
    void theLimitOnSizeHoldsAfterUnpacking() throws IOException {
        byte[] member = packed("gz", new byte[64 << 20]);
        Path file = folder.resolve("bomb.gz");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int copy = 0; copy < 33; copy++) {
                out.write(member);
            }
        }
        assertThatThrownBy(() -> Logs.read(file)).hasMessageStartingWith("bomb.gz unpacks to more than 2 GiB");
    }
}
