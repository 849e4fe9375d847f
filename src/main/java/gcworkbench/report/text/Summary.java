package gcworkbench.report.text;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.SetUpFact;
import gcworkbench.analysis.figures.Headline;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.model.Data;
import gcworkbench.model.PlainText;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.workload.Unit;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's set-up and figures as labelled lines, for the terminal, the clipboard, a caption and a report. */
public final class Summary {
    private Summary() {}

    /** What was measured, over the whole recording. */
    public static Map<String, String> figures(Recording recording) {
        Map<String, String> lines = new LinkedHashMap<>();
        GcEvents gcEvents = recording.gcEvents();
        recording
                .ending()
                .ifPresent(ending -> lines.put(
                        "Outcome",
                        ending.sentence()
                                        .toLowerCase(Locale.ROOT)
                                        .matches("(?s)(still )?"
                                                + ending.outcome().id() + ".*")
                                ? ending.sentence()
                                : ending.outcome().id() + ". " + ending.sentence()));
        if (recording.ending().isEmpty()
                && recording.info().origin().startedAt().isPresent()) {
            lines.put("Outcome", "Still running.");
        }
        lines.put(
                "Length",
                Unit.SECONDS.format(
                        recording.has(Data.TIME_STAMPS) ? recording.range().length() : Double.NaN));
        lines.put("Pauses", recording.has(Data.PAUSES) ? totals(gcEvents.pauseTotals()) : Unit.NOT_AVAILABLE);
        if (gcEvents.stallTotals().count() > 0) {
            lines.put("Stalls", totals(gcEvents.stallTotals()) + ", summed over threads");
        }
        if (gcEvents.pacingTotals().count() > 0) {
            lines.put("Pacing", millis(gcEvents.pacingTotals().micros()) + " in all, summed over threads");
        }
        Headline.of(recording, TimeRange.ALL).forEach(figure -> lines.put(figure.label(), figure.text()));
        return lines;
    }

    private static String totals(GcEvents.Totals totals) {
        return Unit.number((double) totals.count())
                + (totals.count() == 0 ? "" : ", " + millis(totals.micros()) + " in all");
    }

    private static String millis(long micros) {
        return String.format(Locale.ROOT, "%,.3f ms", micros / 1e3);
    }

    public static String text(Recording recording) {
        return text(recording, Privacy.DEFAULT);
    }

    /** All of it as plain text, with no markup. */
    public static String text(Recording whole, Privacy privacy) {
        Recording recording = privacy.apply(whole);
        String newLine = System.lineSeparator();
        Annotations annotations = recording.annotations();
        Stream<String> notes = annotations.notes().stream()
                .map(note -> "Note at " + Unit.SECONDS.format(note.time()) + ": " + note.text());
        Stream<String> parts = Stream.of(
                annotations.name() + newLine + annotations.comment(),
                PlainTable.of(SetUpFact.lines(recording)),
                PlainTable.of(figures(recording)),
                recording.ending().map(Ending::errorOutput).orElse(""),
                String.join(newLine, Narration.caveats(recording)),
                notes.collect(Collectors.joining(newLine)),
                recording.results().text());
        Stream<String> findings = Findings.of(recording).raised().stream()
                .map(finding -> "Finding " + finding.id() + ": " + finding.text());
        return PlainText.forTerminal(Stream.concat(parts, findings)
                .map(part -> part.stripTrailing().replaceFirst("\\A[\\r\\n]++", ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(newLine + newLine, "", newLine)));
    }
}
