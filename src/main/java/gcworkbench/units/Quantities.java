package gcworkbench.units;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers, sizes and times as people type them, and writes them in a form that reads back the same. */
public final class Quantities {
    private static final String SIZE_PREFIXES = "kmgt";
    private static final int MAX_LENGTH = 64;
    private static final Pattern NUMBER_AND_UNIT =
            Pattern.compile("([-+]?[\\d.,][\\d.,_'’ ]*(?:e\\+?\\d{1,2})?) ?(\\D*)");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}(?:(?:[,'’ ]\\d{3})+(?:\\.\\d+)?|(?:,\\d\\d)+,\\d{3})");
    private static final Pattern GROUPED_BY_POINTS = Pattern.compile("[-+]?[1-9]\\d{0,2}(?:\\.\\d{3}){2,}");
    private static final Pattern POINT_OR_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");
    private static final Pattern SIZE_UNIT = Pattern.compile("(?:([kmgt])(?:i?b|i)?|b|bytes?)?");

    private Quantities() {}

    public static long count(String text) {
        Matcher parts = split(text, "a whole number, such as 10,000");
        if (!parts.group(2).isEmpty()) {
            throw refusal(text, "has a unit, but this is a plain count. Write the number in full");
        }
        BigDecimal number = number(parts.group(1), text);
        if (number.stripTrailingZeros().scale() > 0) {
            throw refusal(text, "is not a whole number");
        }
        return toLong(number, text);
    }

    public static double decimal(String text) {
        Matcher parts = split(text, "a number, such as 2.5");
        if (!parts.group(2).isEmpty()) {
            throw refusal(text, "is not a plain number. Leave out the unit");
        }
        return number(parts.group(1), text).doubleValue();
    }

    /** Bytes. As on the JVM's command line, m, MB and MiB all mean 2^20, and no unit means bytes. */
    public static long size(String text) {
        Matcher parts = split(text, "a size, such as 256m or 1.5 GB");
        Matcher unit = SIZE_UNIT.matcher(parts.group(2));
        if (!unit.matches()) {
            throw refusal(text, "has an unknown unit. Use k, m, g or t");
        }
        int shift = unit.group(1) == null ? 0 : 10 * (SIZE_PREFIXES.indexOf(unit.group(1)) + 1);
        BigDecimal number = number(parts.group(1), text);
        if (shift == 0 && number.stripTrailingZeros().scale() > 0) {
            throw refusal(text, "is not a whole number of bytes. Add a unit, such as m or g");
        }
        return toLong(number.multiply(BigDecimal.valueOf(1L << shift)), text);
    }

    /** A time with a unit, or a sum such as 1m30s. */
    public static Duration time(String text) {
        BigDecimal nanos = BigDecimal.ZERO;
        for (String term : tidy(text).split("(?<=[a-z]) ?(?=\\d)")) {
            Matcher parts = NUMBER_AND_UNIT.matcher(term);
            if (!parts.matches()) {
                throw refusal(text, "is not a time, such as 30s or 500ms");
            }
            nanos = nanos.add(number(parts.group(1), text).multiply(BigDecimal.valueOf(nanosIn(parts.group(2), text))));
        }
        return Duration.ofNanos(toLong(nanos, text));
    }

    /** The shortest exact JVM spelling of a size. */
    public static String sizeText(long bytes) {
        for (int power = SIZE_PREFIXES.length(); power > 0 && bytes != 0; power--) {
            if (bytes % (1L << (10 * power)) == 0) {
                return (bytes >> (10 * power)) + SIZE_PREFIXES.substring(power - 1, power);
            }
        }
        return Long.toString(bytes);
    }

    public static String timeText(Duration time) {
        return time.toNanos() % 1_000_000_000 == 0 ? time.toSeconds() + "s" : decimalText(time.toNanos() / 1e6) + "ms";
    }

    public static String decimalText(double number) {
        String text = BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        return POINT_OR_THOUSANDS.matcher(text).matches() ? text + "0" : text;
    }

    private static long nanosIn(String unit, String text) {
        if (unit.matches("ms|millis|milliseconds?")) {
            return 1_000_000L;
        } else if (unit.matches("s|secs?|seconds?")) {
            return 1_000_000_000L;
        } else if (unit.matches("m|mins?|minutes?")) {
            return 60_000_000_000L;
        } else if (unit.matches("h|hrs?|hours?")) {
            return 3_600_000_000_000L;
        } else if (unit.matches("d|days?")) {
            return 86_400_000_000_000L;
        }
        throw refusal(text, "needs a unit of time: ms, s, m, h or d");
    }

    private static Matcher split(String text, String expected) {
        Matcher parts = NUMBER_AND_UNIT.matcher(tidy(text));
        if (!parts.matches()) {
            throw text.isBlank()
                    ? new BadValueException("Enter " + expected + ".")
                    : refusal(text, "is not " + expected);
        }
        return parts;
    }

    private static String tidy(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadValueException("That is too long to be a number.");
        }
        return text.replaceAll("[\\s\\h]+", " ").strip().toLowerCase(Locale.ROOT);
    }

    private static BigDecimal number(String digits, String text) {
        String plain = digits.strip().replace("_", "");
        if (POINT_OR_THOUSANDS.matcher(plain).matches()) {
            throw refusal(
                    text,
                    "is ambiguous: the point could mark thousands or decimals. Write " + plain.replace(".", "") + " or "
                            + decimalText(Double.parseDouble(plain)));
        } else if (GROUPED.matcher(plain).matches()) {
            plain = plain.replaceAll("[,'’ ]", "");
        } else if (GROUPED_BY_POINTS.matcher(plain).matches()) {
            plain = plain.replace(".", "");
        } else if (plain.matches("[-+]?(\\d+,\\d{1,2}|0,\\d+)")) {
            plain = plain.replace(',', '.');
        }
        try {
            return new BigDecimal(plain);
        } catch (NumberFormatException e) {
            throw refusal(text, "is ambiguous: its digits are not in groups of three");
        }
    }

    private static long toLong(BigDecimal number, String text) {
        try {
            return number.setScale(0, RoundingMode.HALF_UP).longValueExact();
        } catch (ArithmeticException e) {
            throw refusal(text, "is too large");
        }
    }

    private static BadValueException refusal(String text, String reason) {
        return new BadValueException("\"" + text.strip() + "\" " + reason + ".");
    }
}
