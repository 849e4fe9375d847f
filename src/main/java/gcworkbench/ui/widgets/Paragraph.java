package gcworkbench.ui.widgets;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import gcworkbench.chart.canvas.ChartGraphics;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/** A label that wraps to its width. It has no markup, and takes no room while it is empty. */
public final class Paragraph extends JLabel {
    private static final int WIDTH_BEFORE_LAYOUT = 260;

    public Paragraph(String text, String styles) {
        Widgets.styled(Widgets.plain(this), styles);
        setText(text);
    }

    private List<String> lines() {
        FontMetrics metrics = getFontMetrics(getFont());
        int room = getWidth() > 0 ? getWidth() : UIScale.scale(WIDTH_BEFORE_LAYOUT);
        return getText()
                .lines()
                .flatMap(line -> ChartGraphics.wrap(line, metrics, room).stream())
                .toList();
    }

    private int lineHeight() {
        return getFontMetrics(getFont()).getHeight() + UIScale.scale(1);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale(20), lines().size() * lineHeight());
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public Dimension getMaximumSize() {
        return new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
    }

    // The height depends on the width, which is known only after a first layout.
    @Override
    public void setBounds(int x, int y, int width, int height) {
        int before = getPreferredSize().height;
        super.setBounds(x, y, width, height);
        if (getPreferredSize().height != before) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(getForeground());
        int y = getFontMetrics(getFont()).getAscent();
        for (String line : lines()) {
            FlatUIUtils.drawString(this, g, line, 0, y);
            y += lineHeight();
        }
    }
}
