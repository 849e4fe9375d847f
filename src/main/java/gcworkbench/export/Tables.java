package gcworkbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.analysis.Comparison;
import gcworkbench.store.WholeFile;
import java.io.IOException;
import java.nio.file.Path;

/** Saves a comparison's table. */
public final class Tables {
    private Tables() {}

    /** As CSV if the name ends so, and otherwise as Markdown. */
    public static void save(Comparison comparison, Path target) throws IOException {
        WholeFile.write(
                target,
                Pictures.extension(target).equals("csv")
                        ? out -> Csv.comparison(comparison, out)
                        : out -> out.write(Markdown.of(comparison).getBytes(UTF_8)));
    }
}
