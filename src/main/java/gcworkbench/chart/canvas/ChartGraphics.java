package gcworkbench.chart.canvas;

import gcworkbench.model.PlainText;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Draws text and simple shapes in a look. Text is only ever drawn as glyphs, whoever wrote it. */
public record ChartGraphics(Graphics2D g, ChartTheme theme) {
    /** Horizontal alignment: the share of the text's width that lies left of its anchor. */
    public static final double LEFT = 0;

    public static final double CENTRE = 0.5;
    public static final double RIGHT = 1;

    private static final int LONGEST_TEXT = 4000;

    /** An entry of a legend. Its dashing is that of {@link ChartTheme#curve}. */
    public record Swatch(String label, ChartColor color, int dashing) {
        public Swatch(String label, ChartColor color) {
            this(label, color, 0);
        }
    }

    /** Fills the background, and sets the graphics up for charts. */
    public static ChartGraphics begin(Graphics2D g, ChartTheme theme, double width, double height) {
        g.setColor(theme.color(ChartColor.BACKGROUND));
        g.fillRect(0, 0, (int) Math.ceil(width), (int) Math.ceil(height));
        return over(g, theme);
    }

    /** For drawing on what is already there. */
    public static ChartGraphics over(Graphics2D g, ChartTheme theme) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_DEFAULT);
        return new ChartGraphics(g, theme);
    }

    /** Without characters that a font cannot show and XML cannot hold. */
    static String plain(String text) {
        return PlainText.oneLine(text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
    }

    public float px(double pixels) {
        return theme.px(pixels);
    }

    /** False for an SVG. */
    public boolean isRaster() {
        return g.getDeviceConfiguration() != null;
    }

    /** Whether anything between these heights is to be repainted. */
    public boolean shows(double top, double bottom) {
        Rectangle clip = g.getClipBounds();
        return clip == null || (clip.getMaxY() >= top && clip.getMinY() <= bottom);
    }

    public double width(String text, Font font) {
        return g.getFontMetrics(font).stringWidth(text);
    }

    /** Centred vertically on {@code y}. Returns its width. */
    public double text(String text, Font font, ChartColor color, double x, double y, double alignment) {
        String shown = plain(text);
        double width = width(shown, font);
        g.setFont(font);
        g.setColor(theme.color(color));
        g.drawString(shown, (float) (x - alignment * width), (float) (y + font.getSize2D() * 0.36));
        return width;
    }

    /** Shortened with an ellipsis if it is too wide; empty if next to nothing fits. */
    public String fit(String text, Font font, double room) {
        String shown = plain(text);
        if (width(shown, font) <= room) {
            return shown;
        }
        int length = (int) Math.min(shown.length(), 2 * room / font.getSize2D() + 8);
        while (length > 2 && width(shown.substring(0, length) + "…", font) > room) {
            length--;
        }
        return length > 2 ? shown.substring(0, length).stripTrailing() + "…" : "";
    }

    public List<String> wrap(String text, Font font, double room) {
        return wrap(text, g.getFontMetrics(font), room);
    }

    /** Breaks the text into lines at spaces, and inside a word only if that is wider than a line. */
    public static List<String> wrap(String text, FontMetrics metrics, double room) {
        List<String> lines = new ArrayList<>();
        String rest = plain(text).strip();
        while (!rest.isEmpty()) {
            int fitting = 0;
            for (double width = 0;
                    fitting < rest.length()
                            && (fitting == 0 || width + metrics.charWidth(rest.charAt(fitting)) <= room);
                    fitting++) {
                width += metrics.charWidth(rest.charAt(fitting));
            }
            // The widths of single characters are rounded, which adds up along a line.
            while (fitting > 1 && metrics.stringWidth(rest.substring(0, fitting)) > room) {
                fitting--;
            }
            int space = rest.lastIndexOf(' ', fitting);
            int end = fitting < rest.length() && space > 0 ? space : fitting;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    public void rounded(ChartColor color, double x, double y, double width, double height, double radius) {
        g.setColor(theme.color(color));
        g.fill(new RoundRectangle2D.Double(x, y, width, height, 2 * px(radius), 2 * px(radius)));
    }

    /** For upright rectangles, which are sharper and far quicker without anti-aliasing. */
    public void fillCrisp(ChartColor color, List<Rectangle2D> rectangles) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setColor(theme.color(color));
        if (isRaster()) {
            rectangles.forEach(g::fill);
        } else {
            // One path is one element of an SVG. On a raster it would take time by the square of its rectangles.
            Path2D path = new Path2D.Float();
            rectangles.forEach(rectangle -> path.append(rectangle, false));
            g.fill(path);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** A box that hides what is behind it. */
    public void card(ChartColor outline, Rectangle2D box, double radius) {
        rounded(ChartColor.BACKGROUND, box.getX(), box.getY(), box.getWidth(), box.getHeight(), radius);
        g.setColor(theme.color(outline));
        g.setStroke(theme.line(1));
        g.draw(new RoundRectangle2D.Double(
                box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * px(radius), 2 * px(radius)));
    }

    /** A title on the left and a legend on the right. That takes two rows if it must, and then shortens its labels. */
    public void header(String title, List<Swatch> legend, double left, double right, double y) {
        if (!shows(y - px(14), y + px(14))) {
            return;
        }
        String shown = fit(title, theme.strong(), (right - left) * (legend.isEmpty() ? 1 : 0.7));
        double room = right - left - text(shown, theme.strong(), ChartColor.TEXT, left, y, LEFT);
        List<List<Swatch>> rows = legendRows(legend, room);
        for (double each = px(90); rows.size() > 2; each -= px(8)) {
            rows = each < px(26) ? List.of() : legendRows(shortened(legend, each), room);
        }
        for (int row = 0; row < rows.size(); row++) {
            legend(rows.get(row), right - legendWidth(rows.get(row)), y + px(13 * (row - (rows.size() - 1) / 2.0)));
        }
    }

    private List<Swatch> shortened(List<Swatch> legend, double room) {
        return legend.stream()
                .map(swatch -> new Swatch(fit(swatch.label(), theme.small(), room), swatch.color()))
                .toList();
    }

    public double legendWidth(List<Swatch> legend) {
        return legend.stream()
                .mapToDouble(swatch -> px(23) + width(swatch.label(), theme.small()))
                .sum();
    }

    public void legend(List<Swatch> legend, double left, double y) {
        double x = left;
        for (Swatch swatch : legend) {
            if (swatch.dashing() == 0) {
                rounded(swatch.color(), x + px(10), y - px(4.5), px(9), px(9), 2);
            } else {
                g.setColor(theme.color(swatch.color()));
                g.setStroke(theme.curve(swatch.dashing()));
                g.draw(new Line2D.Double(x + px(6), y, x + px(20), y));
            }
            x += px(23) + text(swatch.label(), theme.small(), ChartColor.MUTED, x + px(23), y, LEFT);
        }
    }

    /** Breaks a legend into rows that fit. */
    public List<List<Swatch>> legendRows(List<Swatch> legend, double room) {
        List<List<Swatch>> rows = new ArrayList<>();
        for (Swatch swatch : legend) {
            if (rows.isEmpty() || legendWidth(rows.get(rows.size() - 1)) + legendWidth(List.of(swatch)) > room) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(swatch);
        }
        return rows;
    }
}
