package gcworkbench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.chart.compare.RepeatsChart;
import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Recording;
import gcworkbench.report.image.ImageFormat;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComparisonChartTest {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 300;

    private final Repeats repeats = new Repeats();

    @Test
    void everyDotThatIsDrawnLeadsToARunOfItsOwnVariant() {
        List<MeasuredRun> candidates = repeats.withPauses(40, 60, 80);
        Picture chart = ComparisonChart.REPEATS.of(Grouping.ofSides(repeats.withPauses(10, 20, 30), candidates, 0));
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        chart.draw(ChartGraphics.begin(image.createGraphics(), ChartTheme.EXPORT, WIDTH, HEIGHT), WIDTH, HEIGHT);

        Set<MeasuredRun> reached = new HashSet<>();
        for (int x = 0; x < WIDTH; x++) {
            for (int y = 0; y < HEIGHT; y++) {
                if (image.getRGB(x, y) == ChartColor.series(1).in(false).getRGB()) {
                    reached.add(((RepeatsChart) chart)
                            .dotAt(new Point(x, y))
                            .orElseThrow()
                            .run());
                }
            }
        }
        assertThat(reached).containsExactlyInAnyOrderElementsOf(candidates);
    }

    @Test
    void runsSideBySideKeepTheirMarks() throws IOException {
        Recording second = repeats.recording(5, 5);
        second.annotate(second.annotations().withNote(3, "Deployed"));
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        ImageFormat.DEFAULT.writeSvg(
                ComparisonChart.HEAP.of(Comparison.of(List.of(repeats.recording(5), second))), svg);
        assertThat(svg.toString(StandardCharsets.UTF_8)).containsOnlyOnce("Deployed");
    }

    @Test
    void timeIsChartedAgainstSpaceOnlyWhereTheHeapIsWhatWasVaried() {
        assertThat(ComparisonChart.availableFor(threeHeaps(Setting.Kind.HEAP))).contains(ComparisonChart.TRADE_OFF);
        assertThat(ComparisonChart.availableFor(threeHeaps(Setting.Kind.PLAIN)))
                .doesNotContain(ComparisonChart.TRADE_OFF);
    }

    private Comparison threeHeaps(Setting.Kind kind) {
        return new Comparison(Stream.of("64m", "128m", "256m")
                .map(heap -> {
                    repeats.flags = "-Xmx" + heap;
                    return new Variant(Label.NONE.with(new Setting(kind, "", heap)), "", repeats.withPauses(1));
                })
                .toList());
    }
}
