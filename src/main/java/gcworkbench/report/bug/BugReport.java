package gcworkbench.report.bug;

import gcworkbench.chart.canvas.Picture;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.open.OpenedRecording;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.report.privacy.Redactor;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.run.ZipWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The zip that goes with a bug report on one run. */
public final class BugReport {
    private BugReport() {}

    /** What a report would hide by default, with the first few values of each item. It reads all of the run's files. */
    public static Map<PrivateItem, List<String>> hiddenIn(OpenedRecording run) throws IOException {
        Redactor redactor = Redactor.ofBugReport(Privacy.DEFAULT);
        CleanCopy.cleaner(run, redactor).write(OutputStream.nullOutputStream());
        return redactor.hidden();
    }

    /** Returns a sentence for each thing that was left out. */
    public static List<String> write(OpenedRecording run, ReportOptions options, Path target) throws IOException {
        Redactor redactor =
                options.redactor(run.recording().spec().map(RunSpec::isProgram).orElse(true));
        List<String> omissions = new ArrayList<>();
        try (CleanCopy copy = CleanCopy.of(run, redactor)) {
            Recording clean = copy.recording();
            AtomicFile.write(target, out -> {
                try (ZipWriter zip = new ZipWriter(out)) {
                    Reproducer reproducer = new Reproducer(zip, options);
                    reproducer.add("", run, clean);
                    omissions.addAll(hiddenSentences(redactor));
                    omissions.addAll(copy.omissions());
                    omissions.addAll(reproducer.finish());

                    String outcome = clean.ending().orElseThrow().outcome().id();
                    ReportText text = new ReportText(RecordingNames.name(clean) + ": " + outcome).expectation(options);
                    RunSections sections = new RunSections(text, clean, redactor);
                    sections.ending();
                    text.picture("chart.png");
                    sections.output();
                    text.section("To reproduce").list(reproducer.instructions());
                    sections.environment("");
                    sections.figures();
                    sections.longestStops("");
                    sections.findings("");
                    text.closing(redactor, omissions).addTo(zip);

                    Picture chart = Pictures.timeline(clean, Privacy.WHOLE);
                    zip.add("chart.png", png -> ImageFormat.DEFAULT.writePng(chart, png));
                    copy.addTo(zip, "");
                }
            });
        }
        return omissions;
    }

    static List<String> hiddenSentences(Redactor redactor) {
        return redactor.hidden().keySet().stream()
                .map(item -> item.label() + ": replaced by placeholders.")
                .toList();
    }
}
