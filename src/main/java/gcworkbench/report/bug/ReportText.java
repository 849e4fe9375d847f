package gcworkbench.report.bug;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.PlainText;
import gcworkbench.product.Product;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.report.privacy.Redactor;
import gcworkbench.report.text.Markdown;
import gcworkbench.report.text.PlainTable;
import gcworkbench.store.run.ZipWriter;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report's text, written at once as Markdown and as plain text, which is all that OpenJDK's tracker shows. */
final class ReportText {
    private final StringBuilder markdown = new StringBuilder();
    private final StringBuilder plain = new StringBuilder();
    private String pendingHeading = "";

    /** A text without a title is for appending to another. */
    ReportText(String title) {
        if (!title.isEmpty()) {
            markdown.append("# ").append(Markdown.text(title)).append('\n');
            plain.append(PlainText.oneLine(title)).append('\n');
        }
    }

    /** A section that stays empty is left out. */
    ReportText section(String heading) {
        pendingHeading = heading;
        return this;
    }

    ReportText paragraph(String text) {
        String marked = text.strip().lines().map(Markdown::text).collect(Collectors.joining("\n"));
        return add(marked + "\n", text.strip());
    }

    ReportText block(String text) {
        return add(Markdown.block(text), text.stripTrailing());
    }

    ReportText list(Stream<String> items) {
        List<String> all = items.toList();
        return add(
                Markdown.list(all.stream()),
                all.stream().map(item -> "- " + PlainText.oneLine(item)).collect(Collectors.joining("\n")));
    }

    ReportText table(List<List<String>> rows) {
        return add(Markdown.table(rows), PlainTable.of(rows).stripTrailing());
    }

    ReportText picture(String file) {
        return add("![The charts](" + file + ")\n", "The charts are in " + file + ".");
    }

    ReportText append(ReportText other) {
        markdown.append(other.markdown);
        plain.append(other.plain);
        return this;
    }

    private ReportText add(String marked, String text) {
        if (!text.isBlank()) {
            if (!pendingHeading.isEmpty()) {
                markdown.append("\n## ").append(Markdown.text(pendingHeading)).append('\n');
                plain.append('\n')
                        .append(PlainText.oneLine(pendingHeading).toUpperCase(Locale.ROOT))
                        .append('\n');
                pendingHeading = "";
            }
            markdown.append('\n').append(marked);
            plain.append('\n').append(PlainText.forTerminal(text)).append('\n');
        }
        return this;
    }

    /** The user's own account. The section on what happened goes on after it. */
    ReportText expectation(ReportOptions options) {
        return section("What was expected")
                .paragraph(options.expected().isBlank() ? "(Not given.)" : options.expected())
                .section("What happened")
                .paragraph(options.actual());
    }

    /** The last sections, which say what the report lacks, and what in it nobody has checked. */
    ReportText closing(Redactor redactor, List<String> omissions) {
        return section("Left out")
                .list(omissions.stream())
                .section("Included on request, and not checked for private data")
                .list(redactor.shown().stream().map(PrivateItem::label))
                .section("")
                .paragraph("Made with " + Product.NAME + " " + Product.version() + ", which opens .gcrun files.");
    }

    void addTo(ZipWriter zip) throws IOException {
        zip.add("report.md", markdown.toString().getBytes(UTF_8));
        zip.add("report.txt", plain.toString().getBytes(UTF_8));
    }
}
