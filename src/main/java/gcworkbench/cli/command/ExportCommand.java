package gcworkbench.cli.command;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.results.ResultChart;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.open.Opened;
import gcworkbench.open.OpenedExperiment;
import gcworkbench.open.OpenedRecording;
import gcworkbench.plan.RunLine;
import gcworkbench.report.bug.BugReport;
import gcworkbench.report.dump.HolderExports;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.CollapsedStacks;
import gcworkbench.report.text.Csv;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Makes a picture, a table or a bug report from a saved run, a GC log or an experiment. */
public record ExportCommand(Streams streams) implements Command {
    private static final String TO = ComparisonExport.TO;
    private static final String UPTIME = "--uptime";
    private static final String CHART = ComparisonExport.CHART;

    @Override
    public CommandSpec spec(List<String> words) {
        String panes = Panes.ALL.stream().map(Pane::id).collect(Collectors.joining(", "));
        CommandSpec spec = InputOptions.addTo(Command.describe("Make a picture, a table or a bug report."))
                .addOption(
                        RunLine.text(
                                TO,
                                "OUT",
                                "A .png, .svg or .csv; .zip for a bug report; .gcrun; .collapsed for allocation stacks; or .md for an experiment."))
                .addOption(RunLine.text(
                        CHART,
                        "NAMES",
                        "Panes between commas (" + panes + "), all, " + Pictures.ALLOCATIONS + ", " + Pictures.RESULTS
                                + " or " + Pictures.HEAP_VIEW
                                + ". Of a heap dump: holders or classes. For an experiment: "
                                + ComparisonExport.chartIds() + "."))
                .addOption(RunLine.toggle("In a picture, give uptime instead of clock time.", UPTIME))
                .addOption(RunLine.toggle(
                        "In a .csv, the collections instead of the samples. A GC log has only these.", "--events"));
        return withImageOptions(Command.withReportOptions(spec));
    }

    private static CommandSpec withImageOptions(CommandSpec spec) {
        return spec.addOption(RunLine.text(
                        "--size",
                        "WxH",
                        "In pixels. Default: " + ImageFormat.DEFAULT.width() + "x" + ImageFormat.DEFAULT.height()
                                + "."))
                .addOption(RunLine.text(
                        "--scale", "N", "A PNG has N times as many pixels each way. Default: 2, or 1 with --size."))
                .addOption(RunLine.toggle("Draw in the dark theme.", "--dark"));
    }

    private static ImageFormat format(ParseResult parsed) {
        ImageFormat standard = ImageFormat.DEFAULT;
        Optional<String> size = Command.option(parsed, "--size");
        return ImageFormat.read(
                size.orElse(standard.width() + "x" + standard.height()),
                Command.option(parsed, "--scale")
                        .map(Quantities::decimal)
                        .orElse(size.isPresent() ? 1 : standard.scale()),
                new ChartTheme(parsed.hasMatchedOption("--dark"), 1));
    }

    @Override
    public int run(ParseResult parsed) throws IOException {

        Path target = Command.output(parsed, TO)
                .orElseThrow(() -> new BadValueException("Name the file to write with " + TO + "."));
        ImageFormat format = format(parsed);
        InputOptions input = new InputOptions(parsed);
        Opened opened = input.open();
        if (opened instanceof OpenedExperiment experiment) {
            ComparisonExport.read(parsed).write(experiment.comparison(), format, streams);
            return ExitCode.OK;
        }
        String kind = AtomicFile.extension(target);
        if (!kind.matches("png|svg|csv|zip|gcrun|collapsed")) {
            throw new BadValueException(TO + " must end in .png, .svg, .csv, .zip, .gcrun or .collapsed.");
        }
        OpenedRecording run = (OpenedRecording) opened;
        Recording recording = run.recording();
        String chart = Command.option(parsed, CHART).orElse("").strip();
        if (recording.isOnlyADump() || HolderExports.CHARTS.contains(chart)) {
            new DumpOutput(streams).export(run, chart, format, target);
            return ExitCode.OK;
        }
        TimeRange range = input.excerpt(recording).range();
        switch (kind) {
            case "csv" -> {
                boolean events = parsed.hasMatchedOption("--events") || !recording.has(Data.SAMPLES);
                AtomicFile.write(
                        target,
                        events ? out -> Csv.events(recording, range, out) : out -> Csv.samples(recording, range, out));
            }
            case "zip" ->
                BugReport.write(run, Command.reportOptions(parsed), target).forEach(streams::printMessage);
            case CollapsedStacks.EXTENSION ->
                AtomicFile.write(target, out -> CollapsedStacks.write(recording, range, out));
            case "gcrun" -> run.saveAs(target);
            default -> Pictures.save(picture(recording, range, parsed), format, target);
        }
        return ExitCode.OK;
    }

    private static Picture picture(Recording recording, TimeRange range, ParseResult parsed) {
        String chart = Command.option(parsed, CHART).orElse("").strip();
        Privacy privacy = Command.privacy(parsed);
        TimeLabels labels = new TimeLabels(recording, !parsed.hasMatchedOption(UPTIME));
        return switch (chart) {
            case Pictures.HEAP_VIEW -> Pictures.heapView(labels, range, privacy);
            case Pictures.ALLOCATIONS -> Pictures.flameGraph(labels, range, privacy);
            case Pictures.RESULTS -> Pictures.results(recording, ResultChart.of(recording), privacy);
            default -> Pictures.timeline(new Timeline(recording, panes(chart, recording), range, labels), privacy);
        };
    }

    private static List<Pane> panes(String names, Recording recording) {
        return switch (names) {
            case "" -> Panes.usualFor(recording);
            case "all" -> Panes.allFor(recording);
            default ->
                Arrays.stream(names.split(","))
                        .map(ExportCommand::pane)
                        .distinct()
                        .toList();
        };
    }

    private static Pane pane(String id) {
        return Panes.ALL.stream()
                .filter(pane -> pane.id().equals(id.strip()))
                .findFirst()
                .orElseThrow(
                        () -> new BadValueException("There is no chart \"" + id + "\". export --help lists them."));
    }
}
