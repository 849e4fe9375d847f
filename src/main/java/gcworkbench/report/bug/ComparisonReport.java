package gcworkbench.report.bug;

import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.ExperimentMatrix;
import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.Variant;
import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.experiment.text.Conclusion;
import gcworkbench.experiment.text.PhaseTable;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.open.Opener;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.report.privacy.Redactor;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.run.ZipWriter;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The zip that goes with a bug report on a comparison: its verdicts, one run of each side, and a script that runs all sides. */
public final class ComparisonReport {
    /** A side, and where the run that stands for it is kept. Its files in the zip begin with its number. */
    private record Side(int index, Path location) {
        String prefix() {
            return (index + 1) + "-";
        }
    }

    private ComparisonReport() {}

    public static boolean hasProgram(Comparison comparison) {
        return specs(comparison).anyMatch(RunSpec::isProgram);
    }

    private static Stream<RunSpec> specs(Comparison comparison) {
        return comparison.variants().stream()
                .flatMap(variant -> variant.attempts().stream())
                .flatMap(run -> run.spec().stream());
    }

    /** What a report would hide by default, with the first few values of each item. It reads a run of each side. */
    public static Map<PrivateItem, List<String>> hiddenIn(Comparison comparison) throws IOException {
        Redactor redactor = Redactor.ofBugReport(Privacy.DEFAULT);
        redactor.comparison(comparison);
        for (Side side : sides(comparison)) {
            CleanCopy.cleaner(Opener.openRecording(side.location()), redactor).write(OutputStream.nullOutputStream());
        }
        return redactor.hidden();
    }

    /** A run that failed stands for its side, or else the first. */
    private static List<Side> sides(Comparison comparison) throws IOException {
        List<Side> sides = new ArrayList<>();
        for (int index = 0; index < comparison.variants().size(); index++) {
            Variant variant = comparison.variants().get(index);
            Set<MeasuredRun> succeeded = Set.copyOf(variant.runs());
            Optional<Path> location = variant.attempts().stream()
                    .min(Comparator.comparing(succeeded::contains))
                    .filter(run -> run.spec().isPresent())
                    .flatMap(MeasuredRun::location);
            if (location.isPresent()) {
                sides.add(new Side(index, location.get()));
            }
        }
        if (sides.size() > ExperimentMatrix.MAX_VARIANTS) {
            throw new IOException("A bug report can have at most " + ExperimentMatrix.MAX_VARIANTS
                    + " sides. Compare fewer set-ups.");
        }
        return sides;
    }

    /** Returns a sentence for each thing that was left out. */
    public static List<String> write(Comparison whole, ReportOptions options, Path target) throws IOException {
        if (whole.variants().isEmpty()) {
            throw new IOException("There is nothing to report: no run has been made.");
        }
        Redactor redactor = options.redactor(hasProgram(whole));
        Comparison comparison = redactor.comparison(whole);
        List<Side> sides = sides(whole);
        Set<String> omissions = new LinkedHashSet<>();
        if (sides.size() < whole.variants().size()) {
            omissions.add(
                    "A side that has no run by the workbench is in the table only, without its log or a reproducer.");
        }
        AtomicFile.write(target, out -> {
            try (ZipWriter zip = new ZipWriter(out)) {
                ReportText text = summary(comparison, options);
                ReportText details = new ReportText("");
                Reproducer reproducer = new Reproducer(zip, options);
                for (Side side : sides) {
                    OpenedRecording run = Opener.openRecording(side.location());
                    try (CleanCopy copy = CleanCopy.of(run, redactor)) {
                        String label = (side.index() + 1) + ": "
                                + comparison.variants().get(side.index()).label();
                        reproducer.add(label, run, copy.recording());
                        describe(new RunSections(details, copy.recording(), redactor), side, label);
                        copy.addTo(zip, side.prefix());
                        omissions.addAll(copy.omissions());
                    }
                }
                omissions.addAll(reproducer.finish());
                omissions.addAll(BugReport.hiddenSentences(redactor));
                text.section("To reproduce").list(reproducer.instructions());
                text.append(details).closing(redactor, List.copyOf(omissions)).addTo(zip);

                Picture chart = Pictures.comparison(
                        comparison, ComparisonChart.availableFor(comparison).get(0), Privacy.WHOLE);
                zip.add("chart.png", png -> ImageFormat.DEFAULT.writePng(chart, png));
            }
        });
        return List.copyOf(omissions);
    }

    private static ReportText summary(Comparison comparison, ReportOptions options) {
        String title = comparison.candidates().size() == 1
                ? comparison.candidates().get(0).label() + " against "
                        + comparison.baseline().label()
                : "A comparison of " + Unit.counted(comparison.variants().size(), "set-up");
        ReportText text = new ReportText(title).expectation(options);
        Conclusion.text(comparison).lines().forEach(text::paragraph);
        text.list(comparison.failures().stream())
                .picture("chart.png")
                .section("Figures")
                .table(ComparisonTable.rows(comparison))
                .paragraph(ComparisonTable.KEY);
        PhaseTable phases = new PhaseTable(comparison);
        return phases.parts().isEmpty()
                ? text
                : text.section("Pauses by kind and phase").table(ComparisonTable.texts(phases.cells()));
    }

    private static void describe(RunSections sections, Side side, String label) throws IOException {
        String suffix = " (side " + (side.index() + 1) + ")";
        sections.text()
                .section("Side " + label)
                .paragraph("The files of one of its runs begin with \"" + side.prefix()
                        + "\". What follows is of that run.");
        sections.ending();
        sections.environment(suffix);
        sections.longestStops(suffix);
        sections.findings(suffix);
    }
}
