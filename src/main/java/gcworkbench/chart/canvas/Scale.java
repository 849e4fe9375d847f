package gcworkbench.chart.canvas;

import gcworkbench.workload.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** A value axis from 0 to a round top, in a unit that suits its size. */
public record Scale(double top, double step, double divisor, String symbol) {
    /** An axis reaches this much past its top, since a line at the very edge would lose half its width. */
    public static final double HEADROOM = 1.02;

    private static final double[] ROUND = {1, 2, 5, 10};

    /** With only a step or two, round ones would leave much of a pane empty. */
    private static final double[] FINE = {1, 1.5, 2, 3, 4, 5, 6, 8, 10};

    /** Reaches at least {@code max}, in at most so many steps. Sizes go in powers of two. */
    public static Scale of(double max, Unit unit, int steps) {
        boolean binary = unit == Unit.BYTES || unit == Unit.BYTES_PER_SECOND;
        double reach = max > 0 && Double.isFinite(max) ? max : binary ? Unit.MIB : 1;
        double step = binary
                ? Math.pow(2, Math.ceil(Math.log(reach / steps) / Math.log(2) - 1e-9))
                : roundStep(reach / steps, steps > 2 ? ROUND : FINE);
        double top = Math.ceil(reach / step - 1e-9) * step;
        // Up to 2 GiB reads better in MiB.
        double magnitude = top >= Unit.MIB ? Math.max(Unit.MIB, top / 4) : top;
        return new Scale(top, step, unit.scale(magnitude), unit.symbol(magnitude));
    }

    /** 1, 2 or 5 times a power of ten. */
    public static double roundStep(double atLeast) {
        return roundStep(atLeast, ROUND);
    }

    private static double roundStep(double atLeast, double[] factors) {
        double power = Math.pow(10, Math.floor(Math.log10(atLeast)));
        return DoubleStream.of(factors)
                .map(factor -> factor * power)
                .filter(step -> step >= atLeast * (1 - 1e-9))
                .findFirst()
                .orElse(1);
    }

    String label(double value) {
        return tickText(value / divisor);
    }

    public static String tickText(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(9)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }

    /** Such as "Heap (MiB)". */
    public String titled(String title) {
        return symbol.isEmpty() ? title : title + " (" + symbol + ")";
    }
}
