package gcworkbench.export;

import gcworkbench.analysis.Comparison;
import gcworkbench.analysis.Headline;
import gcworkbench.analysis.Narration;
import gcworkbench.analysis.Summary;
import gcworkbench.chart.ComparisonChart;
import gcworkbench.chart.Hue;
import gcworkbench.chart.Look;
import gcworkbench.chart.Pen;
import gcworkbench.chart.Picture;
import gcworkbench.model.Outcome;
import gcworkbench.model.Product;
import gcworkbench.model.Recording;
import gcworkbench.model.TimeRange;
import gcworkbench.workload.Unit;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A picture under a title, and above the facts that a reader needs to repeat it. */
public record Captioned(String title, Picture picture, List<String> caption) implements Picture {
    private static final int MOST_LINES_EACH = 4;
    private static final double USUAL_TITLE_AND_CAPTION = 130;

    /** With more variants than this, their labels have to say how they differ. */
    private static final int MOST_DESCRIBED = 4;

    /** The figures are those of the range. */
    public static Captioned of(Recording recording, String subject, Picture picture, TimeRange range) {
        Map<String, String> setUp = Summary.setUp(recording);
        List<String> caption = new ArrayList<>();
        caption.add(recording.annotations().comment());
        caption.add(line(setUp, List.of("Scenario", "Parameters", "GC log")));
        caption.add(line(setUp, List.of("JDK", "Collector", "Flags", "Cores", "System")));
        boolean whole = range.from() <= recording.range().from()
                && range.to() >= recording.range().to();
        caption.add((whole
                        ? ""
                        : "From " + Unit.SECONDS.format(range.from()) + " to " + Unit.SECONDS.format(range.to())
                                + " · ")
                + Headline.of(recording, range).stream()
                        .map(figure -> figure.label() + ": " + figure.text())
                        .collect(Collectors.joining(" · ")));
        recording
                .ending()
                .filter(ending -> ending.outcome() != Outcome.FINISHED)
                .ifPresent(ending -> caption.add(ending.sentence()));
        caption.addAll(Narration.caveats(recording));
        return new Captioned(recording.name() + (subject.isEmpty() ? "" : ": " + subject), picture, caption);
    }

    /** The caption has what all the variants share, and their verdicts. */
    public static Captioned of(Comparison comparison, ComparisonChart chart) {
        Map<String, String> shared = comparison.shared();
        String verdicts = comparison.variants().stream()
                .filter(any -> comparison.hasRepeats())
                .map(variant -> (variant.label() + ": "
                                + comparison.verdict(variant).words() + " " + comparison.ratioText(variant))
                        .strip())
                .collect(Collectors.joining(" · "));
        return new Captioned(
                chart.title(),
                chart.of(comparison),
                List.of(
                        line(shared, shared.keySet()),
                        String.join(" ", comparison.answers()),
                        verdicts,
                        comparison.variants().size() > MOST_DESCRIBED ? "" : differences(comparison)));
    }

    private static String differences(Comparison comparison) {
        Map<String, List<String>> parts = comparison.differences();
        return IntStream.range(0, parts.isEmpty() ? 0 : comparison.variants().size())
                .mapToObj(index -> comparison.variants().get(index).label() + ": "
                        + parts.values().stream()
                                .map(values -> values.get(index))
                                .filter(value -> !value.isEmpty())
                                .collect(Collectors.joining(", ")))
                .collect(Collectors.joining(" · "));
    }

    private static String line(Map<String, String> facts, Collection<String> names) {
        return names.stream()
                .filter(facts::containsKey)
                .map(name -> name + ": " + facts.get(name))
                .collect(Collectors.joining(" · "));
    }

    @Override
    public double leastHeight() {
        return picture.leastHeight() + USUAL_TITLE_AND_CAPTION;
    }

    @Override
    public void draw(Pen pen, double width, double height) {
        double left = pen.px(16);
        Font font = Look.font(false, pen.px(11.5));
        Font titleFont = Look.font(true, pen.px(16));
        List<String> lines = caption.stream()
                .filter(paragraph -> !paragraph.isBlank())
                .flatMap(paragraph -> lines(pen, paragraph, font, width - 2 * left).stream())
                .toList();
        double top = Math.round(pen.px(36));
        double bottom = Math.max(top + 1, height - pen.px(16 * lines.size() + 16));
        double credit = pen.text(Product.NAME, font, Hue.MUTED, width - left, pen.px(22), Pen.RIGHT);
        pen.text(pen.fit(title, titleFont, width - 3 * left - credit), titleFont, Hue.TEXT, left, pen.px(22), Pen.LEFT);
        for (int index = 0; index < lines.size(); index++) {
            pen.text(lines.get(index), font, Hue.MUTED, left, bottom + pen.px(13 + 16 * index), Pen.LEFT);
        }
        pen.g().translate(0, top);
        picture.draw(pen, width, bottom - top);
        pen.g().translate(0, -top);
    }

    /** A paragraph that is too long ends in an ellipsis. */
    private static List<String> lines(Pen pen, String paragraph, Font font, double room) {
        List<String> lines = pen.wrap(paragraph, font, room);
        if (lines.size() <= MOST_LINES_EACH) {
            return lines;
        }
        List<String> kept = new ArrayList<>(lines.subList(0, MOST_LINES_EACH - 1));
        kept.add(pen.fit(lines.get(MOST_LINES_EACH - 1) + " " + lines.get(MOST_LINES_EACH), font, room));
        return kept;
    }
}
