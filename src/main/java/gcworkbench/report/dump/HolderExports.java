package gcworkbench.report.dump;

import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.dump.HoldersPicture;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.report.image.Captioned;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.text.Csv;
import gcworkbench.report.text.HolderText;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A dump's holders as a picture or as CSV, and its classes as CSV. These are made for sharing, and so name no thread. */
public final class HolderExports {
    private static final String CLASSES = "classes";

    public static final List<String> CHARTS = List.of("holders", CLASSES);

    private HolderExports() {}

    /** {@code chart} is one of {@link #CHARTS}, or empty. */
    public static void save(HolderTable table, String title, String chart, ImageFormat format, Path target)
            throws IOException {
        String kind = AtomicFile.extension(target);
        if (!chart.isEmpty() && !CHARTS.contains(chart)) {
            throw new BadValueException("A heap dump has no chart \"" + chart + "\". It has holders and classes.");
        } else if (kind.equals("csv")) {
            AtomicFile.write(target, chart.equals(CLASSES) ? out -> classes(table, out) : out -> holders(table, out));
        } else if (chart.equals(CLASSES)) {
            throw new BadValueException("The classes are exported as .csv.");
        } else if (kind.matches("png|svg")) {
            Pictures.save(picture(table, title, table.mainSuspect()), format, target);
        } else {
            throw new BadValueException(
                    "The holders are exported as .png, .svg or .csv. A heap dump never goes into a .gcrun or a bug report.");
        }
    }

    public static Picture picture(HolderTable table, String title, Optional<Holder> chosen) {

        return new Captioned(
                title,
                new HoldersPicture(table.withoutThreadNames(), chosen.map(Holder::withoutThreadName)),
                List.of(HolderText.totals(table.summary())));
    }

    private static void holders(HolderTable table, OutputStream out) throws IOException {
        Csv.write(
                List.of("name", "contents", "retainedBytes", "growthBytes", "path"),
                table.holders().stream()
                        .map(holder -> List.of(
                                Csv.text(holder.name()),
                                Csv.text(holder.contents()),
                                Long.toString(holder.retainedBytes()),
                                cell(table.growth(holder)),
                                Csv.text(String.join(
                                        "; ", holder.withoutThreadName().pathText())))),
                out);
    }

    private static void classes(HolderTable table, OutputStream out) throws IOException {
        Csv.write(
                List.of("name", "count", "shallowBytes", "retainedBytes", "growthBytes"),
                table.summary().classes().stream()
                        .map(total -> List.of(
                                Csv.text(total.name()),
                                Long.toString(total.count()),
                                Long.toString(total.shallowBytes()),
                                Long.toString(total.retainedBytes()),
                                cell(table.growth(total)))),
                out);
    }

    private static String cell(OptionalLong value) {
        return value.isPresent() ? Long.toString(value.getAsLong()) : "";
    }
}
