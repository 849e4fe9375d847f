package gcworkbench.ui;

import gcworkbench.ui.widgets.Widgets;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;

/** The line at the foot of the window: the page's facts, or for a while a message. */
final class StatusBar extends JPanel {
    private static final int MESSAGE_MILLIS = 8000;

    private final JLabel label = Widgets.label(" ", "small muted");
    private final Timer expiry = new Timer(MESSAGE_MILLIS, event -> showFacts());
    private String facts = "";

    StatusBar() {
        super(Widgets.layout("insets 4 16 4 16", "[grow]", ""));
        Widgets.styled(this, "sidebar");
        label.setName("Footer");
        add(label, "wmin 0, growx");
        expiry.setRepeats(false);
    }

    void setFacts(String text) {
        facts = text;
        if (!expiry.isRunning()) {
            showFacts();
        }
    }

    private void showFacts() {
        Widgets.styled(label, "small muted").setText(facts + " ");
    }

    void showStatus(String message) {
        Widgets.styled(label, "small").setText(message);
        expiry.restart();
    }

    /** Ends a message early. */
    void forget() {
        expiry.stop();
        showFacts();
    }

    @Override
    public boolean isValidateRoot() {
        return true;
    }
}
