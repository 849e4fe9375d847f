package gcworkbench.chart.canvas;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Stroke;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How a chart is drawn: its theme, and a zoom that scales all type and lines. */
public record ChartTheme(boolean dark, float zoom) {
    public static final ChartTheme EXPORT = new ChartTheme(false, 1);
    public static final String FAMILY = FlatInterFont.FAMILY;
    public static final String STRONG_FAMILY = FlatInterFont.FAMILY_SEMIBOLD;

    /** Each is a dash, the gap, and a second dash. */
    private static final double[][] DASHES = {{6, 2, 6}, {2, 2, 2}, {9, 3, 2}};

    private static final Map<String, Font> FACES = new ConcurrentHashMap<>();
    private static final Map<Float, Font> REGULAR = new ConcurrentHashMap<>();
    private static final Map<Float, Font> STRONG = new ConcurrentHashMap<>();

    /** Inter, which the jar carries so that exports look the same everywhere, with the system's fonts behind it. */
    public static Font font(boolean strong, float size) {
        return (strong ? STRONG : REGULAR)
                .computeIfAbsent(size, any -> face(strong).deriveFont(size));
    }

    private static Font face(boolean strong) {
        return FACES.computeIfAbsent(strong ? STRONG_FAMILY : FAMILY, family -> {
            FlatInterFont.installStyle(strong ? FlatInterFont.STYLE_SEMIBOLD : FlatInterFont.STYLE_REGULAR);
            return FontUtils.getCompositeFont(family, Font.PLAIN, 13);
        });
    }

    public Color color(ChartColor color) {
        return color.in(dark);
    }

    public Color faded(ChartColor color, float opacity) {
        Color solid = color(color);
        return new Color(solid.getRed(), solid.getGreen(), solid.getBlue(), Math.round(255 * opacity));
    }

    /** Part of the way to the background, yet opaque, which is far quicker to fill with. */
    public Color paled(ChartColor color) {
        return ColorFunctions.mix(color(color), color(ChartColor.BACKGROUND), 0.6f);
    }

    /** A length that is this many pixels at the normal zoom. */
    public float px(double pixels) {
        return (float) (pixels * zoom);
    }

    public Font small() {
        return font(false, px(11.5));
    }

    public Font body() {
        return font(false, px(12.5));
    }

    public Font strong() {
        return font(true, px(12.5));
    }

    public Stroke line(double width) {
        return new BasicStroke(px(width), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
    }

    /** Solid for 0. Higher numbers give other dashes, for when the colours have run out. */
    public Stroke curve(int dashing) {
        if (dashing == 0) {
            return line(2);
        }
        double[] pattern = DASHES[(dashing - 1) % DASHES.length];
        float[] dashes = {px(pattern[0]), px(pattern[1]), px(pattern[2]), px(pattern[1])};
        return new BasicStroke(px(2), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0);
    }

    public Stroke dashed() {
        return new BasicStroke(px(1), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {px(3), px(3)}, 0);
    }
}
