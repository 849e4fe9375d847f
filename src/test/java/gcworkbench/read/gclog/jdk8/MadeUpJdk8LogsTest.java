package gcworkbench.read.gclog.jdk8;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.rules.Findings;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Logs with any mix of flags, and with concurrent messages wherever the JVM can put them. */
class MadeUpJdk8LogsTest {
    private static final Path FOLDER = Path.of("target", "made-up-jdk8");

    /** Writes a log, and keeps the length and the heap after of each pause in it. */
    private static final class Log {
        final StringBuilder text = new StringBuilder();
        final List<Long> micros = new ArrayList<>();
        final List<Double> heapAfter = new ArrayList<>();
        private final Random random;
        private final int flags;
        private double time = 5;

        Log(long seed) {
            random = new Random(seed);
            flags = random.nextInt(1 << 7);
            for (int id = 0; id < 30; id++) {
                pause(id);
            }
        }

        private boolean has(int flag) {
            return (flags >> flag & 1) == 1;
        }

        private String stamps(int id) {
            String date = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT)
                    .format(Instant.ofEpochMilli(1_800_000_000_000L + Math.round(time * 1e3))
                            .atOffset(ZoneOffset.ofHours(-7)));
            return (has(0) ? date + ": " : "")
                    + (has(1) ? format("%.3f: ", time) : "")
                    + (has(2) ? "#" + id + ": " : "");
        }

        private static String format(String form, Object... values) {
            return String.format(Locale.ROOT, form, values);
        }

        /** Another thread can write between any two pieces. */
        private void piece(String piece, int id) {
            text.append(piece);
            if (random.nextInt(6) == 0) {
                text.append(stamps(id)).append("[CMS-concurrent-sweep: 0.001/0.002 secs]");
                text.append(has(3) ? " [Times: user=9.00 sys=0.00, real=0.00 secs] \n" : "\n");
            }
        }

        private void pause(int id) {
            long length = 1 + random.nextInt(300_000);
            int after = 1000 + random.nextInt(9000);
            piece(stamps(id) + "[GC (Allocation Failure) ", id);
            if (has(3)) {
                piece(stamps(id) + "[ParNew", id);
                if (has(4)) {
                    piece(stamps(id) + "[SoftReference, 0 refs, 0.0000100 secs]", id);
                }
                if (has(5)) {
                    piece(
                            "\nDesired survivor size 1000 bytes, new threshold 1 (max 6)\n- age   1:  500 bytes,  500 total\n",
                            id);
                }
                piece(": 9000K->500K(10000K), 0.0000005 secs]", id);
            }
            text.append(format(" 20000K->%dK(30000K), %.7f secs]", after, length / 1e6));
            text.append(has(3) ? " [Times: user=0.01 sys=0.00, real=0.01 secs] \n" : "\n");
            time += length / 1e6 + 0.001;
            if (has(6)) {
                text.append(stamps(id).replaceFirst("#.*", ""))
                        .append(format(
                                "Total time for which application threads were stopped: %.7f seconds\n",
                                length / 1e6 + 0.001));
            }
            time += 0.01 + random.nextDouble();
            micros.add(length);
            heapAfter.add(after * 1024.0);
        }
    }

    @Property(seed = "8", tries = 150)
    void everyPauseIsReadWhateverTheFlags(@ForAll long seed) throws IOException {
        Log log = new Log(seed);
        Recording recording = Rig.log(Files.createDirectories(FOLDER), log.text.toString());
        List<GcEvent> events = recording.gcEvents().events(TimeRange.ALL).toList();
        assertThat(events).extracting(GcEvent::micros).isEqualTo(log.micros);
        assertThat(events).extracting(event -> event.after().total()).isEqualTo(log.heapAfter);
        assertThat(recording.warnings().unreadPauses()).isZero();
    }

    @Property(seed = "9", tries = 300)
    void aMutatedLogOpensOrIsRefused(@ForAll long seed) throws IOException {
        StringBuilder text = new Log(seed).text;
        Random random = new Random(seed);
        for (int left = 1 + random.nextInt(12); left > 0; left--) {
            int at = random.nextInt(text.length() - 50);
            switch (random.nextInt(4)) {
                case 0 -> text.delete(at, at + random.nextInt(50));
                case 1 -> text.setCharAt(at, "[]()-#:,.K9\n\0".charAt(random.nextInt(13)));
                case 2 -> text.insert(at, "9".repeat(random.nextInt(400)));
                default -> text.insert(at, text.substring(at, at + 50));
            }
        }
        try {
            Recording recording = Rig.log(Files.createDirectories(FOLDER), text.toString());
            assertThat(recording.range().length()).isFinite();
            Findings.of(recording);
            assertThat(recording
                            .gcEvents()
                            .details(recording
                                    .gcEvents()
                                    .rows(TimeRange.ALL)
                                    .boxed()
                                    .toList()))
                    .hasSize(recording.gcEvents().size());
            // Each change can hide the start of one pause, and with it the pause. Greater losses must be told of.
            if (recording.gcEvents().pauseTotals().count() < 30 - 12) {
                assertThat(recording.warnings().sentences()).isNotEmpty();
            }
        } catch (UnreadableFileException e) {
            assertThat(e).hasMessageContaining("gc.log");
        }
    }
}
