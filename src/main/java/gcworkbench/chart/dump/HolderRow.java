package gcworkbench.chart.dump;

import static gcworkbench.chart.canvas.ChartGraphics.LEFT;
import static gcworkbench.chart.canvas.ChartGraphics.RIGHT;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.workload.Unit;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One row of the list of holders, with a bar for its share of the live heap.
 *
 * @param holder empty for the row of all others
 */
public record HolderRow(HolderTable table, Optional<Holder> holder) implements Picture {
    public static final int HEIGHT = 60;
    public static final int HEADING_HEIGHT = 22;

    private static final int MARGIN = 10;
    private static final int GROWTH_WIDTH = 96;
    private static final int SIZE_WIDTH = 80;

    public static List<HolderRow> of(HolderTable table) {
        List<HolderRow> rows = new ArrayList<>();
        table.holders().forEach(each -> rows.add(new HolderRow(table, Optional.of(each))));
        rows.add(new HolderRow(table, Optional.empty()));
        return rows;
    }

    /** The headings of the columns. */
    public static Picture heading(HolderTable table) {
        return (graphics, width, height) -> {
            double right = width - graphics.px(MARGIN);
            String last = table.earlier().isPresent() ? "Growth" : "Share";
            graphics.text(last, graphics.theme().small(), ChartColor.MUTED, right, height / 2, RIGHT);
            right -= graphics.px(GROWTH_WIDTH);
            graphics.text("Retained", graphics.theme().small(), ChartColor.MUTED, right, height / 2, RIGHT);
        };
    }

    private String name() {
        return holder.map(Holder::name).orElse("All others");
    }

    private String contents() {
        return holder.map(Holder::contents).orElse("Smaller places, and the JDK's own objects");
    }

    private long bytes() {
        return holder.map(Holder::retainedBytes).orElseGet(table::otherBytes);
    }

    private String growthOrShare() {
        return table.earlier().isPresent()
                ? HolderTable.growthText(holder.map(table::growth).orElseGet(table::otherGrowth))
                : table.shareText(bytes());
    }

    /** For screen readers and tool tips. */
    public String text() {
        return name() + ": " + contents() + ". " + Unit.BYTES.format((double) bytes()) + ", " + growthOrShare();
    }

    @Override
    public void draw(ChartGraphics graphics, double width, double height) {
        ChartTheme theme = graphics.theme();
        double left = graphics.px(MARGIN);
        double right = width - graphics.px(MARGIN + GROWTH_WIDTH);
        double y = graphics.px(15);
        Font nameFont = holder.isPresent() ? theme.strong() : theme.body();
        String name = graphics.fit(name(), nameFont, right - left - graphics.px(SIZE_WIDTH));
        graphics.text(name, nameFont, ChartColor.TEXT, left, y, LEFT);
        graphics.text(Unit.BYTES.format((double) bytes()), theme.body(), ChartColor.TEXT, right, y, RIGHT);
        boolean grows = holder.filter(table.growing()::contains).isPresent();
        graphics.text(
                growthOrShare(),
                grows ? theme.strong() : theme.body(),
                grows ? ChartColor.RED : ChartColor.MUTED,
                width - left,
                y,
                RIGHT);
        String contents = graphics.fit(contents(), theme.small(), width - 2 * left);
        graphics.text(contents, theme.small(), ChartColor.MUTED, left, graphics.px(32), LEFT);
        double bar = Math.max(graphics.px(3), (right - left) * table.summary().shareOf(bytes()));
        graphics.rounded(ChartColor.TRACK, left, graphics.px(45), right - left, graphics.px(5), 2.5);
        graphics.rounded(
                holder.isPresent() ? ChartColor.OLD : ChartColor.COMMITTED,
                left,
                graphics.px(45),
                bar,
                graphics.px(5),
                2.5);
    }
}
