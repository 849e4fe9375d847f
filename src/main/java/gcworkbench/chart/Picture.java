package gcworkbench.chart;

/** Anything that can be drawn at any size: on the screen, into a PNG or into an SVG. */
public interface Picture {
    /** The background has been filled. */
    void draw(Pen pen, double width, double height);
}
