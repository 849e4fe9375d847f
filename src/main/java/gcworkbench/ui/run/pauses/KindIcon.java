package gcworkbench.ui.run.pauses;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.timeline.pane.PausesPane;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.ui.widgets.Appearance;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;

/** A dot in the colour that events of a kind have on the charts. */
record KindIcon(GcEvent.Kind kind) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics g, int x, int y) {
        Graphics2D copy = (Graphics2D) g.create();
        ChartGraphics.over(copy, Appearance.theme())
                .rounded(PausesPane.colorOf(kind), x, y, getIconWidth(), getIconHeight(), 2);
        copy.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(9);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
