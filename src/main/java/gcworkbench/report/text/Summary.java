package gcworkbench.report.text;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.SetUpFact;
import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.figures.Headline;
import gcworkbench.analysis.rules.Findings;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.model.Data;
import gcworkbench.model.PlainText;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's set-up and figures as labelled lines, for the terminal, the clipboard, a caption and a report. */
public final class Summary {
    private Summary() {}

    /** What was measured. */
    public static Map<String, String> figures(Excerpt excerpt) {
        Recording recording = excerpt.recording();
        Map<String, String> lines = new LinkedHashMap<>();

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
        TimeLabels clock = TimeLabels.of(recording);
        if (clock.onTheClock() || excerpt.chosen().isPresent()) {
            lines.put("Time", clock.range(excerpt.range()));
        }
        lines.put("Length", Unit.SECONDS.format(excerpt.seconds()));
        lines.put("Pauses", recording.has(Data.PAUSES) ? totals(excerpt.pauses()) : Unit.NOT_AVAILABLE);
        if (excerpt.pauses().count() > 0) {
            lines.put(
                    Figures.LONGEST_PAUSE.label(),
                    Unit.MILLIS.format(excerpt.pauses().longestMicros() / 1e3));
        }
        GcEvents.Totals safepoints = excerpt.totals(GcEvent.Kind.SAFEPOINT);
        GcEvents.Totals stalls = excerpt.totals(GcEvent.Kind.STALL);
        GcEvents.Totals pacing = excerpt.totals(GcEvent.Kind.PACING);
        if (safepoints.count() > 0) {
            lines.put("Other safepoints", totals(safepoints));
        }
        if (stalls.count() > 0) {
            lines.put("Stalls", totals(stalls) + ", summed over threads");
        }
        if (pacing.count() > 0) {
            lines.put("Pacing", millis(pacing.micros()) + " in all, summed over threads");
        }
        Headline.of(recording, excerpt.range()).forEach(figure -> lines.put(figure.label(), figure.text()));
        return lines;
    }

    private static String totals(GcEvents.Totals totals) {
        return Unit.number((double) totals.count())
                + (totals.count() == 0 ? "" : ", " + millis(totals.micros()) + " in all");
    }

    private static String millis(long micros) {
        return String.format(Locale.ROOT, "%,.3f ms", micros / 1e3);
    }

    /** All of it as plain text, with no markup. */
    public static String text(Excerpt whole, Privacy privacy) throws IOException {
        Recording recording = privacy.apply(whole.recording());
        if (recording.isOnlyADump()) {
            return HolderText.of(recording.dumps(), privacy);
        }
        Excerpt excerpt = new Excerpt(recording, whole.chosen());
        String newLine = System.lineSeparator();
        Annotations annotations = recording.annotations();
        Stream<String> notes = annotations.notes().stream()
                .map(note -> "Note at " + TimeLabels.of(recording).moment(note.time()) + ": " + note.text());
        Stream<String> parts = Stream.of(
                annotations.name() + newLine + annotations.comment(),
                PlainTable.of(SetUpFact.lines(recording)),
                PlainTable.of(figures(excerpt)),
                recording.ending().map(Ending::errorOutput).orElse(""),
                String.join(newLine, Narration.caveats(recording)),
                notes.collect(Collectors.joining(newLine)),
                recording.results().text(),
                StopsText.longest(excerpt),
                AllocationText.of(recording, excerpt.range()),
                HolderText.of(recording.dumps(), privacy));
        Stream<String> findings = Findings.of(recording, excerpt.range()).problems().stream()
                .map(problem -> Stream.concat(
                                Stream.of("Finding " + problem.cause().id() + ": "
                                        + problem.cause().text()),
                                problem.symptoms().stream()
                                        .map(symptom -> "  Symptom " + symptom.id() + ": " + symptom.what()))
                        .collect(Collectors.joining(newLine)));
        return PlainText.forTerminal(Stream.concat(parts, findings)
                .map(part -> part.stripTrailing().replaceFirst("\\A[\\r\\n]++", ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(newLine + newLine, "", newLine)));
    }
}
