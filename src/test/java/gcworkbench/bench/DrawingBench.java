package gcworkbench.bench;

import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.protocol.Metric;
import gcworkbench.read.input.Progress;
import gcworkbench.report.bug.BugReport;
import gcworkbench.report.bug.ReportOptions;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Csv;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.run.RunReader;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.workload.Unit;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Drawing, saving, opening and exporting, on runs from a minute to ten hours. */
final class DrawingBench {
    private static final int HOUR = 3600;
    private static final int WIDTH = 1400;
    private static final int HEIGHT = 300;

    private DrawingBench() {}

    static void frame(Scoreboard board, Path scratch) throws Exception {
        Recording hour = RunReader.read(MadeUpRun.write(scratch, HOUR), Progress.NONE);
        Recording tenHours = RunReader.read(MadeUpRun.write(scratch, 10 * HOUR), Progress.NONE);
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Function<Recording, Callable<Double>> ours = recording -> () -> Scoreboard.millis(() -> {
            ChartGraphics graphics = ChartGraphics.begin(image.createGraphics(), ChartTheme.EXPORT, WIDTH, HEIGHT);
            new Timeline(recording, List.of(Panes.HEAP), recording.range()).draw(graphics, WIDTH, HEIGHT);
        });
        XYSeriesCollection data = new XYSeriesCollection();
        for (Metric metric : List.of(Metric.EDEN_USED, Metric.SURVIVOR_USED, Metric.OLD_USED)) {
            XYSeries series = new XYSeries(metric.name(), false);
            Samples samples = tenHours.samples();
            IntStream.range(0, samples.size())
                    .forEach(index -> series.add(samples.get(Metric.UPTIME, index), samples.get(metric, index), false));
            data.addSeries(series);
        }
        JFreeChart chart = ChartFactory.createXYLineChart(null, null, null, data);
        Callable<Double> stock =
                () -> Scoreboard.millis(() -> chart.draw(image.createGraphics(), new Rectangle(WIDTH, HEIGHT)));

        double[] scaling = Scoreboard.medians(100, List.of(ours.apply(tenHours), ours.apply(hour)));
        double[] peers = Scoreboard.medians(7, List.of(stock, ours.apply(tenHours)));
        board.ratioAtLeast("A frame of ten hours, stock JFreeChart / ours", peers[0], peers[1], Unit.MILLIS, 15);
        board.ratioAtMost("A frame, ten hours / one hour", scaling[0], scaling[1], Unit.MILLIS, 1.5);
    }

    static void files(Scoreboard board, Path scratch) throws Exception {
        Map<String, List<Callable<Double>>> jobs = new LinkedHashMap<>();
        List<Double> svgBytes = new ArrayList<>();
        for (int seconds : List.of(10 * HOUR, 60, HOUR)) {
            OpenedRecording run =
                    Opener.openRecording(MadeUpRun.write(scratch, seconds).path());
            Recording recording = run.recording();
            Picture picture = Pictures.timeline(recording, Privacy.DEFAULT);
            Path archive = scratch.resolve(seconds + ".gcrun");
            Map<String, Scoreboard.Work> works = new LinkedHashMap<>();
            works.put("Save", () -> run.saveAs(archive));
            works.put("Open", () -> Opener.openRecording(archive));
            works.put("PNG", () -> Pictures.save(picture, ImageFormat.DEFAULT, scratch.resolve("chart.png")));
            works.put("SVG", () -> Pictures.save(picture, ImageFormat.DEFAULT, scratch.resolve("chart.svg")));
            works.put(
                    "CSV",
                    () -> AtomicFile.write(
                            scratch.resolve("samples.csv"), out -> Csv.samples(recording, TimeRange.ALL, out)));
            works.put("Bug report", () -> BugReport.write(run, ReportOptions.DEFAULT, scratch.resolve("report.zip")));
            works.forEach((name, work) ->
                    jobs.computeIfAbsent(name, key -> new ArrayList<>()).add(() -> Scoreboard.millis(work)));
            works.get("SVG").run();
            svgBytes.add((double) Files.size(scratch.resolve("chart.svg")));
        }
        for (Map.Entry<String, List<Callable<Double>>> job : jobs.entrySet()) {
            double[] millis = Scoreboard.medians(3, job.getValue().subList(0, 2));
            board.ratioAtMost(job.getKey() + ", ten hours / one minute", millis[0], millis[1], Unit.MILLIS, 600);
        }
        board.ratioAtMost("An SVG's size, ten hours / one hour", svgBytes.get(0), svgBytes.get(2), Unit.BYTES, 1.5);
    }
}
