package gcworkbench.experiment;

import java.util.Locale;

/** What the runs of a variant allow one to say. A whole variant is faster or slower; a figure is better or worse. */
public enum Verdict {
    BASELINE,
    FASTER,
    SLOWER,
    BETTER,
    WORSE,
    NO_CLEAR_DIFFERENCE,
    NO_VERDICT,
    FAILED;

    public String words() {
        return id().replace('-', ' ');
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
