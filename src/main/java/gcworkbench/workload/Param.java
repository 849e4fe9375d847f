package gcworkbench.workload;

import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One input of a scenario: a field in the form and an option on the command line. It reads and checks its own values.
 * Built once, by chaining, and kept in a constant.
 *
 * @param <T> the type of its value
 */
public final class Param<T> {
    private final String name;
    private final String label;
    private final T initial;
    private final Function<String, T> reader;
    private final Function<T, String> writer;
    private final Function<T, String> explainer;
    private String shortName = "";
    private String unit = "";
    private String help = "";
    private List<String> choices = List.of();
    private boolean live;

    private Param(
            String name,
            String label,
            T initial,
            Function<String, T> reader,
            Function<T, String> writer,
            Function<T, String> explainer) {
        this.name = name;
        this.label = label;
        this.initial = initial;
        this.reader = reader;
        this.writer = writer;
        this.explainer = explainer;
    }

    public static Param<Long> count(String name, String label, long initial, long min, long max) {
        Function<Long, String> shown = value -> String.format(Locale.ROOT, "%,d", value);
        return new Param<>(
                name, label, initial, text -> within(Quantities.count(text), min, max, shown), String::valueOf, shown);
    }

    /** A count from 1 up, or a word such as "all", which is the default and has the value 0. */
    public static Param<Long> countOr(String word, String name, String label, long max) {
        Param<Long> count = count(name, label, 1, 1, max);
        return new Param<>(
                name,
                label,
                0L,
                text -> text.isBlank() || text.strip().equalsIgnoreCase(word) ? 0 : count.read(text),
                value -> value == 0 ? word : count.write(value),
                value -> value == 0 ? word : count.explainer.apply(value));
    }

    public static Param<Long> size(String name, String label, long initial, long min, long max) {
        return new Param<>(name, label, initial, text -> size(text, min, max), Quantities::sizeText, Param::shownSize);
    }

    private static long size(String text, long min, long max) {
        return within(Quantities.size(text), min, max, Param::shownSize);
    }

    public static Param<Double> decimal(String name, String label, double initial, double min, double max) {
        Function<Double, String> shown = Quantities::decimalText;
        return new Param<>(
                name, label, initial, text -> within(Quantities.decimal(text), min, max, shown), shown, shown);
    }

    public static Param<Duration> time(String name, String label, Duration initial, Duration min, Duration max) {
        Function<Duration, String> shown = Quantities::timeText;
        return new Param<>(name, label, initial, text -> within(Quantities.time(text), min, max, shown), shown, shown);
    }

    /** Off unless it is named. */
    public static Param<Boolean> toggle(String name, String label) {
        return new Param<>(
                name,
                label,
                false,
                text -> oneOf(text, List.of("true", "false", "on", "off", "yes", "no"))
                        .matches("true|on|yes"),
                String::valueOf,
                String::valueOf);
    }

    /** The first choice is the default. */
    public static Param<String> choice(String name, String label, String... choices) {
        List<String> all = List.of(choices);
        Param<String> param =
                new Param<>(name, label, choices[0], text -> oneOf(text, all), String::valueOf, String::valueOf);
        param.choices = all;
        return param;
    }

    /** Sizes between commas. */
    public static Param<List<Long>> sizes(String name, String label, List<Long> initial, long min, long max) {
        return new Param<>(
                name,
                label,
                initial,
                text -> sizes(text, min, max),
                sizes -> sizes.stream().map(String::valueOf).collect(Collectors.joining(",")),
                sizes -> sizes.stream().map(Param::shownSize).collect(Collectors.joining(", ")));
    }

    private static List<Long> sizes(String text, long min, long max) {
        if (text.matches(".*\\d,0\\d\\d\\b.*")) {
            throw new BadValueException(
                    "\"" + text.strip() + "\" is ambiguous: here a comma separates sizes, and cannot mark thousands.");
        }
        List<Long> sizes = new ArrayList<>();
        for (String item : text.strip().split("(?<! ) *+[,;] *+|(?<! ) ++(?=\\d)")) {
            sizes.add(size(item, min, max));
        }
        if (sizes.isEmpty()) {
            throw new BadValueException("Enter one size or more, between commas.");
        }
        return sizes;
    }

    private static String shownSize(long bytes) {
        return Unit.BYTES.format((double) bytes);
    }

    private static String oneOf(String text, List<String> choices) {
        String choice = text.strip().toLowerCase(Locale.ROOT);
        if (!choices.contains(choice)) {
            throw new BadValueException("\"" + text.strip() + "\" is not one of " + String.join(", ", choices) + ".");
        }
        return choice;
    }

    private static <V extends Comparable<V>> V within(V value, V min, V max, Function<V, String> shown) {
        if (value.compareTo(min) < 0) {
            throw new BadValueException("Must be at least " + shown.apply(min) + ".");
        } else if (value.compareTo(max) > 0) {
            throw new BadValueException("Must be at most " + shown.apply(max) + ".");
        }
        return value;
    }

    public Param<T> help(String text) {
        help = text;
        return this;
    }

    public String help() {
        return help;
    }

    /** The words after the number in the form. */
    public Param<T> unit(String text) {
        unit = text;
        return this;
    }

    public String unit() {
        return unit;
    }

    public Param<T> shortName(String letter) {
        shortName = letter;
        return this;
    }

    public String shortName() {
        return shortName;
    }

    /** Lets the value be changed during a run. The workload must then read it again for each batch. */
    public Param<T> live() {
        live = true;
        return this;
    }

    public boolean isLive() {
        return live;
    }

    public String name() {
        return name;
    }

    public String label() {
        return label;
    }

    public T initial() {
        return initial;
    }

    public List<String> choices() {
        return choices;
    }

    public boolean isToggle() {
        return initial instanceof Boolean;
    }

    /** Throws {@link BadValueException} if the text is no valid value. */
    public T read(String text) {
        return reader.apply(text);
    }

    /** The one spelling that is stored and passed to the child. */
    public String write(T value) {
        return writer.apply(value);
    }

    /** What the text was understood as, in words for the person who typed it. */
    public String explain(String text) {
        return explainer.apply(read(text));
    }
}
