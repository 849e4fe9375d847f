package gcworkbench.model;

import gcworkbench.workload.Collector;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** What a JVM has said about itself, in its journal or its log. One thread adds; any may read. */
public final class JvmInfo {
    /** A flag's value, and whether the JVM chose it itself. */
    public record Flag(String name, String value, boolean chosenByJvm) {}

    private final Map<String, String> facts = new ConcurrentHashMap<>();
    private final List<Flag> flags = new CopyOnWriteArrayList<>();
    private volatile boolean generational;

    /** The first source to tell a fact is believed. */
    public void tell(String name, String value) {
        facts.putIfAbsent(name, value);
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
        return Optional.ofNullable(facts.get("version")).or(() -> build().map(build -> build.split("[-+]")[0]));
    }

    /** Such as 25.0.3+9-LTS. */
    public Optional<String> build() {
        return Optional.ofNullable(facts.get("build"));
    }

    public Optional<String> cores() {
        return Optional.ofNullable(facts.get("cores"));
    }

    /** As the command line names it, without "generational"; or "cms". */
    public Optional<String> collector() {
        return Optional.ofNullable(facts.get("collector"));
    }

    public Optional<String> collectorLabel() {
        return collector().map(id -> (generational ? "Generational " : "") + Collector.labelOf(id));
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
        return flags.stream()
                .anyMatch(flag -> flag.name().equals(flagName) && flag.value().equals("true"));
    }
}
