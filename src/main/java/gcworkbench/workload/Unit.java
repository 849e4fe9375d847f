package gcworkbench.workload;

import gcworkbench.units.Durations;
import java.util.List;
import java.util.Locale;

/** The unit of a number that is shown to people. Text is the same in every locale. */
public enum Unit {
    COUNT(""),
    BYTES("bytes"),
    BYTES_PER_SECOND("bytes/s"),
    PER_SECOND("/s"),
    SECONDS("s"),
    MILLIS("ms"),
    MICROS("µs"),
    PERCENT("%");

    public static final long MIB = 1 << 20;
    public static final String NOT_AVAILABLE = "not available";
    private static final List<String> BINARY = List.of("bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB");

    private final String symbol;

    Unit(String symbol) {
        this.symbol = symbol;
    }

    /** The value with its unit, such as "4.1 MiB". NaN means unknown. */
    public String format(double value) {
        if (this == SECONDS && value >= Durations.SHORTEST_SECONDS && Double.isFinite(value)) {
            return Durations.text(value);
        }
        return Double.isNaN(value) ? NOT_AVAILABLE : (number(value / scale(value)) + " " + symbol(value)).strip();
    }

    /** What to divide values of about this size by, to have them in {@link #symbol}. */
    public double scale(double magnitude) {
        return Math.scalb(1.0, 10 * binaryPower(magnitude));
    }

    public String symbol(double magnitude) {
        return symbol.replace("bytes", BINARY.get(binaryPower(magnitude)));
    }

    private int binaryPower(double magnitude) {
        boolean binary = this == BYTES || this == BYTES_PER_SECOND;
        return binary && Math.abs(magnitude) >= 1 ? Math.min(Math.getExponent(magnitude) / 10, BINARY.size() - 1) : 0;
    }

    /** Whole numbers in full, with thousands marked; others to three digits, and at most three decimals. */
    public static String number(double value) {
        double size = Math.abs(value);
        if (size >= 99.95 || value == Math.rint(value)) {
            return String.format(Locale.ROOT, "%,d", Math.round(value));
        }
        if (size < 0.0005) {
            return "<0.001";
        }
        return String.format(Locale.ROOT, size >= 9.995 ? "%.1f" : size >= 0.1 ? "%.2f" : "%.3f", value);
    }

    /** "1 collection", "2 collections". */
    public static String counted(long count, String noun) {
        return number((double) count) + " " + noun + (count == 1 ? "" : "s");
    }
}
