package gcworkbench.analysis;

import gcworkbench.model.Annotations;
import gcworkbench.model.Ending;
import gcworkbench.model.GcHistory;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.Recording;
import gcworkbench.model.RunSpec;
import gcworkbench.model.ShellWords;
import gcworkbench.model.TimeRange;
import gcworkbench.workload.Unit;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's set-up and figures as labelled lines, for the terminal, the clipboard, a caption and a report. */
public final class Summary {
    private Summary() {}

    /** What was run, and on what. */
    public static Map<String, String> setUp(Recording recording) {
        Map<String, String> lines = new LinkedHashMap<>();
        JvmInfo jvm = recording.jvm();
        Optional<RunSpec> spec = recording.spec();
        recording
                .run()
                .ifPresentOrElse(
                        run -> {
                            lines.put(
                                    "Scenario",
                                    run.spec().scenario() + " (" + run.wording().title() + ")");
                            lines.put("Parameters", run.spec().workloadText());
                        },
                        () -> lines.put("GC log", recording.source()));
        String vendor = spec.map(run -> run.jvm().jdk().vendor() + " ").orElse("");
        lines.put(
                "JDK",
                jvm.build()
                        .or(() -> spec.map(run -> run.jvm().jdk().version()))
                        .map(vendor::concat)
                        .orElse(Unit.NOT_AVAILABLE));
        lines.put("Collector", recording.collectorLabel().orElse(Unit.NOT_AVAILABLE));
        spec.ifPresent(run -> lines.put(
                "Flags",
                run.jvm().allFlags().isEmpty()
                        ? "none"
                        : ShellWords.join(run.jvm().allFlags())));
        lines.put("Cores", jvm.cores().orElse(Unit.NOT_AVAILABLE));
        recording.run().ifPresent(run -> lines.put("System", run.system()));
        return lines;
    }

    /** What was measured, over the whole recording. */
    public static Map<String, String> figures(Recording recording) {
        Map<String, String> lines = new LinkedHashMap<>();
        GcHistory history = recording.history();
        recording
                .ending()
                .ifPresent(ending -> lines.put(
                        "Outcome",
                        ending.sentence()
                                        .toLowerCase(Locale.ROOT)
                                        .startsWith(ending.outcome().id())
                                ? ending.sentence()
                                : ending.outcome().id() + ". " + ending.sentence()));
        lines.put(
                "Length",
                Unit.SECONDS.format(history.isTimed() ? recording.range().length() : Double.NaN));
        lines.put("Pauses", history.logsPauses() ? totals(history.pauseTotals()) : Unit.NOT_AVAILABLE);
        if (history.stallTotals().count() > 0) {
            lines.put("Stalls", totals(history.stallTotals()) + ", summed over threads");
        }
        if (history.pacingTotals().count() > 0) {
            lines.put("Pacing", millis(history.pacingTotals().micros()) + " in all, summed over threads");
        }
        Headline.of(recording, TimeRange.ALL).forEach(figure -> lines.put(figure.label(), figure.text()));
        return lines;
    }

    private static String totals(GcHistory.Totals totals) {
        return Unit.number((double) totals.count())
                + (totals.count() == 0 ? "" : ", " + millis(totals.micros()) + " in all");
    }

    private static String millis(long micros) {
        return String.format(Locale.ROOT, "%,.3f ms", micros / 1e3);
    }

    public static String table(Map<String, String> lines) {
        StringBuilder text = new StringBuilder();
        lines.forEach((label, value) -> text.append(String.format("%-23s %s%n", label, value)));
        return text.toString();
    }

    /** All of it as plain text, with no markup. */
    public static String text(Recording recording) {
        String newLine = System.lineSeparator();
        Annotations annotations = recording.annotations();
        Stream<String> notes = annotations.notes().stream()
                .map(note -> "Note at " + Unit.SECONDS.format(note.time()) + ": " + note.text());
        Stream<String> parts = Stream.of(
                annotations.name() + newLine + annotations.comment(),
                table(setUp(recording)),
                table(figures(recording)),
                recording.ending().map(Ending::lastWords).orElse(""),
                String.join(newLine, Narration.caveats(recording)),
                notes.collect(Collectors.joining(newLine)),
                recording.results().text());
        Stream<String> findings = Findings.of(recording).raised().stream()
                .map(finding -> "Finding " + finding.id() + ": " + finding.text());
        return Stream.concat(parts, findings)
                .map(part -> part.replaceAll("\\A\\R+|\\s+\\z", ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(newLine + newLine, "", newLine))
                // Text from a file must not reach a terminal as escape sequences.
                .replaceAll("[\\p{Cc}&&[^\\r\\n\\t]]", "?");
    }
}
