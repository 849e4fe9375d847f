package gcworkbench.store.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import gcworkbench.protocol.Metric;
import gcworkbench.read.input.UnreadableFileException;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** The samples as CSV: a column for each metric, with its unit in the heading, and an empty cell for what is unknown. */
public final class SamplesCsv implements Flushable {
    private final CsvWriter csv;

    public SamplesCsv(OutputStream out) throws IOException {
        csv = CsvWriter.builder().build(out);
        write(headings());
    }

    public static List<String> headings() {
        return Metric.ALL.stream().map(Metric::heading).toList();
    }

    public void add(double[] sample) throws IOException {
        write(Arrays.stream(sample).mapToObj(SamplesCsv::cell).toList());
    }

    private void write(List<String> cells) throws IOException {
        try {
            csv.writeRecord(cells);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Reads back as the same number, in any locale. */
    public static String cell(double value) {
        if (!Double.isFinite(value)) {
            return "";
        }
        return value == Math.rint(value)
                ? Long.toString((long) value)
                : BigDecimal.valueOf(value).toPlainString();
    }

    @Override
    public void flush() throws IOException {
        csv.flush();
    }

    /** Columns are found by heading. A last row that a dying workbench left short is passed over. */
    static void read(InputStream in, Path origin, Consumer<double[]> samples) throws IOException {
        try (CsvReader<CsvRecord> reader =
                CsvReader.builder().allowMissingFields(true).ofCsvRecord(new InputStreamReader(in, UTF_8))) {
            Iterator<CsvRecord> rows = reader.iterator();
            List<String> headings = rows.hasNext() ? rows.next().getFields() : List.of();
            int[] columns = Metric.ALL.stream()
                    .mapToInt(metric -> headings.indexOf(metric.heading()))
                    .toArray();
            double[] sample = Metric.emptySample();
            while (rows.hasNext()) {
                CsvRecord row = rows.next();
                if (row.getFieldCount() == headings.size() || rows.hasNext()) {
                    Arrays.setAll(
                            sample, index -> columns[index] < 0 ? Double.NaN : number(row.getField(columns[index])));
                    if (!Double.isFinite(Metric.UPTIME.of(sample))) {
                        throw new NumberFormatException();
                    }
                    samples.accept(sample);
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (NumberFormatException | IndexOutOfBoundsException | CsvParseException e) {
            throw new UnreadableFileException(origin, "is damaged: its " + RunFiles.SAMPLES + " cannot be read.");
        }
    }

    private static double number(String cell) {
        return cell.isEmpty()
                ? Double.NaN
                : cell.indexOf('.') < 0 ? (double) Long.parseLong(cell) : Double.parseDouble(cell);
    }
}
