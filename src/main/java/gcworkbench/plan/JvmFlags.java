package gcworkbench.plan;

import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.units.BadValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads JVM flags as people paste them. Whether the JVM knows a flag is left for the JVM to say. */
public final class JvmFlags {
    private static final Set<String> CHOOSE_WHAT_RUNS =
            Set.of("-jar", "-cp", "-classpath", "--class-path", "-m", "--module");

    private JvmFlags() {}

    public static List<String> read(String text) {
        List<String> flags = new ArrayList<>();
        for (String word : ShellWords.split(text)) {
            // Word processors and web pages turn a hyphen into a dash.
            String flag = word.replaceFirst("^[–—−]", "-");
            boolean isValue = !flags.isEmpty() && Program.takesValue(flags.get(flags.size() - 1));
            if (CHOOSE_WHAT_RUNS.contains(flag)) {
                throw new BadValueException(
                        flag + " chooses what to run. For that, use the scenario \"" + Program.ID + "\".");
            } else if (!flag.startsWith("-") && !isValue) {
                throw new BadValueException(
                        "\"" + word + "\" is not a JVM flag: flags start with a hyphen. Quote one that has spaces.");
            } else if (flag.matches("(?s)-X[^\\s=]*\\s+-.*")) {
                flags.addAll(read(flag)); // Several flags that came in one pair of quotes.
            } else {
                flags.add(flag);
            }
        }
        if (!flags.isEmpty() && Program.takesValue(flags.get(flags.size() - 1))) {
            throw new BadValueException(flags.get(flags.size() - 1) + " needs a value.");
        }
        return flags;
    }
}
