package gcworkbench.experiment.setup;

/**
 * One part of a set-up, with its value. Whoever makes something for sharing can tell by the kind what may be private.
 *
 * @param name the option that was varied, or the heading of a fact
 */
public record Setting(Kind kind, String name, String value) {
    /** What sort of text the value is. */
    public enum Kind {
        /** A collector, a number, a digest, a file's own name, or the name that the user gave a run. */
        PLAIN,
        /** The value of one of a scenario's parameters. */
        PARAMETER,
        HEAP,
        /** A JDK's version, or the path of its home. */
        JDK,
        /** JVM flags, as shell words. */
        FLAGS,
        /** What follows {@code java} on a command line, as shell words. */
        PROGRAM,
        FOLDER,
        /** The workbench's own words, such as why a run failed. They may name a path or a flag. */
        MESSAGE,
        /** Text from outside the workbench: what a JVM or a program printed, or a host's name. */
        OUTPUT
    }

    public static Setting plain(String value) {
        return new Setting(Kind.PLAIN, "", value);
    }

    public static Setting message(String value) {
        return new Setting(Kind.MESSAGE, "", value);
    }

    public static Setting output(String value) {
        return new Setting(Kind.OUTPUT, "", value);
    }

    public Setting withValue(String changed) {
        return new Setting(kind, name, changed);
    }

    /** As it stands in a label. */
    String labelText() {
        return switch (kind) {
            case FLAGS -> value.isBlank() ? "no flags" : value.strip();
            case JDK -> "JDK " + value;
            case PARAMETER -> name + "=" + value;
            default -> value;
        };
    }
}
