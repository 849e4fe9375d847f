package gcworkbench.report.text;

import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.writer.CsvWriter;
import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Variant;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.protocol.Metric;
import gcworkbench.store.run.SamplesCsv;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables for spreadsheets and scripts: units in the heading, a decimal point in every locale, and no formulas. */
public final class Csv {
    private static final List<String> EVENT_HEADINGS = List.of(
            "gc_id",
            "kind",
            "name",
            "cause",
            "start_s",
            "duration_ms",
            "heap_before_bytes",
            "heap_after_bytes",
            "old_before_bytes",
            "old_after_bytes",
            "committed_bytes",
            "promoted_bytes",
            "evacuation_failed");

    private static final Pattern FORMULA = Pattern.compile("\\s*+[=+\\-@]|[\\t\\r]");

    private Csv() {}

    public static void samples(Recording recording, TimeRange range, OutputStream out) throws IOException {
        Samples samples = recording.samples();
        TimeLabels labels = TimeLabels.of(recording);
        Stream<List<String>> rows = IntStream.range(
                        samples.countUpTo(Math.nextDown(range.from())), samples.countUpTo(range.to()))
                .mapToObj(index -> withClock(
                        Metric.ALL.stream()
                                .map(metric -> SamplesCsv.cell(samples.get(metric, index)))
                                .toList(),
                        labels.iso(samples.get(Metric.UPTIME, index))));
        write(withClockHeading(SamplesCsv.headings(), labels), rows, out);
    }

    /** The rows are written one by one, so that millions of them take no memory. */
    public static void events(Recording recording, TimeRange range, OutputStream out) throws IOException {
        boolean timed = recording.has(Data.TIME_STAMPS);
        TimeLabels labels = TimeLabels.of(recording);
        write(
                withClockHeading(EVENT_HEADINGS, labels),
                recording
                        .gcEvents()
                        .events(range)
                        .map(event -> withClock(row(event, timed), labels.iso(event.start()))),
                out);
    }

    private static List<String> withClockHeading(List<String> headings, TimeLabels labels) {
        return withClock(headings, labels.onTheClock() ? Optional.of("clock") : Optional.empty());
    }

    /** Where the source has a clock, its time comes last, so that the other columns keep their places. */
    private static List<String> withClock(List<String> cells, Optional<String> clock) {
        List<String> all = new ArrayList<>(cells);
        clock.ifPresent(all::add);
        return all;
    }

    private static List<String> row(GcEvent event, boolean timed) {
        HeapUse unknown = HeapUse.undivided(Double.NaN, Double.NaN);
        HeapUse before = requireNonNullElse(event.before(), unknown);
        HeapUse after = requireNonNullElse(event.after(), unknown);
        List<String> cells = new ArrayList<>(List.of(
                event.id() < 0 ? "" : Integer.toString(event.id()),
                event.kind().name().toLowerCase(Locale.ROOT),
                text(event.title().name()),
                text(event.title().causeText())));
        DoubleStream.of(
                        timed ? Math.rint(event.start() * 1e6) / 1e6 : Double.NaN,
                        event.millis(),
                        before.total(),
                        after.total(),
                        before.old(),
                        after.old(),
                        after.committed(),
                        event.promoted())
                .forEach(value -> cells.add(SamplesCsv.cell(value)));
        cells.add(Boolean.toString(event.title().has(GcEvent.Trait.EVACUATION_FAILED)));
        return cells;
    }

    /** A row for each variant. Each measure has its median, lowest and highest. */
    static void comparison(Comparison comparison, OutputStream out) throws IOException {
        List<String> headings = new ArrayList<>(List.of("label", "verdict", "runs", "ratio", "ratioLow", "ratioHigh"));
        for (Figure figure : Figures.COMPARED) {
            Collections.addAll(headings, figure.key(), figure.key() + "Low", figure.key() + "High");
        }
        write(headings, comparison.variants().stream().map(variant -> row(comparison, variant)), out);
    }

    private static List<String> row(Comparison comparison, Variant variant) {
        Inference.Ratio ratio = comparison.ratio(variant);
        DoubleStream numbers = DoubleStream.concat(
                DoubleStream.of(variant.runs().size(), ratio.value(), ratio.low(), ratio.high()),
                Figures.COMPARED.stream()
                        .map(variant::spread)
                        .flatMapToDouble(spread -> DoubleStream.of(spread.median(), spread.low(), spread.high())));
        return Stream.concat(
                        Stream.of(
                                text(variant.label()),
                                comparison.verdict(variant).id()),
                        numbers.mapToObj(SamplesCsv::cell))
                .toList();
    }

    /** A spreadsheet would run a cell that starts like a formula. */
    public static String text(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }

    public static void write(List<String> headings, Stream<List<String>> rows, OutputStream out) throws IOException {
        CsvWriter csv = CsvWriter.builder().build(out);
        try {
            csv.writeRecord(headings);
            rows.forEachOrdered(csv::writeRecord);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        csv.flush();
    }
}
