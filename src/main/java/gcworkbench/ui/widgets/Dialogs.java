package gcworkbench.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.product.Product;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Rectangle;
import java.awt.Window;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import javax.swing.filechooser.FileNameExtensionFilter;

/** The small modal dialogs: files, questions, and a frame for the larger ones. */
public final class Dialogs {
    private static final AtomicReference<File> LAST_FOLDER = new AtomicReference<>(new File("").getAbsoluteFile());

    private Dialogs() {}

    /** The mode is one of {@link JFileChooser}'s. */
    public static List<Path> chooseToOpen(Component parent, String title, int mode, boolean several) {
        JFileChooser chooser = new JFileChooser(LAST_FOLDER.get());
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(mode);
        chooser.setMultiSelectionEnabled(several);
        if (chooser.showOpenDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return List.of();
        }
        LAST_FOLDER.set(chooser.getCurrentDirectory());
        return (several ? Arrays.stream(chooser.getSelectedFiles()) : Stream.of(chooser.getSelectedFile()))
                .map(File::toPath)
                .toList();
    }

    /** A name without one of the extensions gets that of the chosen type. */
    public static Optional<Path> chooseToSave(Component parent, String title, String suggestion, String... extensions) {
        JFileChooser chooser = new JFileChooser(LAST_FOLDER.get()) {
            @Override
            public void approveSelection() {
                File file = getSelectedFile();
                if (Arrays.stream(extensions)
                        .noneMatch(
                                known -> file.getName().toLowerCase(Locale.ROOT).endsWith("." + known))) {
                    setSelectedFile(
                            new File(file + "." + ((FileNameExtensionFilter) getFileFilter()).getExtensions()[0]));
                }
                if (!getSelectedFile().exists()
                        || confirm(this, getSelectedFile().getName() + " exists already.", "Replace")) {
                    super.approveSelection();
                }
            }
        };
        chooser.setDialogTitle(title);
        chooser.setAcceptAllFileFilterUsed(false);
        Arrays.stream(extensions)
                .forEach(extension ->
                        chooser.addChoosableFileFilter(new FileNameExtensionFilter("." + extension, extension)));
        chooser.setSelectedFile(
                new File(suggestion.replaceAll("[^\\p{L}\\d]+", "-").toLowerCase(Locale.ROOT)
                        + (extensions.length == 1 ? "." + extensions[0] : "")));
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        LAST_FOLDER.set(chooser.getCurrentDirectory());
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    public static boolean confirm(Component parent, String question, String verb) {
        JPanel content = Widgets.panel("insets 0", "[360, fill]");
        content.add(new Paragraph(question, ""));
        return ask(parent, Product.NAME, content, verb);
    }

    /** Shows the content above Cancel and the verb, and returns whether the verb was chosen. */
    public static boolean ask(Component parent, String title, JComponent content, String verb) {
        AtomicBoolean chosen = new AtomicBoolean();
        JButton accept = new JButton(verb);
        accept.addActionListener(event -> {
            chosen.set(true);
            close(accept);
        });
        show(parent, title, content, "Cancel", Widgets.named(accept, verb));
        return chosen.get();
    }

    /** Blocks until it is closed. Enter presses the last button, and Escape dismisses it. */
    public static void show(Component parent, String title, JComponent content, String dismissal, JButton... buttons) {
        Window owner = parent instanceof Window window ? window : SwingUtilities.getWindowAncestor(parent);
        JDialog dialog = new JDialog(owner, title, Dialog.ModalityType.APPLICATION_MODAL);
        JPanel panel = new JPanel(Widgets.layout("insets 16, fill", "[fill]", "[fill, grow]16[]"));
        panel.add(content, "wrap");
        JButton dismiss = Widgets.button(dismissal, dialog::dispose);
        JPanel row = Widgets.panel("insets 0, align right", "");
        row.add(dismiss);
        Arrays.stream(buttons).forEach(row::add);
        panel.add(row);
        dialog.setContentPane(panel);
        dialog.getRootPane()
                .setDefaultButton(
                        buttons.length == 0 ? dismiss : Widgets.styled(buttons[buttons.length - 1], "primary"));
        Widgets.onKey(dialog.getRootPane(), JComponent.WHEN_IN_FOCUSED_WINDOW, "ESCAPE", dialog::dispose);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        // Twice, since wrapped text knows its height only once it has a width.
        dialog.pack();
        invalidateAll(panel);
        dialog.pack();
        Rectangle screen = dialog.getGraphicsConfiguration().getBounds();
        dialog.setSize(
                Math.min(dialog.getWidth(), screen.width),
                Math.min(dialog.getHeight(), screen.height - UIScale.scale(30)));
        dialog.setLocationRelativeTo(owner);
        // Enter presses the button that has the focus, which would be the first.
        if (dismiss.equals(dialog.getFocusTraversalPolicy().getFirstComponent(dialog))) {
            dialog.getRootPane().getDefaultButton().requestFocusInWindow();
        }
        dialog.setVisible(true);
    }

    private static void invalidateAll(Container container) {
        container.invalidate();
        Arrays.stream(container.getComponents())
                .filter(Container.class::isInstance)
                .forEach(child -> invalidateAll((Container) child));
    }

    /** Closes the dialog that holds the component. */
    public static void close(Component inside) {
        SwingUtilities.getWindowAncestor(inside).dispose();
    }
}
