package gcworkbench.ui.watch;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.jvm.watch.remote.JmxAddress;
import gcworkbench.jvm.watch.remote.JmxLogin;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.units.BadValueException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** Asks for a remote JVM's address and login. It stays open until it has connected, and says in place why it could not. */
final class WatchDialog {
    private static final String HINT = "The JVM must be started with -Dcom.sun.management.jmxremote.port. JMX gives its"
            + " memory pools and its collectors' totals once a second. Exact pauses need a local watch, a GC log or a JFR file.";

    private final WindowContext context;
    private final Consumer<LiveJvm> onConnected;
    private final JPanel content = Widgets.panel("insets 0, wrap 2, gap 10 8", "[][380, grow, fill]");
    private final JTextField address = new JTextField();
    private final JTextField user = new JTextField();
    private final JPasswordField password = new JPasswordField();
    private final JTextField certificate = new JTextField();
    private final Paragraph status = Widgets.named(new Paragraph(HINT, "muted"), "Connection status");
    private final JButton watch = Widgets.button("Watch", this::connect);
    private Optional<JmxAddress> given = Optional.empty();

    WatchDialog(WindowContext context, Consumer<LiveJvm> onConnected) {
        this.context = context;
        this.onConnected = onConnected;
        addRow("Address", address, "HOST:PORT, or a JMX URL", "");
        addRow("User", user, "If the JVM asks for one", "");
        addRow("Password", password, "Never stored", "");
        addRow("TLS certificate", certificate, "If the JDK does not trust it", "split 2, growx");
        content.add(Widgets.button("Choose…", this::chooseCertificate), "growx 0");
        content.add(status, "span, growx, wmin 0, w 0, hmin 56, top");
    }

    private void addRow(String name, JComponent field, String placeholder, String constraints) {
        JLabel label = Widgets.label(name, "");
        label.setLabelFor(field);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        content.add(label);
        content.add(Widgets.named(field, name), constraints);
    }

    private void chooseCertificate() {
        Dialogs.chooseToOpen(content, "Choose the JVM's certificate", JFileChooser.FILES_ONLY, false)
                .forEach(file -> certificate.setText(file.toString()));
    }

    /** Blocks until it is closed. */
    void show() {
        Dialogs.show(context.frame(), "Watch a remote JVM", content, "Cancel", watch);
    }

    /** For a JVM that was named on the command line, and could not be connected to as it was given. */
    void show(WatchTarget.Remote target, String why) {
        given = Optional.of(target.address());
        address.setText(target.label());
        user.setText(target.login().user());
        certificate.setText(target.login().certificate().map(Path::toString).orElse(""));
        tell(why, "error");
        SwingUtilities.invokeLater((user.getText().isEmpty() ? user : password)::requestFocusInWindow);
        show();
    }

    private void connect() {
        WatchTarget target;
        try {
            target = target();
        } catch (BadValueException | InvalidPathException e) {
            tell(String.valueOf(e.getMessage()), "error");
            return;
        }
        watch.setEnabled(false);
        tell("Connecting…", "muted");
        Background.run(() -> context.workbench().watch(target), this::connected, failure -> {
            watch.setEnabled(true);
            tell(failure, "error");
        });
    }

    private WatchTarget target() {
        String text = address.getText().strip();
        if (text.matches("\\d*")) {
            throw new BadValueException("Give the address as HOST:PORT, or as a JMX URL.");
        }
        Optional<Path> file = Optional.of(certificate.getText().strip())
                .filter(name -> !name.isEmpty())
                .map(Path::of);
        return new WatchTarget.Remote(
                given.filter(known -> known.label().equals(text)).orElseGet(() -> JmxAddress.parse(text)),
                new JmxLogin(user.getText().strip(), new String(password.getPassword()), file));
    }

    private void connected(LiveJvm jvm) {
        if (content.isShowing()) {
            Dialogs.close(content);
            onConnected.accept(jvm);
        } else {
            jvm.stop();
        }
    }

    private void tell(String sentence, String style) {
        Widgets.styled(status, style).setText(sentence);
    }
}
