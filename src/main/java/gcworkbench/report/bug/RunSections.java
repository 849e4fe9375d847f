package gcworkbench.report.bug;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.SetUpFact;
import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.analysis.stops.ExplainedStop;
import gcworkbench.analysis.stops.Stops;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.run.Ending;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.report.privacy.Redactor;
import gcworkbench.report.text.PlainTable;
import gcworkbench.report.text.Summary;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a report that describe one cleaned run. A {@code suffix} ends a heading, and names the run among several. */
record RunSections(ReportText text, Recording recording, Redactor redactor) {
    private static final int OUTPUT_LINES = 40;
    private static final int STOPS = 5;

    void ending() {
        Ending ending = recording.ending().orElseThrow();
        text.paragraph(ending.sentence()).paragraph(recording.annotations().comment());
        if (!ending.errorOutput().isBlank()) {
            warnOfOutput();
            text.block(ending.errorOutput());
        }
    }

    void output() {
        Ending ending = recording.ending().orElseThrow();
        List<String> lines = recording.output().text().lines().toList();
        if (ending.outcome().isFailure()
                && lines.size() > ending.errorOutput().lines().count()) {
            text.section("The end of its output");
            warnOfOutput();
            text.block(String.join("\n", lines.subList(Math.max(0, lines.size() - OUTPUT_LINES), lines.size())));
        }
        text.section("Failed checks")
                .list(recording.results().failedChecks().stream().map(check -> check.name() + ". " + check.detail()));
    }

    private void warnOfOutput() {
        if (redactor.shown().contains(PrivateItem.OUTPUT)) {
            text.paragraph(
                    "This output is included as it was printed. It has not been checked, and may hold private data.");
        }
    }

    void environment(String suffix) {
        Map<String, String> facts = SetUpFact.lines(recording);
        facts.put("CPU", recording.jvm().fact(JvmInfo.Fact.CPU).orElse(Unit.NOT_AVAILABLE));
        facts.put("Memory", recording.jvm().fact(JvmInfo.Fact.MEMORY).orElse(Unit.NOT_AVAILABLE));
        facts.put(
                "Container limits",
                recording.jvm().fact(JvmInfo.Fact.CONTAINER_LIMITS).orElse(Unit.NOT_AVAILABLE));
        text.section("What was run, and where" + suffix).block(PlainTable.of(facts));
        recording
                .spec()
                .map(spec -> spec.jvm().jdk().versionOutput())
                .filter(output -> !output.isEmpty())
                .ifPresent(output -> text.block("$ java -version\n" + output));
        text.section("Command line" + suffix)
                .block(recording.info().launch().stream()
                        .flatMap(launch -> launch.command().stream())
                        .map(ShellWords::posixWord)
                        .collect(Collectors.joining(" ")));
        text.section("Flags that the JVM chose itself" + suffix)
                .block(String.join("\n", recording.jvm().chosenFlags()));
    }

    void figures() {
        text.section("Figures")
                .block(PlainTable.of(Summary.figures(Excerpt.whole(recording))) + "\n"
                        + recording.results().text());
    }

    void longestStops(String suffix) throws IOException {
        text.section("The longest stops" + suffix)
                .list(Stops.longest(recording, recording.range(), STOPS).stream()
                        .map(RunSections::describe));
    }

    private static String describe(ExplainedStop stop) {
        GcEvent event = stop.event();
        return Unit.MILLIS.format(event.millis()) + " at " + String.format(Locale.ROOT, "%.3f s", event.start()) + ", "
                + (event.id() < 0 ? "" : "GC(" + event.id() + ") ")
                + event.title().name() + ". "
                + (stop.cause() + " " + stop.explanation()).strip();
    }

    void findings(String suffix) {
        text.section("Findings" + suffix)
                .list(Stream.concat(
                        Findings.of(recording).raised().stream().map(Finding::what),
                        Narration.caveats(recording).stream()));
        text.section("Notes" + suffix)
                .list(recording.annotations().notes().stream()
                        .map(note -> "At " + Unit.SECONDS.format(note.time()) + ": " + note.text()));
    }
}
