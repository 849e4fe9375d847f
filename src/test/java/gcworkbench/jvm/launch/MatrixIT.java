package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.HeapCurve;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Jdk;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.protocol.Metric;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.store.run.RunFiles;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Unit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every collector of every JDK that is found, against a count of its log that shares no code with the reader. */
class MatrixIT {
    private static final Pattern PAUSE =
            Pattern.compile("\\[(\\d+)ns].*GC\\(\\d+\\) (?:[yYO]: )?Pause .* (\\d+)\\.(\\d{3})ms");
    private static final Pattern STALL = Pattern.compile(".* (Allocation|Relocation) Stall \\(.*ms");

    static Stream<Arguments> jvms() {
        return Rig.jdks().stream()
                .flatMap(jdk -> jdk.collectors().stream()
                        .map(collector -> Arguments.of(Named.of(jdk.label(), jdk), collector)));
    }

    @ParameterizedTest
    @MethodSource("jvms")
    void pausesEqualTheJvmsOwnLogToTheMicrosecond(Jdk jdk, Collector collector) throws IOException {
        boolean collects = collector != Collector.EPSILON;
        // JDK 11's ZGC keeps a third of so small a heap in reserve.
        boolean needsRoom = !collects || (collector == Collector.ZGC && jdk.feature() < 17);
        LaunchedJvm run = Rig.run(
                jdk,
                "gc-old 20 0 3 10 " + (collects ? 400 : 20) + " --heap " + (needsRoom ? "128m" : "96m") + " --gc "
                        + collector.id());
        Recording recording = run.recording();
        List<String> lines = Files.readAllLines(Rig.folder(run).resolve(RunFiles.GC_LOG));

        long count = 0;
        long total = 0;
        long[] previous = {0, 0};
        for (Matcher pause :
                lines.stream().map(PAUSE::matcher).filter(Matcher::matches).toList()) {
            long micros = Long.parseLong(pause.group(2) + pause.group(3));
            long end = Long.parseLong(pause.group(1)) / 1000;
            boolean enclosesPrevious = micros >= previous[1] && end - micros < previous[0] - previous[1] / 2;
            total += enclosesPrevious ? micros - previous[1] : micros;
            previous = new long[] {end, micros};
            count++;
        }
        assertThat(Rig.ending(run).outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(count > 0).isEqualTo(collects);
        assertThat(recording.gcEvents().pauseTotals().count()).isEqualTo(count);
        assertThat(recording.gcEvents().pauseTotals().micros()).isEqualTo(total);
        assertThat(recording.gcEvents().stallTotals().count())
                .isEqualTo(lines.stream().filter(STALL.asMatchPredicate()).count());
        assertThat(recording.warnings().unreadPauses()).isZero();
        assertThat(recording.jvm().collector().map(CollectorKind::id))
                .contains(collector.id().replace("-generational", ""));
        assertThat(recording.samples().latest(Metric.METASPACE_USED)).isGreaterThan(Unit.MIB);
        assertThat(recording.samples().latest(Metric.CODE_CACHE_USED)).isPositive();
        assertThat(recording.heap().track().max(HeapCurve.Level.TOTAL, TimeRange.ALL))
                .isBetween(24.0 * Unit.MIB, 128.0 * Unit.MIB);
        assertThat(Figures.LONGEST_DELAY.measured(recording))
                .isGreaterThanOrEqualTo(collects ? Figures.PAUSE_P50.measured(recording) : 0);
        assertThat(Summary.text(
                        Excerpt.whole(Opener.openRecording(Rig.folder(run)).recording()), Privacy.DEFAULT))
                .isEqualTo(Summary.text(Excerpt.whole(recording), Privacy.DEFAULT));
    }

    @Test
    void aReopenedRunHasTheSameChartAsTheLiveOne(@TempDir Path folder) throws IOException {
        LaunchedJvm run = Rig.run("gc-old --size 10 --steps 1500 --heap 64m --gc g1 --trace-regions");
        new OpenedRecording.Live(run).saveAs(folder.resolve("saved.gcrun"));
        Recording reopened = Opener.openRecording(folder.resolve("saved.gcrun")).recording();
        assertThat(pixels(reopened)).isEqualTo(pixels(run.recording()));
    }

    private static int[] pixels(Recording recording) {
        BufferedImage image = new ImageFormat(900, 700, 1, ChartTheme.EXPORT)
                .image(Pictures.timeline(new Timeline(recording, Panes.ALL, recording.range()), Privacy.DEFAULT));
        return image.getRGB(0, 0, 900, 700, null, 0, 900);
    }
}
