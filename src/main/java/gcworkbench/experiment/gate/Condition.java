package gcworkbench.experiment.gate;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.statistics.Inference;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Unit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A statement about one figure, such as {@code pauseP99Ms>50}, or relative to a baseline, {@code pauseP99Ms>+10%}.
 *
 * @param limit in the figure's own unit; for a relative condition, the ratio to the baseline
 */
public record Condition(String text, Figure figure, boolean isAbove, double limit, boolean isRelative) {
    private static final Pattern FORM = Pattern.compile("([^<>]*)([<>])([^<>=]+)");

    /** Throws {@link BadValueException}. */
    public static Condition parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new BadValueException(
                    "\"" + text + "\" is not a condition such as 'pauseP99Ms>50': a figure, < or >, "
                            + "and a value. In a shell it needs quotes.");
        }
        String name = parts.group(1).strip();
        Figure figure = Figures.ALL.stream()
                .filter(known -> known.key().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadValueException("There is no figure \"" + name + "\". There are: "
                        + Figures.ALL.stream().map(Figure::key).collect(Collectors.joining(", ")) + "."));
        String value = parts.group(3).strip();
        boolean isRelative = value.matches("[+-].*%");
        return new Condition(
                text.strip(),
                figure,
                parts.group(2).equals(">"),
                isRelative ? ratio(value) : amount(value, figure),
                isRelative);
    }

    private static double ratio(String percent) {
        double share = Quantities.decimal(percent.substring(1, percent.length() - 1)) / 100;
        if (percent.startsWith("-") && share >= 1) {
            throw new BadValueException("No figure can fall by more than 100%.");
        }
        return percent.startsWith("-") ? 1 - share : 1 + share;
    }

    private static double amount(String text, Figure figure) {
        if (text.matches("[+-].*") || (text.endsWith("%") && figure.unit() != Unit.PERCENT)) {
            throw new BadValueException("A margin to the baseline has a sign and a %, such as '" + figure.key()
                    + ">+10%'. A plain limit has neither.");
        }
        boolean hasUnit = text.matches(".*\\p{L}");
        return switch (figure.unit()) {
            case BYTES, BYTES_PER_SECOND -> (double) Quantities.size(text.replaceFirst("/s$", ""));
            case MILLIS -> hasUnit ? Quantities.time(text).toNanos() / 1e6 : Quantities.decimal(text);
            case SECONDS -> hasUnit ? Quantities.time(text).toNanos() / 1e9 : Quantities.decimal(text);
            default -> Quantities.decimal(text.replaceFirst("%$", ""));
        };
    }

    /** For a value of the figure. False for NaN, of which nothing is known. */
    public boolean holds(double value) {
        return isAbove ? value > limit : value < limit;
    }

    /** For a ratio to the baseline: the interval leaves out 1, and the estimate is past the margin. */
    public boolean holds(Inference.Ratio ratio) {
        return (ratio.isAboveOne() || ratio.isBelowOne()) && holds(ratio.value());
    }
}
