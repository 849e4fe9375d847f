package gcworkbench.cli.command;

import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.results.ResultChart;
import gcworkbench.chart.timeline.pane.Pane;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.open.Opened;
import gcworkbench.open.OpenedExperiment;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunLine;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.report.bug.BugReport;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Csv;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Unit;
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
    private static final String CHART = ComparisonExport.CHART;

    @Override
    public CommandSpec spec(List<String> words) {
        String panes = Panes.ALL.stream().map(Pane::id).collect(Collectors.joining(", "));
        CommandSpec spec = Command.describe("Make a picture, a table or a bug report.")
                .addPositional(RunLine.positional("FILE", "As for show."))
                .addOption(RunLine.text(
                        TO, "OUT", "A .png, .svg or .csv; .zip for a bug report; .gcrun; or .md for an experiment."))
                .addOption(RunLine.text(
                        CHART,
                        "NAMES",
                        "Panes between commas (" + panes + "), all, " + Pictures.RESULTS + " or " + Pictures.HEAP_VIEW
                                + ". For an experiment: " + ComparisonExport.chartIds() + "."))
                .addOption(RunLine.text("--from", "TIME", "Where the chart or the table starts, such as 2.5s."))
                .addOption(RunLine.text("--until", "TIME", "Where it ends; for the heap view, the moment shown."))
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
        List<Path> files = Command.files(parsed);
        Path target = Command.output(parsed, TO)
                .orElseThrow(() -> new BadValueException("Name the file to write with " + TO + "."));
        ImageFormat format = format(parsed);
        if (files.isEmpty()) {
            throw new BadValueException("Name the file to export.");
        }
        Opened opened = Opener.open(ReadRequest.of(files));
        if (opened instanceof OpenedExperiment experiment) {
            ComparisonExport.read(parsed).write(experiment.comparison(), format);
            return ExitCode.OK;
        }
        String kind = AtomicFile.extension(target);
        if (!kind.matches("png|svg|csv|zip|gcrun")) {
            throw new BadValueException(TO + " must end in .png, .svg, .csv, .zip or .gcrun.");
        }
        OpenedRecording run = (OpenedRecording) opened;
        Recording recording = run.recording();
        TimeRange range = range(recording, parsed);
        switch (kind) {
            case "csv" -> {
                boolean events = parsed.hasMatchedOption("--events") || !recording.has(Data.SAMPLES);
                AtomicFile.write(
                        target,
                        events ? out -> Csv.events(recording, range, out) : out -> Csv.samples(recording, range, out));
            }
            case "zip" ->
                BugReport.write(run, Command.reportOptions(parsed), target).forEach(streams::printMessage);
            case "gcrun" -> run.saveAs(target);
            default -> Pictures.save(picture(recording, range, parsed), format, target);
        }
        return ExitCode.OK;
    }

    private static TimeRange range(Recording recording, ParseResult parsed) {
        TimeRange whole = recording.range();
        TimeRange asked = new TimeRange(
                time(parsed, "--from").orElse(whole.from()),
                time(parsed, "--until").orElse(whole.to()));
        TimeRange range = asked.within(whole);
        if (range.length() <= 0 && !asked.equals(whole)) {
            throw new BadValueException("Nothing was recorded in that range. The recording goes from "
                    + Unit.SECONDS.format(whole.from()) + " to " + Unit.SECONDS.format(whole.to()) + ".");
        }
        return range;
    }

    private static Picture picture(Recording recording, TimeRange range, ParseResult parsed) {
        String chart = Command.option(parsed, CHART).orElse("").strip();
        Privacy privacy = Command.privacy(parsed);
        return switch (chart) {
            case "" -> Pictures.timeline(recording, Panes.usualFor(recording), range, privacy);
            case "all" -> Pictures.timeline(recording, Panes.ALL, range, privacy);
            case Pictures.HEAP_VIEW -> Pictures.heapView(recording, range, privacy);
            case Pictures.RESULTS -> Pictures.results(recording, ResultChart.of(recording), privacy);
            default ->
                Pictures.timeline(
                        recording,
                        Arrays.stream(chart.split(","))
                                .map(ExportCommand::pane)
                                .distinct()
                                .toList(),
                        range,
                        privacy);
        };
    }

    private static Optional<Double> time(ParseResult parsed, String option) {
        return Command.option(parsed, option).map(text -> Quantities.time(text).toNanos() / 1e9);
    }

    private static Pane pane(String id) {
        return Panes.ALL.stream()
                .filter(pane -> pane.id().equals(id.strip()))
                .findFirst()
                .orElseThrow(
                        () -> new BadValueException("There is no chart \"" + id + "\". export --help lists them."));
    }
}
