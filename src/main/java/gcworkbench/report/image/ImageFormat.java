package gcworkbench.report.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Unit;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * The size and look of an exported picture, and its two encodings. Needs no display.
 *
 * @param scale device pixels per pixel of a PNG
 */
public record ImageFormat(int width, int height, double scale, ChartTheme theme) {
    public static final ImageFormat DEFAULT = new ImageFormat(1200, 800, 2, ChartTheme.EXPORT);
    public static final int SMALLEST = 300;
    public static final int LARGEST = 16_000;

    private static final double LEAST_WIDTH = 560;
    private static final double MOST_PIXELS = 100e6;

    public ImageFormat {
        if (Math.min(width, height) < SMALLEST || Math.max(width, height) > LARGEST) {
            throw new BadValueException(
                    "Width and height must each be from " + SMALLEST + " to " + Unit.number(LARGEST) + " pixels.");
        } else if (scale < 0.1 || scale * scale * width * height > MOST_PIXELS) {
            throw new BadValueException("The scale must be at least 0.1, and the image at most 100 million pixels.");
        }
    }

    /** From such as "1200x800". */
    public static ImageFormat read(String size, double scale, ChartTheme theme) {
        String[] sides = size.split("[xX×*]", -1);
        if (sides.length != 2) {
            throw new BadValueException("\"" + size + "\" is not a size in pixels, such as 1200x800.");
        }
        int[] pixels = Arrays.stream(sides)
                .mapToInt(side -> (int) Math.max(0, Math.min(Quantities.count(side), LARGEST + 1)))
                .toArray();
        return new ImageFormat(pixels[0], pixels[1], scale, theme);
    }

    public BufferedImage image(Picture picture) {
        BufferedImage image = new BufferedImage(
                (int) Math.round(width * scale), (int) Math.round(height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        draw(picture, g);
        g.dispose();
        return image;
    }

    private void draw(Picture picture, Graphics2D g) {
        // Text must be as wide at every scale as it was measured to be.
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        ChartGraphics graphics = ChartGraphics.begin(g, theme, width, height);
        double shrink = Math.min(1, Math.min(width / LEAST_WIDTH, height / picture.leastHeight()));
        g.scale(shrink, shrink);
        picture.draw(graphics, width / shrink, height / shrink);
    }

    public void writePng(Picture picture, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image(picture), "png", stream);
        }
    }

    public void writeSvg(Picture picture, OutputStream out) throws IOException {
        SVGGeneratorContext context;
        try {
            context = SVGGeneratorContext.createDefault(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        context.setComment(null);
        context.setPrecision(2);
        SVGGraphics2D g = new SVGGraphics2D(context, false);
        g.setSVGCanvasSize(new Dimension(width, height));
        draw(picture, g);
        Element root = g.getRoot();
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        nameFallbackFonts(root.getElementsByTagName("*"));
        Writer writer = new OutputStreamWriter(out, UTF_8);
        g.stream(root, writer, false, false);
        writer.flush();
    }

    /** Whoever views the file may not have Inter. */
    private static void nameFallbackFonts(NodeList elements) {
        for (int index = 0, count = elements.getLength(); index < count; index++) {
            Element element = (Element) elements.item(index);
            String family = element.getAttribute("font-family");
            if (family.contains(ChartTheme.FAMILY)) {
                element.setAttribute("font-family", "Inter, Helvetica, Arial, sans-serif");
                element.setAttribute("font-weight", family.contains(ChartTheme.STRONG_FAMILY) ? "600" : "400");
            }
        }
    }
}
