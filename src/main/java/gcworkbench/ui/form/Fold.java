package gcworkbench.ui.form;

import gcworkbench.ui.widgets.Widgets;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A link that shows and hides what is below it. */
final class Fold extends JPanel {
    Fold(String title, JComponent body, Runnable onUnfold) {
        super(Widgets.layout("insets 0, wrap, gap 0 2", "[grow]", ""));
        setOpaque(false);
        JButton link = Widgets.styled(
                Widgets.named(new JButton(title, Widgets.icon("folded")), "Show: " + title), "link small");
        link.setIconTextGap(2);
        link.addActionListener(event -> {
            body.setVisible(!body.isVisible());
            link.setIcon(Widgets.icon(body.isVisible() ? "unfolded" : "folded"));
            onUnfold.run();
        });
        body.setVisible(false);
        add(link, "gapleft -3");
        add(body, "growx, wmin 0");
    }
}
