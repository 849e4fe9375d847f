package gcworkbench.chart.dump;

import gcworkbench.chart.canvas.ChartColor;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapDumps;
import java.awt.Font;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.function.DoubleUnaryOperator;

/** Shows on a chart of the heap where each dump was taken. */
public final class DumpMarks {
    private DumpMarks() {}

    /** A label lies left of its line, and is left out where the line before it is too near. */
    public static void draw(ChartGraphics graphics, HeapDumps dumps, Rectangle2D area, DoubleUnaryOperator xOfTime) {
        Font font = graphics.theme().small();
        double taken = 0;
        for (HeapDump dump : dumps.all().stream().filter(HeapDump::wasTaken).toList()) {
            double x = Math.min(xOfTime.applyAsDouble(dump.time()), area.getMaxX());
            graphics.g().setColor(graphics.theme().color(ChartColor.TEXT));
            graphics.g().setStroke(graphics.theme().dashed());
            graphics.g().draw(new Line2D.Double(x, area.getY(), x, area.getMaxY()));
            double width = graphics.width(dump.title(), font) + graphics.px(8);
            double left = x - width - graphics.px(2);
            if (left > taken) {
                graphics.rounded(ChartColor.BACKGROUND, left, area.getY(), width, graphics.px(15), 3);
                double y = area.getY() + graphics.px(7.5);
                graphics.text(dump.title(), font, ChartColor.TEXT, left + width / 2, y, ChartGraphics.CENTRE);
            }
            taken = x;
        }
    }
}
