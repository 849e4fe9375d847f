package gcworkbench.chart.dump;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;
import java.util.Optional;

/** The holders beside the path of one of them, for an export. */
public record HoldersPicture(HolderTable table, Optional<Holder> chosen) implements Picture {
    private static final int MARGIN = 14;
    private static final int TOP = 30;
    private static final double LIST_SHARE = 0.54;

    @Override
    public double leastHeight() {
        double path =
                chosen.map(holder -> new PathPicture(holder).leastHeight()).orElse(0.0);
        return TOP + MARGIN + Math.max(path, HolderRow.of(table).size() * HolderRow.HEIGHT);
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        double left = graphics.px(MARGIN);
        double listWidth = width * LIST_SHARE - left;
        title(graphics, "Holders", left + graphics.px(10));
        drawAt(graphics, HolderRow.heading(table), left, 0, listWidth, graphics.px(TOP));
        double y = graphics.px(TOP);
        for (HolderRow row : HolderRow.of(table)) {
            if (chosen.isPresent() && row.holder().equals(chosen)) {
                graphics.rounded(ChartColor.PHASE, left, y, listWidth, graphics.px(HolderRow.HEIGHT - 2), 6);
            }
            drawAt(graphics, row, left, y, listWidth, graphics.px(HolderRow.HEIGHT));
            y += graphics.px(HolderRow.HEIGHT);
        }
        double pathLeft = listWidth + 3 * left;
        chosen.ifPresent(holder -> {
            title(graphics, "Why it stays alive", pathLeft);
            drawAt(graphics, new PathPicture(holder), pathLeft, graphics.px(TOP), width - pathLeft - 2 * left, height);
        });
    }

    private static void title(ChartGraphics graphics, String text, double x) {
        graphics.text(text, graphics.theme().strong(), ChartColor.TEXT, x, graphics.px(TOP / 2.0), ChartGraphics.LEFT);
    }

    private static void drawAt(ChartGraphics graphics, Picture part, double x, double y, double width, double height) {
        graphics.g().translate(x, y);
        part.draw(graphics, width, height);
        graphics.g().translate(-x, -y);
    }
}
