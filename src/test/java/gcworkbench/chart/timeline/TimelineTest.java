package gcworkbench.chart.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.analysis.figures.FiguresTest;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.chart.heap.HeapView;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.experiment.Comparison;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.protocol.Metric;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.store.run.RunReader;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
    private static final ImageFormat FORMAT = new ImageFormat(800, 400, 1, ChartTheme.EXPORT);

    private final RecordingWriter writer = RunReader.writerFor(MadeUpRun.info());
    private final Recording recording = writer.recording();

    private void sample(double time, double mebibytes) {
        double[] sample = Metric.emptySample();
        Metric.UPTIME.set(sample, time);
        Metric.HEAP_USED.set(sample, mebibytes * Unit.MIB);
        writer.addSample(sample);
    }

    /** The share of the pane's height that the heap covers, at its tallest within two pixels of the time. */
    private double drawnHeight(double time) {
        Timeline timeline = new Timeline(recording, List.of(Panes.HEAP), recording.range());
        TimelineLayout layout = timeline.layOut(ChartTheme.EXPORT, FORMAT.width(), FORMAT.height());
        BufferedImage image = FORMAT.image(timeline);
        Rectangle area = layout.dataArea().getBounds();
        int tallest = 0;
        for (int x = (int) layout.x(time) - 2; x <= layout.x(time) + 2; x++) {
            for (int y = area.y; y < area.getMaxY(); y++) {
                Color pixel = new Color(image.getRGB(x, y));
                tallest = pixel.getBlue() - pixel.getRed() > 20 ? Math.max(tallest, area.y + area.height - y) : tallest;
            }
        }
        return (double) tallest / area.height;
    }

    @Test
    void oneSpikeAmongTenHoursOfSamplesIsDrawnInFull() {
        for (int index = 0; index < 360_000; index++) {
            sample(index / 10.0, index == 123_457 ? 256 : 64);
        }
        assertThat(drawnHeight(12_345.7)).isGreaterThan(0.95);
        assertThat(drawnHeight(20_000)).isCloseTo(0.25, within(0.02));
    }

    @Test
    void aSilenceIsDrawnAsAGap() {
        IntStream.range(0, 100).filter(index -> index < 30 || index > 60).forEach(index -> sample(index / 10.0, 64));
        assertThat(drawnHeight(2)).isGreaterThan(0.9);
        assertThat(drawnHeight(4.5)).isZero();
        assertThat(recording.heap().at(4.5).total()).isNaN();
    }

    @Test
    void collectionsBetweenTwoSamplesAreOnTheCurve() {
        sample(0, 10);
        writer.addHeap(0.05, 0.049, HeapUse.undivided(256 * Unit.MIB, Double.NaN), 0);
        writer.addHeap(0.05, 0.05, HeapUse.undivided(8 * Unit.MIB, Double.NaN), 0);
        sample(0.1, 10);
        assertThat(drawnHeight(0.049)).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "30, 30", "2000, 90"})
    void everyPictureOfAnEmptyRunFitsAnySize(int width, int height) {
        BufferedImage image = new BufferedImage(width + 1, height + 1, BufferedImage.TYPE_INT_RGB);
        ChartGraphics graphics =
                ChartGraphics.begin(image.createGraphics(), new ChartTheme(true, 2), width + 1, height + 1);
        new Timeline(recording, Panes.ALL, recording.range()).draw(graphics, width, height);
        new HeapView(recording, 0, "now").draw(graphics, width, height);
        Comparison comparison = Comparison.of(List.of(recording, recording));
        Arrays.stream(ComparisonChart.values())
                .forEach(chart -> chart.of(comparison).draw(graphics, width, height));
        int background = ChartColor.BACKGROUND.in(true).getRGB();
        long drawn = Arrays.stream(image.getRGB(0, 0, width + 1, height + 1, null, 0, width + 1))
                .filter(pixel -> pixel != background)
                .count();
        assertThat(drawn).as("pixels of titles and axes").isGreaterThanOrEqualTo(width > 100 ? 1000 : 0);
    }

    @Test
    void safepointsAreBarsAndConcurrentCyclesAThinLaneUnderThem(@TempDir Path folder) throws IOException {
        Recording log =
                Rig.log(folder, FiguresTest.LOG + "[14.000s][info][gc] GC(4) Concurrent Mark Cycle 3000.000ms\n");
        Timeline timeline = new Timeline(log, List.of(Panes.PAUSES), log.range());
        TimelineLayout layout = timeline.layOut(ChartTheme.EXPORT, FORMAT.width(), FORMAT.height());
        BufferedImage image = FORMAT.image(timeline);
        Rectangle area = layout.dataArea().getBounds();
        BiFunction<Double, ChartColor, Long> height = (time, color) -> IntStream.range(area.y, FORMAT.height())
                .filter(y ->
                        image.getRGB((int) layout.x(time), y) == color.in(false).getRGB())
                .count();
        assertThat(height.apply(3.55, ChartColor.SAFEPOINT)).isGreaterThan(area.height * 2L / 3);
        assertThat(height.apply(12.5, ChartColor.CONCURRENT)).isBetween(3L, 6L);
    }

    @Test
    void theReadoutTellsTheWaitForASafepointOnItsBarAndAtItsPause(@TempDir Path folder) throws IOException {
        Recording recording = Rig.log(folder, """
            [2.000s][info][gc] GC(0) Pause Young (Allocation Failure) 80M->20M(256M) 5.000ms
            [2.000s][info][safepoint] Safepoint "GenCollectForAllocation", Reaching safepoint: 400000000 ns, At safepoint: 5000000 ns, Total: 405000000 ns
            """);
        assertThat(new Readout(new Timeline(recording, Panes.usualFor(recording), recording.range()), 1.7, -1).text())
                .contains("To safepoint 400.00 ms");
        assertThat(new Readout(new Timeline(recording, Panes.usualFor(recording), recording.range()), 2.0, 0).text())
                .containsOnlyOnce("To safepoint 400.00 ms");
        assertThat(new Readout(new Timeline(recording, Panes.usualFor(recording), recording.range()), 1.5, -1).text())
                .doesNotContain("To safepoint");
    }
}
