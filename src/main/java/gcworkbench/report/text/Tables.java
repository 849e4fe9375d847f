package gcworkbench.report.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.text.ComparisonTable;
import gcworkbench.experiment.text.Conclusion;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.store.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** A comparison's table, as text or as a file. */
public final class Tables {
    private Tables() {}

    public static String text(Comparison comparison) {
        return text(comparison, Privacy.DEFAULT);
    }

    /** The table as plain text, with the conclusion. */
    public static String text(Comparison whole, Privacy privacy) {
        Comparison comparison = privacy.apply(whole);
        String newLine = System.lineSeparator();
        return PlainTable.of(ComparisonTable.narrowRows(comparison))
                + Conclusion.text(comparison)
                + newLine
                + ComparisonTable.KEY
                + newLine;
    }

    /** As CSV if the name ends so, and otherwise as Markdown. */
    public static void save(Comparison whole, Path target, Privacy privacy) throws IOException {
        Comparison comparison = privacy.apply(whole);
        AtomicFile.write(
                target,
                AtomicFile.extension(target).equals("csv")
                        ? out -> Csv.comparison(comparison, out)
                        : out -> out.write(Markdown.of(comparison).getBytes(UTF_8)));
    }
}
