package gcworkbench.chart.canvas;

/** Anything that can be drawn at any size: on the screen, into a PNG or into an SVG. */
public interface Picture {
    /** The background has been filled. */
    void draw(ChartGraphics graphics, double width, double height);

    /** In pixels at the normal zoom. An export that is lower is drawn at this height, and scaled down. */
    default double leastHeight() {
        return 240;
    }
}
