package gcworkbench.ui.widgets;

import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One line, or a few, on what is happening or what went wrong, with room for buttons. */
public final class Banner extends JPanel {
    /** How much it should catch the eye. */
    public enum Tone {
        CALM,
        ATTENTION,
        TROUBLE
    }

    private final Paragraph text;
    private final Paragraph detail = new Paragraph("", "code");

    public Banner(String name) {
        super(Widgets.layout("insets 4 12 4 6", "[grow, fill][]", "[26::]0[]"));
        text = new Paragraph("", "");
        text.setName(name);
        add(text, "cell 0 0, wmin 0");
        add(detail, "cell 0 1, wmin 0, gapbottom 4");
        show(Tone.CALM, "", "");
    }

    public void addTrailing(JComponent component) {
        add(component, "cell " + (getComponentCount() - 1) + " 0");
    }

    /** The detail is someone else's words, and is set apart. */
    public void show(Tone tone, String sentence, String quoted) {
        Widgets.styled(this, tone.name().toLowerCase(Locale.ROOT));
        text.setText(sentence);
        // A compiler's caret must stay under what it points at.
        detail.setText(quoted.replaceAll("(?m)^ |\\G ", "\u00a0"));
        detail.setVisible(!quoted.isEmpty());
    }
}
