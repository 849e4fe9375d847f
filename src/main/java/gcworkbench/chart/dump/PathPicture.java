package gcworkbench.chart.dump;

import static gcworkbench.chart.canvas.ChartGraphics.LEFT;
import static gcworkbench.chart.canvas.ChartGraphics.RIGHT;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.model.dump.Holder;
import gcworkbench.workload.Unit;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;

/** A holder's path as boxes from the GC root downwards, with the field that leads to each beside its arrow. */
public record PathPicture(Holder holder) implements Picture {
    private static final int ROOT_HEIGHT = 46;
    private static final int BOX_HEIGHT = 30;
    private static final int ARROW_HEIGHT = 28;
    private static final int PADDING = 14;
    private static final int SIZE_WIDTH = 76;

    @Override
    public double leastHeight() {
        return ROOT_HEIGHT + (holder.path().size() - 1) * (ARROW_HEIGHT + BOX_HEIGHT);
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        ChartTheme theme = graphics.theme();
        Holder.Step root = holder.path().get(0);
        box(graphics, root, holder.root(), 0, width, ROOT_HEIGHT);
        String why = root.reference().replaceFirst("^a ", "A ");
        double left = graphics.px(PADDING);
        graphics.text(
                graphics.fit(why, theme.small(), width - 2 * left),
                theme.small(),
                ChartColor.MUTED,
                left,
                graphics.px(32),
                LEFT);
        double y = graphics.px(ROOT_HEIGHT);
        for (Holder.Step step : holder.path().subList(1, holder.path().size())) {
            arrow(graphics, step.reference(), y, width);
            box(graphics, step, step.object(), y + graphics.px(ARROW_HEIGHT), width, BOX_HEIGHT);
            y += graphics.px(ARROW_HEIGHT + BOX_HEIGHT);
        }
    }

    private static void box(
            ChartGraphics graphics, Holder.Step step, String title, double top, double width, int height) {
        ChartTheme theme = graphics.theme();
        graphics.rounded(
                step.isHolder() ? ChartColor.HELD_LABEL : ChartColor.GRID, 0, top, width, graphics.px(height), 6);
        double y = top + graphics.px(BOX_HEIGHT / 2.0);
        double room = width - graphics.px(2 * PADDING + SIZE_WIDTH);
        // The package goes first where room is short, since the class's own name says more.
        String shown =
                graphics.width(title, theme.strong()) <= room ? title : title.replaceFirst("\\b([a-z]\\w*\\.)+", "");
        graphics.text(
                graphics.fit(shown, theme.strong(), room),
                theme.strong(),
                ChartColor.TEXT,
                graphics.px(PADDING),
                y,
                LEFT);
        if (step.retainedBytes() > 0) {
            String size = Unit.BYTES.format((double) step.retainedBytes());
            ChartColor color = step.isHolder() ? ChartColor.TEXT : ChartColor.MUTED;
            graphics.text(size, theme.small(), color, width - graphics.px(PADDING), y, RIGHT);
        }
    }

    private static void arrow(ChartGraphics graphics, String reference, double top, double width) {
        ChartTheme theme = graphics.theme();
        double x = graphics.px(2 * PADDING);
        double tip = top + graphics.px(ARROW_HEIGHT - 3);
        graphics.g().setColor(theme.color(ChartColor.MUTED));
        graphics.g().setStroke(theme.line(1.2));
        graphics.g().draw(new Line2D.Double(x, top + graphics.px(3), x, tip - graphics.px(6)));
        Path2D head = new Path2D.Double();
        head.moveTo(x, tip);
        head.lineTo(x - graphics.px(4), tip - graphics.px(7));
        head.lineTo(x + graphics.px(4), tip - graphics.px(7));
        graphics.g().fill(head);
        double left = x + graphics.px(PADDING);
        String shown = graphics.fit(reference, theme.body(), width - left);
        graphics.text(shown, theme.body(), ChartColor.TEXT, left, top + graphics.px(ARROW_HEIGHT / 2.0), LEFT);
    }
}
