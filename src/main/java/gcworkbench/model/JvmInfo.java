package gcworkbench.model;

import gcworkbench.model.gc.CollectorKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** What a JVM has said about itself, in its journal or its log. One thread adds; any may read. */
public final class JvmInfo {
    /** A flag's value, and whether the JVM chose it itself. */
    public record Flag(String name, String value, boolean chosenByJvm) {}

    /** What a JVM tells as text. */
    public enum Fact {
        VERSION,
        BUILD,
        CORES,
        CPU,
        MEMORY,
        CONTAINER_LIMITS
    }

    private final Map<Fact, String> facts = new ConcurrentHashMap<>();
    private final List<Flag> flags = new CopyOnWriteArrayList<>();
    private volatile @Nullable CollectorKind collector;
    private volatile boolean generational;

    /** The first source to give a fact is believed. */
    public void set(Fact fact, String value) {
        facts.putIfAbsent(fact, value);
    }

    /** Returns whether it was not known before. */
    boolean setCollector(CollectorKind kind) {
        boolean isNews = collector == null;
        if (isNews) {
            collector = kind;
        }
        return isNews;
    }

    public void addFlag(Flag flag) {
        flags.add(flag);
    }

    /** For ZGC and Shenandoah, which have both modes. */
    public void setGenerational() {
        generational = true;
    }

    public boolean isGenerational() {
        return generational;
    }

    /** Such as 25.0.3. */
    public Optional<String> version() {
        return Optional.ofNullable(facts.get(Fact.VERSION)).or(() -> build().map(build -> build.split("[-+]")[0]));
    }

    /** Such as 25.0.3+9-LTS. */
    public Optional<String> build() {
        return Optional.ofNullable(facts.get(Fact.BUILD));
    }

    public Optional<String> fact(Fact fact) {
        return Optional.ofNullable(facts.get(fact));
    }

    public Optional<String> cores() {
        return Optional.ofNullable(facts.get(Fact.CORES));
    }

    public Optional<CollectorKind> collector() {
        return Optional.ofNullable(collector);
    }

    public boolean uses(CollectorKind kind) {
        return collector == kind;
    }

    public Optional<String> collectorLabel() {
        return collector().map(kind -> (generational ? "Generational " : "") + kind.label());
    }

    /** As they would be written on a command line. */
    public List<String> chosenFlags() {
        return flags.stream()
                .filter(Flag::chosenByJvm)
                .map(flag -> "-XX:"
                        + switch (flag.value()) {
                            case "true" -> "+" + flag.name();
                            case "false" -> "-" + flag.name();
                            default -> flag.name() + "=" + flag.value();
                        })
                .toList();
    }

    public boolean isOn(String flagName) {
        return flag(flagName).filter("true"::equals).isPresent();
    }

    /** Its value, as the first source to give one has it. */
    public Optional<String> flag(String name) {
        return flags.stream()
                .filter(flag -> flag.name().equals(name))
                .map(Flag::value)
                .findFirst();
    }

    /** The value of a flag that is a whole number, such as a size in bytes, or NaN. */
    public double number(String flagName) {
        return flag(flagName)
                .filter(value -> value.matches("\\d+"))
                .map(Double::parseDouble)
                .orElse(Double.NaN);
    }

    /** Such as 8 or 25; 0 if the version is not known. */
    public int feature() {
        return version()
                .filter(text -> text.matches("\\d{1,4}(\\D.*)?"))
                .map(text -> Integer.parseInt(text.replaceFirst("^(?:1\\.)?(\\d{1,4}).*", "$1")))
                .orElse(0);
    }
}
