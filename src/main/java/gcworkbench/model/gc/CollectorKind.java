package gcworkbench.model.gc;

import java.util.Locale;

/** The collectors that a recording can be of. ZGC and Shenandoah each have a generational mode too. */
public enum CollectorKind {
    SERIAL("Serial"),
    PARALLEL("Parallel"),
    CMS("CMS"),
    G1("G1"),
    ZGC("ZGC"),
    SHENANDOAH("Shenandoah"),
    EPSILON("Epsilon");

    private final String label;

    CollectorKind(String label) {
        this.label = label;
    }

    /** As the command line and the JSON name it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return label;
    }

    /** Whether it always has eden, survivor and old spaces. */
    public boolean hasSurvivorSpaces() {
        return compareTo(G1) <= 0;
    }
}
