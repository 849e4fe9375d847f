package gcworkbench.report.bug;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.SetUpFact;
import gcworkbench.analysis.rules.Finding;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.timeline.Timeline;
import gcworkbench.chart.timeline.pane.Panes;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.open.OpenedRecording;
import gcworkbench.product.Product;
import gcworkbench.read.input.Progress;
import gcworkbench.report.image.Captioned;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.text.Markdown;
import gcworkbench.report.text.Summary;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.run.RunArchive;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.store.run.ZipWriter;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The zip that goes with a bug report. Its text and its chart are made from the cleaned copy of the run, never from the run itself. */
public final class BugReport {
    private static final int OUTPUT_LINES = 40;

    private BugReport() {}

    /** Returns a sentence for each thing that was left out. */
    public static List<String> write(OpenedRecording run, boolean includeProgram, Path target) throws IOException {
        RunFiles files = run.files()
                .orElseThrow(
                        () -> new IOException(
                                "A bug report needs a run, which a GC log is not. Export the log's chart, and attach it with the log."));
        RunSpec spec = run.recording().spec().orElseThrow();
        Scrubber scrubber = new Scrubber();
        CleanRun cleaner = new CleanRun(files, run.recording().info(), scrubber, includeProgram);
        Reproducer reproducer = new Reproducer(spec, scrubber);
        List<String> omissions = new ArrayList<>();
        Path archive = Files.createTempFile("gc-workbench", RunArchive.EXTENSION);
        try {
            cleaner.write(archive);
            Recording clean = RunReader.read(new RunArchive(archive), Progress.NONE);
            AtomicFile.write(target, out -> {
                try (ZipWriter zip = new ZipWriter(out)) {
                    Optional<Scenario> scenario = Catalogue.find(spec.scenario());
                    Program program = spec.program().orElse(null);
                    if (scenario.isPresent()) {
                        reproducer.addScenario(zip, scenario.get());
                    } else if (program != null && includeProgram && files instanceof RunFolder) {
                        reproducer.addProgram(zip, program);
                    } else {
                        // The paths in an archive may be a stranger's, and must not pick files from this machine.
                        omissions.add(
                                program != null && includeProgram
                                        ? "There is no reproducer: a program's files are taken only when the report is made from the run's own folder, in the history, and not from a .gcrun file."
                                        : "There is no reproducer.");
                    }
                    omissions.addAll(cleaner.omissions());
                    omissions.addAll(reproducer.omissions());
                    zip.add("report.md", text(clean, omissions).getBytes(UTF_8));
                    Picture chart = Captioned.of(
                            clean, "", new Timeline(clean, Panes.usualFor(clean), clean.range()), clean.range());
                    zip.add("chart.png", png -> ImageFormat.DEFAULT.writePng(chart, png));
                    zip.add("run" + RunArchive.EXTENSION, copy -> Files.copy(archive, copy));
                }
            });
        } finally {
            Files.delete(archive);
        }
        return omissions;
    }

    private static String text(Recording recording, List<String> omissions) {
        Origin.Launched run = recording.info().launch().orElseThrow();
        Ending ending = recording.ending().orElseThrow();
        Map<String, String> sections = new LinkedHashMap<>();
        sections.put(
                "What happened",
                Stream.of(ending.sentence(), recording.annotations().comment())
                                .filter(paragraph -> !paragraph.isBlank())
                                .map(paragraph -> Markdown.text(paragraph) + "\n\n")
                                .collect(Collectors.joining())
                        + (ending.errorOutput().isEmpty() ? "" : Markdown.block(ending.errorOutput()) + "\n")
                        + "![The run's charts](chart.png)\n");
        List<String> output = recording.output().text().lines().toList();
        sections.put(
                "The end of its output",
                ending.outcome().isFailure()
                                && output.size() > ending.errorOutput().lines().count()
                        ? Markdown.block(String.join(
                                "\n", output.subList(Math.max(0, output.size() - OUTPUT_LINES), output.size())))
                        : "");
        sections.put(
                "Failed checks",
                Markdown.list(recording.results().failedChecks().stream()
                        .map(check -> check.name() + ". " + check.detail())));
        sections.put("What was run, and where", Markdown.block(Summary.table(SetUpFact.lines(recording))));
        sections.put(
                "Command line",
                Markdown.block(run.command().stream().map(ShellWords::posixWord).collect(Collectors.joining(" "))));
        sections.put(
                "Flags that the JVM chose itself",
                recording.jvm().chosenFlags().isEmpty()
                        ? ""
                        : Markdown.block(String.join("\n", recording.jvm().chosenFlags())));
        sections.put(
                "Figures",
                Markdown.block(Summary.table(Summary.figures(recording)) + "\n"
                        + recording.results().text()));
        sections.put(
                "Findings",
                Markdown.list(Stream.concat(
                        Findings.of(recording).raised().stream().map(Finding::what),
                        Narration.caveats(recording).stream())));
        sections.put(
                "Notes",
                Markdown.list(recording.annotations().notes().stream()
                        .map(note -> "At " + Unit.SECONDS.format(note.time()) + ": " + note.text())));
        sections.put(
                "To reproduce",
                omissions.stream().anyMatch(omission -> omission.startsWith("There is no reproducer"))
                        ? ""
                        : "Unzip, and run `sh reproduce.sh`, or `reproduce.cmd` on Windows. It uses `JAVA_HOME`, or else the `java` on the path.\n");
        sections.put(
                "Left out",
                Markdown.list(Stream.concat(
                        Stream.of(
                                "User name, host name, home folder and environment variables are replaced by placeholders."),
                        omissions.stream())));
        StringBuilder text = new StringBuilder("# "
                + Markdown.text(
                        RecordingNames.name(recording) + ": " + ending.outcome().id()) + "\n");
        sections.forEach((heading, body) -> text.append(body.isEmpty() ? "" : "\n## " + heading + "\n\n" + body));
        return text.append("\nMade with " + Product.NAME + " " + Product.version() + ", which opens `run.gcrun`.\n")
                .toString();
    }
}
