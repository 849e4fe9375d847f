package gcworkbench.cli.command;

import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.Comparison;
import gcworkbench.plan.RunLine;
import gcworkbench.report.bug.ComparisonReport;
import gcworkbench.report.bug.ReportOptions;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.text.Tables;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Where, and as what, a comparison is to be exported. Checked before any measuring, and used after it. */
record ComparisonExport(Optional<Path> target, Optional<ComparisonChart> chart, ReportOptions options) {
    static final String TO = "--to";
    static final String CHART = "--chart";

    /** The options by which compare and min-heap export their result at once. */
    static CommandSpec withOptions(CommandSpec spec) {
        return Command.withReportOptions(spec)
                .addOption(RunLine.text(
                        TO,
                        "OUT",
                        "Export the comparison too, as .png, .svg, .csv or .md, or as a bug report in a .zip."))
                .addOption(RunLine.text(CHART, "NAME", "The picture: " + chartIds() + "."));
    }

    static ComparisonExport read(ParseResult parsed) {
        Optional<Path> target = Command.output(parsed, TO);
        if (target.filter(file -> !AtomicFile.extension(file).matches("png|svg|csv|md|zip"))
                .isPresent()) {
            throw new BadValueException("For a comparison, " + TO + " must end in .png, .svg, .csv, .md or .zip.");
        }
        return new ComparisonExport(
                target, Command.option(parsed, CHART).map(ComparisonExport::chartNamed), Command.reportOptions(parsed));
    }

    static String chartIds() {
        return Arrays.stream(ComparisonChart.values()).map(ComparisonChart::id).collect(Collectors.joining(", "));
    }

    private static ComparisonChart chartNamed(String id) {
        return Arrays.stream(ComparisonChart.values())
                .filter(known -> known.id().equals(id.strip()))
                .findFirst()
                .orElseThrow(() -> new BadValueException("A comparison has the charts " + chartIds() + "."));
    }

    /** Does nothing if no file was named. */
    void write(Comparison comparison, ImageFormat format, Streams streams) throws IOException {
        if (target.isEmpty()) {
            return;
        } else if (AtomicFile.extension(target.get()).matches("csv|md")) {
            Tables.save(comparison, target.get(), options.privacy());
        } else if (AtomicFile.extension(target.get()).equals("zip")) {
            ComparisonReport.write(comparison, options, target.get()).forEach(streams::printMessage);
        } else {
            ComparisonChart chosen =
                    chart.orElse(ComparisonChart.availableFor(comparison).get(0));
            Pictures.save(Pictures.comparison(comparison, chosen, options.privacy()), format, target.get());
        }
    }
}
