package gcworkbench.report.image;

import gcworkbench.analysis.Narration;
import gcworkbench.analysis.SetUpFact;
import gcworkbench.analysis.figures.Headline;
import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.experiment.Answer;
import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Outcome;
import gcworkbench.product.Product;
import java.awt.Font;
import java.util.ArrayList;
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
    static Captioned of(TimeLabels labels, String subject, Picture picture, TimeRange range) {
        Recording recording = labels.recording();

        List<String> caption = new ArrayList<>();
        caption.add(recording.annotations().comment());
        caption.add(line(SetUpFact.lines(recording, SetUpFact.SCENARIO, SetUpFact.PARAMETERS, SetUpFact.FILE)));
        caption.add(line(SetUpFact.lines(
                recording, SetUpFact.JDK, SetUpFact.COLLECTOR, SetUpFact.FLAGS, SetUpFact.CORES, SetUpFact.SYSTEM)));
        boolean whole = range.from() <= recording.range().from()
                && range.to() >= recording.range().to();
        // A part of a recording is named by its uptime too, which is how it may have been asked for.
        String uptime = new TimeLabels(recording, false).range(range);
        String when =
                labels.onTheClock() ? labels.range(range) + (whole ? "" : " (" + uptime + ")") : whole ? "" : uptime;
        caption.add((when.isEmpty() ? "" : "From " + when + " · ")
                + Headline.of(recording, range).stream()
                        .map(figure -> figure.label() + ": " + figure.text())
                        .collect(Collectors.joining(" · ")));
        recording
                .info()
                .asCopied()
                .ending()
                .filter(any -> recording.info().origin().startedAt().isPresent())
                .filter(ending -> ending.outcome() != Outcome.FINISHED
                        && range.to() >= recording.range().to())
                .ifPresent(ending -> caption.add(ending.sentence()));
        caption.addAll(Narration.caveats(recording));
        return new Captioned(
                RecordingNames.name(recording) + (subject.isEmpty() ? "" : ": " + subject), picture, caption);
    }

    /** The caption has what all the variants share, and their verdicts. */
    static Captioned of(Comparison comparison, ComparisonChart chart) {
        Map<String, String> shared = comparison.shared();
        String verdicts = comparison.variants().stream()
                .filter(any -> comparison.hasRepeats())
                .map(variant -> (variant.label() + ": "
                                + comparison.verdict(variant).words() + " "
                                + ComparisonTable.ratioText(comparison.ratio(variant)))
                        .strip())
                .collect(Collectors.joining(" · "));
        return new Captioned(
                chart.title(),
                chart.of(comparison),
                List.of(
                        line(shared),
                        comparison.answers().stream().map(Answer::text).collect(Collectors.joining(" ")),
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

    private static String line(Map<String, String> facts) {
        return facts.keySet().stream()
                .map(name -> name + ": " + facts.get(name))
                .collect(Collectors.joining(" · "));
    }

    @Override
    public double leastHeight() {
        return picture.leastHeight() + USUAL_TITLE_AND_CAPTION;
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        double left = graphics.px(16);
        Font font = ChartTheme.font(false, graphics.px(11.5));
        Font titleFont = ChartTheme.font(true, graphics.px(16));
        List<String> lines = caption.stream()
                .filter(paragraph -> !paragraph.isBlank())
                .flatMap(paragraph -> lines(graphics, paragraph, font, width - 2 * left).stream())
                .toList();
        double top = Math.round(graphics.px(36));
        double bottom = Math.max(top + 1, height - graphics.px(16 * lines.size() + 16));
        double credit =
                graphics.text(Product.NAME, font, ChartColor.MUTED, width - left, graphics.px(22), ChartGraphics.RIGHT);
        graphics.text(
                graphics.fit(title, titleFont, width - 3 * left - credit),
                titleFont,
                ChartColor.TEXT,
                left,
                graphics.px(22),
                ChartGraphics.LEFT);
        for (int index = 0; index < lines.size(); index++) {
            graphics.text(
                    lines.get(index),
                    font,
                    ChartColor.MUTED,
                    left,
                    bottom + graphics.px(13 + 16 * index),
                    ChartGraphics.LEFT);
        }
        graphics.g().translate(0, top);
        picture.draw(graphics, width, bottom - top);
        graphics.g().translate(0, -top);
    }

    /** A paragraph that is too long ends in an ellipsis. */
    private static List<String> lines(ChartGraphics graphics, String paragraph, Font font, double room) {
        List<String> lines = graphics.wrap(paragraph, font, room);
        if (lines.size() <= MOST_LINES_EACH) {
            return lines;
        }
        List<String> kept = new ArrayList<>(lines.subList(0, MOST_LINES_EACH - 1));
        kept.add(graphics.fit(lines.get(MOST_LINES_EACH - 1) + " " + lines.get(MOST_LINES_EACH), font, room));
        return kept;
    }
}
