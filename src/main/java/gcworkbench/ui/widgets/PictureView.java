package gcworkbench.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.chart.canvas.ChartGraphics;
import gcworkbench.chart.canvas.Picture;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;

/** Shows a picture, at whatever size it is given. */
public final class PictureView extends JComponent implements Accessible {
    private Picture picture = (graphics, width, height) -> {};
    private int preferredHeight;

    public PictureView(String name) {
        Widgets.named(this, name);
        setOpaque(true);
    }

    /** The height is in pixels at the normal zoom. */
    public void show(Picture shown, int height) {
        picture = shown;
        if (height != preferredHeight) {
            preferredHeight = height;
            revalidate();
        }
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(100, preferredHeight));
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    protected void paintComponent(Graphics g) {
        Graphics2D copy = (Graphics2D) g.create();
        picture.draw(ChartGraphics.begin(copy, Appearance.theme(), getWidth(), getHeight()), getWidth(), getHeight());
        copy.dispose();
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {};
        }
        return accessibleContext;
    }
}
