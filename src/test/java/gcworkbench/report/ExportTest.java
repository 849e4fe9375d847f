package gcworkbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.time.TimeLabels;
import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.run.Annotations;
import gcworkbench.read.input.Progress;
import gcworkbench.report.image.Captioned;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Csv;
import gcworkbench.report.text.Markdown;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import gcworkbench.testing.MadeUpRun;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Unit;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    private static final String MARKUP = "<script>alert(1)</script> & `x` | [a](b)";

    @TempDir
    Path folder;

    private static byte[] bytes(AtomicFile.Content content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        content.writeTo(out);
        return out.toByteArray();
    }

    private static byte[] svg(Recording recording) throws IOException {
        return bytes(out -> ImageFormat.DEFAULT.writeSvg(Pictures.timeline(recording, Privacy.DEFAULT), out));
    }

    private Recording run(int seconds) throws IOException {
        return RunReader.read(MadeUpRun.write(folder, seconds), Progress.NONE);
    }

    @Test
    void anSvgHasTheCaptionAndTheNotesAsText() throws Exception {
        Recording recording = run(10);
        recording.annotate(new Annotations(MARKUP + "\u0001", "", List.of()).withNote(2, MARKUP));
        org.w3c.dom.Document svg = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(new String(svg(recording), UTF_8)
                        .replaceFirst("(?s)<!DOCTYPE.*?>", "")
                        .getBytes(UTF_8)));
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getDocumentElement().getTextContent())
                .contains(MARKUP, "size=50", "Temurin 25.0.3", "Serial", "-Xmx384m", "Longest stop");
    }

    @Test
    void anSvgDoesNotGrowWithTheRun() throws IOException {
        assertThat((double) svg(run(10_000)).length).isLessThan(1.5 * svg(run(2500)).length);
    }

    @Test
    void aPngHasTheSizeThatWasAskedFor() throws IOException {
        Recording recording = run(5);
        byte[] png = bytes(out -> ImageFormat.read("640 × 400", 2, ChartTheme.EXPORT)
                .writePng(Pictures.heapView(TimeLabels.of(recording), new TimeRange(0, 3), Privacy.DEFAULT), out));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(List.of(image.getWidth(), image.getHeight(), image.getRGB(0, 0)))
                .containsExactly(1280, 800, Color.WHITE.getRGB());

        // The heap is drawn across the picture, and the caption reaches into its last rows.
        int[] middle = image.getRGB(0, 100, 1280, 450, null, 0, 1280);
        for (ChartColor space : List.of(ChartColor.EDEN, ChartColor.OLD)) {
            assertThat(Arrays.stream(middle)
                            .filter(rgb -> rgb == space.in(false).getRGB())
                            .count())
                    .as(space.name())
                    .isGreaterThan(500);
        }
        assertThat(Arrays.stream(image.getRGB(0, 750, 1280, 50, null, 0, 1280))
                        .filter(rgb -> rgb != Color.WHITE.getRGB())
                        .count())
                .isGreaterThan(500);
    }

    @Test
    void theCaptionOfAHeapViewEndsAtItsMoment() throws IOException {
        Recording recording = run(60);
        TimeRange range = new TimeRange(0, 3);
        String longest = Unit.MILLIS.format(recording.gcEvents().event(0).millis());
        assertThat(((Captioned) Pictures.heapView(TimeLabels.of(recording), range, Privacy.DEFAULT)).caption())
                .anyMatch(line -> line.startsWith("From ") && line.contains("Longest stop: " + longest));
    }

    @Test
    void theSmallestPngStillShowsEveryPane() throws IOException {
        Recording recording = run(20);
        int side = ImageFormat.SMALLEST;
        BufferedImage image =
                new ImageFormat(side, side, 1, ChartTheme.EXPORT).image(Pictures.timeline(recording, Privacy.DEFAULT));
        int[] pixels = image.getRGB(0, 0, side, side, null, 0, side);
        for (ChartColor color : List.of(ChartColor.EDEN, ChartColor.GREEN, ChartColor.VIOLET)) {
            assertThat(Arrays.stream(pixels)
                            .filter(rgb -> rgb == color.in(false).getRGB())
                            .count())
                    .as(color.name())
                    .isGreaterThan(side / 2);
        }
    }

    @Test
    void csvIsTheSameInEveryLocaleAndHoldsNoFormula() throws IOException {
        Recording recording =
                Rig.log(folder, "[1,500s][gc] Using G1\n[1,500s][gc] Allocation Stall (=cmd|' /C calc'!A0) 1,250ms\n");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(new String(bytes(out -> Csv.events(recording, TimeRange.ALL, out)), UTF_8)
                            .lines()
                            .toList()
                            .get(1))
                    .isEqualTo(",stall,Allocation Stall,'=cmd|' /C calc'!A0,1.49875,1.25,,,,,,,false");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theSamplesAreExportedAsTheyWereRecorded() throws IOException {
        RunFolder files = MadeUpRun.write(folder, 5);
        Recording recording = RunReader.read(files, Progress.NONE);
        List<String> rows = new String(bytes(out -> Csv.samples(recording, TimeRange.ALL, out)), UTF_8)
                .lines()
                .toList();
        assertThat(rows.stream().map(row -> row.substring(0, row.lastIndexOf(','))))
                .containsExactlyElementsOf(Files.readAllLines(files.path().resolve(RunFiles.SAMPLES)));
        assertThat(rows.get(0)).endsWith(",clock");
        assertThat(OffsetDateTime.parse(rows.get(15).substring(rows.get(15).lastIndexOf(',') + 1))
                        .toInstant())
                .isEqualTo("2025-01-01T00:00:01.500Z");
    }

    @Test
    void aCollectionsClockTimeIsItsStartInTheSourcesOwnZone() throws IOException {
        RecordingWriter writer = RecordingWriter.ofFile("gc.log", "GC log");
        OffsetDateTime end = OffsetDateTime.parse("2027-03-02T14:05:00.250+05:30");
        writer.setClock(9, end.toInstant().toEpochMilli() / 1e3, end.getOffset());
        writer.addEvent(
                new GcEvent(
                        0,
                        new GcEvent.Title(GcEvent.Kind.YOUNG, "Young", ""),
                        9,
                        200_000,
                        null,
                        null,
                        Double.NaN,
                        null),
                0);
        Recording recording = writer.recording();
        assertThat(new String(bytes(out -> Csv.events(recording, TimeRange.ALL, out)), UTF_8).lines())
                .satisfiesExactly(
                        headings -> assertThat(headings).endsWith(",evacuation_failed,clock"),
                        row -> assertThat(row).endsWith(",false,2027-03-02T14:05:00.050+05:30"));
    }

    @Test
    void textStaysTextInMarkdown() {
        assertThat(Markdown.text("- " + MARKUP + "\n# b"))
                .isEqualTo("\\- \\<script\\>alert(1)\\</script\\> \\& \\`x\\` \\| \\[a\\](b) \\# b");
        assertThat(Markdown.block("a\n```\nb")).startsWith("````\n").endsWith("\n````\n");
    }
}
