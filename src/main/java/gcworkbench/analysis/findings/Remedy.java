package gcworkbench.analysis.findings;

import java.util.List;

/**
 * A change of JVM flags that should cure a finding, and that can be tried.
 *
 * @param title a few words, such as "Larger regions"
 * @param text a sentence on what it does and what it costs
 * @param flags to add after the JVM's own, which they override; never empty
 */
public record Remedy(String title, String text, List<String> flags) {
    public Remedy {
        flags = List.copyOf(flags);
    }

    public Remedy(String title, String text, String... flags) {
        this(title, text, List.of(flags));
    }

    /** As they would be typed. */
    public String flagsText() {
        return String.join(" ", flags);
    }
}
