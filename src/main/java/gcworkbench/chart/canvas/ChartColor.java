package gcworkbench.chart.canvas;

import java.awt.Color;
import java.util.List;

/** The one palette, after Okabe and Ito, whose colours stay apart for colour-blind eyes. A space has its colour in every view. */
public enum ChartColor {
    BACKGROUND(0xFFFFFF, 0x1E2024),
    TEXT(0x1F2329, 0xE4E6EA),
    MUTED(0x667080, 0x9CA4B1),
    GRID(0xECEEF1, 0x2E3239),
    BORDER(0xCDD2DA, 0x484E58),
    TRACK(0xE8EAEE, 0x33373F),
    HELD(0xFFF6E3, 0x35301F),
    HELD_LABEL(0xFFEBBD, 0x584820),
    PHASE(0xDBEAFA, 0x243E5C),
    EDEN(0x56B4E9, 0x6CC0EE),
    SURVIVOR(0xE69F00, 0xEDAE22),
    OLD(0x31629B, 0x3F72B3),
    HUMONGOUS(0xCC79A7, 0xD68AB5),
    COMMITTED(0x959DAB, 0x8C95A3),
    FREE_REGION(0xE1E4E9, 0x393E47),
    CONCURRENT(0xA9B0BC, 0x6F7784),
    SAFEPOINT(0x3D4451, 0xD8DCE3),
    OWN_CODE(0xA3D0F0, 0x2C587F),
    JDK_CODE(0xD9DDE4, 0x3F454F),
    ALLOCATED_CLASS(0xF4CF7F, 0x77581A),
    MATCH(0xE6A3CB, 0x94416F),
    GREEN(0x009E73, 0x14A57E),
    LIGHT_GREEN(0x86D4B9, 0x93DCC3),
    RED(0xD55E00, 0xF07A28),
    BROWN(0x7A4B1E, 0xE3CD8C),
    NATIVE(0xA8762E, 0xBF8B3F),
    LIGHT_NATIVE(0xE3CB94, 0xE6D3A6),
    VIOLET(0x5E4A9E, 0x7A64C4),
    MID_VIOLET(0xA391D6, 0xA897DE),
    LIGHT_VIOLET(0xD4CBEE, 0xD6CDF2);

    private static final List<ChartColor> SERIES = List.of(OLD, SURVIVOR, GREEN, RED, EDEN, HUMONGOUS, VIOLET, BROWN);

    private final Color light;
    private final Color dark;

    ChartColor(int light, int dark) {
        this.light = new Color(light);
        this.dark = new Color(dark);
    }

    /** For series that have no colour of their own. */
    public static ChartColor series(int index) {
        return SERIES.get(index % SERIES.size());
    }

    /** How many times the colours have been used up before this series. */
    public static int round(int index) {
        return index / SERIES.size();
    }

    public Color in(boolean darkTheme) {
        return darkTheme ? dark : light;
    }
}
