package gcworkbench.report.privacy;

import java.util.Optional;
import java.util.Set;

/** Cleans a run's journal. An entry that is not listed here is left out. */
final class JournalLines {
    /** These hold numbers, and a scenario's own words. */
    private static final Set<String> HARMLESS = Set.of(
            "PHASE",
            "HOLD",
            "RESUME",
            "STEP",
            "SPEED",
            "SET",
            "FIGURE",
            "TABLE",
            "ROW",
            "CLOCK",
            "START",
            "OWN_STOP",
            "OWN_STOP_END");

    private static final Set<String> HARMLESS_FACTS =
            Set.of("version", "build", "cores", "collector", "cpu", "memory", "container");

    private JournalLines() {}

    static Optional<String> clean(String line, Redactor redactor) {
        String[] fields = line.split("\t", -1);
        if (HARMLESS.contains(fields[0])
                || (fields[0].equals("JVM") && fields.length > 1 && HARMLESS_FACTS.contains(fields[1]))) {
            return Optional.of(line);
        } else if (fields[0].equals("FLAG") && fields.length > 2) {
            String name = "-XX:" + fields[1] + "=";
            String clean = redactor.options().option(name + fields[2]);
            fields[2] = clean.startsWith(name) ? clean.substring(name.length()) : OutputLines.HIDDEN;
        } else if (fields[0].equals("END") && fields.length > 6) {
            fields[6] = redactor.output(fields[6]);
        } else if (fields[0].matches("HOLDS|LACKS|WARNING") && fields.length > 1) {
            fields[fields.length - 1] = redactor.sentence(fields[fields.length - 1]);
        } else if (fields[0].equals("CHECK") && fields.length > 3) {
            fields[3] = redactor.sentence(fields[3]);
        } else {
            return Optional.empty();
        }
        return Optional.of(String.join("\t", fields));
    }
}
