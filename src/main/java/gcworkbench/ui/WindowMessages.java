package gcworkbench.ui;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.ui.page.Messages;
import gcworkbench.ui.widgets.Banner;
import gcworkbench.ui.widgets.Widgets;
import javax.swing.JButton;
import javax.swing.JComponent;

/** Shows errors in a banner above the tabs, and other messages in the status bar. */
public final class WindowMessages implements Messages {
    private final Banner notice = new Banner("Notice");
    private final StatusBar statusBar = new StatusBar();

    WindowMessages() {
        JButton dismiss = Widgets.named(new JButton(Widgets.icon("close")), "Dismiss");
        dismiss.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        dismiss.addActionListener(event -> dismissError());
        notice.addTrailing(dismiss);
        dismissError();
    }

    JComponent errorBanner() {
        return notice;
    }

    StatusBar statusBar() {
        return statusBar;
    }

    void dismissError() {
        notice.setVisible(false);
    }

    @Override
    public void showStatus(String message) {
        statusBar.showStatus(message);
    }

    @Override
    public void showError(String message) {
        statusBar.forget();
        notice.show(Banner.Tone.TROUBLE, message, "");
        notice.setVisible(true);
    }
}
