package gcworkbench.ui.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ScrollPaneConstants;
import javax.swing.Scrollable;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/** Makes the plain parts of the window. Styles are named in FlatLaf.properties beside this class. */
public final class Widgets {
    private static final String NO_HTML = "html.disable";

    private Widgets() {}

    public static <C extends JComponent> C styled(C component, String styles) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, styles);
        return component;
    }

    /** The name serves screen readers and tests alike. */
    public static <C extends JComponent> C named(C component, String name) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    /** For tab titles and tool tips, which would take text that starts with an HTML tag as markup. */
    public static String literal(String text) {
        return text.startsWith("<") ? " " + text : text;
    }

    /** Whatever text it is given, now or later, is shown as it is. */
    public static <C extends JComponent> C plain(C component) {
        component.putClientProperty(NO_HTML, true);
        return component;
    }

    public static JLabel label(String text, String styles) {
        JLabel label = styled(plain(new JLabel()), styles);
        label.setText(text);
        return label;
    }

    public static JButton button(String text, Runnable action) {
        JButton button = named(plain(new JButton()), text);
        button.setText(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** In the colour of its component's text. */
    public static Icon icon(String name) {
        return picture(name)
                .setColorFilter(new FlatSVGIcon.ColorFilter((component, color) -> component instanceof JButton
                        ? component.getForeground()
                        : UIManager.getColor("TabbedPane.foreground")));
    }

    /** In its own colours. */
    public static FlatSVGIcon picture(String name) {
        return new FlatSVGIcon("icons/" + name + ".svg", Widgets.class.getClassLoader());
    }

    /** A see-through panel with MigLayout's constraints for the whole and the columns. Hidden parts take no room. */
    public static JPanel panel(String layout, String columns) {
        JPanel panel = new JPanel(layout(layout, columns, ""));
        panel.setOpaque(false);
        return panel;
    }

    public static MigLayout layout(String layout, String columns, String rows) {
        return new MigLayout("hidemode 3, novisualpadding, " + layout, columns, rows);
    }

    /** Scrolls up and down only: the content takes the viewport's width, and at least its height. */
    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = borderless(new ScrollingColumn(content));
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        pane.getVerticalScrollBar().setOpaque(false);
        return pane;
    }

    public static JScrollPane borderless(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    /** Text that can be selected and copied, but not changed. */
    public static JTextArea readOnly(String name, boolean wraps) {
        JTextArea area = named(
                styled(
                        new JTextArea() {
                            // Otherwise new text scrolls its caret into view, and the form with it. A new theme brings
                            // a new caret.
                            @Override
                            public void updateUI() {
                                super.updateUI();
                                ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
                            }
                        },
                        "code"),
                name);
        area.setEditable(false);
        area.setLineWrap(wraps);
        area.setWrapStyleWord(true);
        area.setOpaque(false);
        return leftByTab(area);
    }

    public static JTextArea leftByTab(JTextArea area) {
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return area;
    }

    public static void onEdit(JTextComponent field, Runnable action) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** The condition is one of {@link JComponent}'s, such as WHEN_FOCUSED. */
    public static void onKey(JComponent component, int condition, String keyStroke, Runnable action) {
        component.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(keyStroke), condition);
    }

    public static <T> JComboBox<T> comboBox(String name, Function<T, String> text) {
        JComboBox<T> box = named(new JComboBox<>(), name);
        DefaultListCellRenderer cell = plain(new DefaultListCellRenderer());
        box.setRenderer((list, value, index, selected, focused) -> cell.getListCellRendererComponent(
                list, value == null ? " " : text.apply(value), index, selected, focused));
        // Swing would match a typed letter against the values, not against the words that are shown.
        box.setKeySelectionManager((letter, model) -> IntStream.rangeClosed(1, box.getItemCount())
                .map(step -> (box.getSelectedIndex() + step) % box.getItemCount())
                .filter(index -> text.apply(box.getItemAt(index)).regionMatches(true, 0, String.valueOf(letter), 0, 1))
                .findFirst()
                .orElse(-1));
        return box;
    }

    public static void copy(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    }

    private static final class ScrollingColumn extends JPanel implements Scrollable {
        ScrollingColumn(JComponent content) {
            super(new BorderLayout());
            setOpaque(false);
            add(content);
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return UIScale.scale(20);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return getParent().getHeight() > getPreferredSize().height;
        }
    }
}
