package gcworkbench.workload;

import java.util.Locale;

/** Something that must hold after a run, with the numbers behind the verdict. */
public final class Check {
    /** The verdict. */
    public enum Status {
        PASS,
        FAIL,
        NOT_APPLICABLE;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final String name;
    private final Status status;
    private final String detail;

    public Check(String name, Status status, String detail) {
        this.name = name;
        this.status = status;
        this.detail = detail;
    }

    public static Check that(String name, boolean holds, String detail) {
        return new Check(name, holds ? Status.PASS : Status.FAIL, detail);
    }

    public static Check notApplicable(String name, String reason) {
        return new Check(name, Status.NOT_APPLICABLE, reason);
    }

    public static Check notReached(String name) {
        return notApplicable(name, "The run ended before this could be checked.");
    }

    public String name() {
        return name;
    }

    public Status status() {
        return status;
    }

    public String detail() {
        return detail;
    }

    @Override
    public String toString() {
        return status.id() + ": " + name + ". " + detail;
    }
}
