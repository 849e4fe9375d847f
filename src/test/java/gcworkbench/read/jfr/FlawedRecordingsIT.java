package gcworkbench.read.jfr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.model.Recording;
import gcworkbench.model.run.Mark;
import gcworkbench.open.Opener;
import gcworkbench.read.FileFormats;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.testing.Java8Programs;
import gcworkbench.testing.Rig;
import gcworkbench.testing.Shell;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts from the chunk that a killed JVM leaves in its repository. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FlawedRecordingsIT {
    private static final String SECRET = "kept-out-of-sight";

    @TempDir
    static Path folder;

    private static byte[] unfinished = new byte[0];
    private static byte[] whole = new byte[0];

    @BeforeAll
    static void killAJvmThatRecords() throws Exception {
        ProcessBuilder command = Java8Programs.command(
                17,
                folder,
                "-Xmx16m -Xmn2m -XX:+UseG1GC -Dpassword=" + SECRET + " -XX:ErrorFile=" + SECRET
                        + " -XX:FlightRecorderOptions=repository=repository -XX:StartFlightRecording=settings=profile Hoarder 0 0");
        command.environment().put("TOKEN", SECRET);
        Process jvm = command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        try {
            Rig.until(() ->
                    !chunks().isEmpty() && ChunkHeader.first(chunks().get(0)).durationNanos() > 2.5e9);
        } finally {
            jvm.destroyForcibly().waitFor();
        }
        unfinished = Files.readAllBytes(chunks().get(0));
        whole = Arrays.copyOf(unfinished, (int) ChunkHeader.of(unfinished).size());
        whole[ChunkHeader.STATE] = 0;
    }

    private static List<Path> chunks() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".jfr")).toList();
        }
    }

    private static Recording open(byte[] bytes) throws IOException {
        return Opener.openRecording(Files.write(folder.resolve("recording"), bytes))
                .recording();
    }

    private static long pauses(Recording recording) {
        return recording.gcEvents().pauseTotals().count();
    }

    private static String warnings(Recording recording) {
        return String.join(" ", recording.warnings().sentences());
    }

    @Test
    void anUnfinishedChunkGivesAllThatWasFlushed() throws IOException {
        Recording recording = open(unfinished);
        assertThat(warnings(recording)).contains("unfinished").doesNotContain("damaged", "cut");
        assertThat(warnings(open(whole))).doesNotContain("flight recording");
        assertThat(pauses(recording)).isPositive().isEqualTo(pauses(open(whole)));
    }

    @Test
    void aCutChunkGivesWhatWasFlushedBeforeTheCut() throws IOException {
        Recording recording = open(Arrays.copyOf(whole, whole.length - 10));
        assertThat(warnings(recording)).contains("cut short").doesNotContain("damaged");
        assertThat(pauses(recording)).isBetween(1L, pauses(open(whole)));
        assertThat(recording.range().to()).isLessThan(open(whole).range().to());
        assertThatThrownBy(() -> open(Arrays.copyOf(whole, 5000)))
                .isInstanceOf(UnreadableFileException.class)
                .hasMessageContaining("cut short");
    }

    /** A second copy of the chunk, which says that it began so much later on the wall clock and on the JVM's. */
    private static byte[] followedByCopy(long clockSeconds, long uptimeSeconds) {
        ChunkHeader header = ChunkHeader.of(whole);
        return ByteBuffer.allocate(2 * whole.length)
                .put(whole)
                .put(whole)
                .putLong(whole.length + 32, header.startEpochNanos() + clockSeconds * 1_000_000_000)
                .putLong(whole.length + 48, header.startTicks() + uptimeSeconds * header.ticksPerSecond())
                .array();
    }

    @Test
    void aRepeatedChunkCountsOnceAndAnotherJvmOrAGapIsMarked() throws IOException {
        long once = pauses(open(whole));
        assertThat(pauses(open(followedByCopy(0, 0)))).isEqualTo(once);
        Recording restarted = open(followedByCopy(600, 0));
        assertThat(pauses(restarted)).isEqualTo(2 * once);
        ImportedFile second = FileFormats.read(
                ReadRequest.of(List.of(folder.resolve("recording"))).withJvm(2));
        assertThat(second.jvms()).hasSize(2);
        assertThat(pauses(second.recording())).isEqualTo(once);
        assertThat(restarted.marks()).extracting(Mark::kind).containsExactly(Mark.Kind.RESTART);
        assertThat(open(followedByCopy(600, 600)).marks())
                .extracting(Mark::kind)
                .containsExactly(Mark.Kind.MISSING);
    }

    @Test
    void theEnvironmentAndTheCommandLineAreNeverShown() throws IOException {
        assertThat(new String(whole, ISO_8859_1)).contains(SECRET);
        Path file = Files.write(folder.resolve("private"), whole);
        for (String options : List.of("", " --json")) {
            Shell.Result shown = Shell.runWorkbench("show --include-private " + Shell.quoted(file) + options);
            assertThat(shown.out()).contains("17.0.").doesNotContain(SECRET);
        }
    }

    @Test
    void mutatedFilesOpenOrAreRefused() throws IOException {
        mutate(1, 20);
    }

    @Tag("soak")
    @Test
    void manyMoreMutatedFilesOpenOrAreRefused() throws IOException {
        mutate(2, 200);
    }

    private static void mutate(long seed, int rounds) throws IOException {
        long expected = pauses(open(whole));
        Random random = new Random(seed);
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = whole.clone();
            int at = 4 + random.nextInt(round % 5 == 0 ? ChunkHeader.BYTES : bytes.length - 4);
            boolean removes = round % 4 == 0;
            if (removes) {
                int length = Math.min(1 + random.nextInt(3000), bytes.length - at);
                System.arraycopy(bytes, at + length, bytes, at, bytes.length - at - length);
                bytes = Arrays.copyOf(bytes, bytes.length - length);
            } else {
                for (int left = round % 5 == 0 ? 1 : 1 + random.nextInt(30); left > 0; left--) {
                    bytes[at] = (byte) random.nextInt(256);
                    at = ChunkHeader.BYTES + random.nextInt(bytes.length - ChunkHeader.BYTES);
                }
            }
            try {
                Recording recording = open(bytes);
                assertThat(recording.range().length()).isFinite().isNotNegative();
                // A changed number cannot be noticed, but lost bytes can, and so can the loss of many events.
                if (removes || pauses(recording) < expected / 2) {
                    assertThat(warnings(recording)).as("round %d", round).contains("flight recording is");
                }
            } catch (UnreadableFileException e) {
                assertThat(e).hasMessageContaining("flight recording");
            }
        }
    }
}
