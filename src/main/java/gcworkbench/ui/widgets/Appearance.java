package gcworkbench.ui.widgets;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;
import gcworkbench.chart.canvas.ChartTheme;
import java.util.Arrays;
import javax.swing.ToolTipManager;

/** The theme, the size of the type and the kind of time, for the whole program. */
public final class Appearance {
    private static final float[] ZOOMS = {0.8f, 0.9f, 1, 1.1f, 1.25f, 1.4f, 1.6f, 1.8f, 2, 2.5f};

    private static boolean showsUptime;

    private Appearance() {}

    /** The part of installing that needs no settings. */
    public static void prepare() {
        ChartTheme.font(false, 1);
        ChartTheme.font(true, 1);
        FlatLaf.setPreferredFontFamily(ChartTheme.FAMILY);
        FlatLaf.setPreferredSemiboldFontFamily(ChartTheme.STRONG_FAMILY);
        FlatLaf.registerCustomDefaultsSource(Appearance.class.getPackageName());
    }

    public static void install(boolean dark, float zoom) {
        FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        UIScale.setZoomFactor(Math.max(ZOOMS[0], Math.min(zoom, ZOOMS[ZOOMS.length - 1])));
        ToolTipManager.sharedInstance().setDismissDelay(20_000);
    }

    public static boolean isDark() {
        return FlatLaf.isLafDark();
    }

    public static void setDark(boolean dark) {
        FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    /** Whether times are shown as the JVM's uptime even where there is a clock. */
    public static boolean showsUptime() {
        return showsUptime;
    }

    public static void setShowsUptime(boolean uptime) {
        showsUptime = uptime;
    }

    public static float zoom() {
        return UIScale.getZoomFactor();
    }

    public static void setZoom(float zoom) {
        if (UIScale.setZoomFactor(zoom)) {
            FlatLaf.updateUI();
        }
    }

    /** To the next larger or smaller size. */
    public static void stepZoom(int direction) {
        int found = Arrays.binarySearch(ZOOMS, zoom());
        int next = found >= 0 ? found + direction : -found - 1 + Math.min(direction, 0);
        setZoom(ZOOMS[Math.max(0, Math.min(next, ZOOMS.length - 1))]);
    }

    public static ChartTheme theme() {
        return new ChartTheme(isDark(), UIScale.getUserScaleFactor());
    }
}
