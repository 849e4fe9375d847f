package gcworkbench.ui.widgets;

import static java.util.Objects.requireNonNullElse;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import gcworkbench.workload.Param;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** One labelled input, which holds its value as text, with a line below it for what was understood or is wrong. */
public final class Field {
    private final JLabel caption;
    private final JComponent input;
    private final JComponent shown;
    private final Supplier<String> getter;
    private final Consumer<String> setter;
    private final Paragraph note = new Paragraph("", "small muted");
    private Runnable onChange = () -> {};

    private Field(String label, JComponent input, JComponent shown, Supplier<String> getter, Consumer<String> setter) {
        caption = Widgets.label(label, "");
        this.input = Widgets.named(input, label);
        this.shown = shown;
        this.getter = getter;
        this.setter = setter;
        note.setName(label + " note");
        note.setVisible(false);
    }

    public static Field of(Param<?> param) {
        Field field = param.isToggle()
                ? toggle(param.label())
                : param.choices().isEmpty()
                        ? line(param.label(), param.unit(), "")
                        : choice(param.label(), UnaryOperator.identity());
        field.setChoices(param.choices());
        return field.help(param.help());
    }

    public static Field line(String label, String unit, String placeholder) {
        JTextField text = new JTextField();
        text.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        if (!unit.isEmpty()) {
            JLabel unitLabel = Widgets.label(unit, "");
            unitLabel.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(7)));
            text.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, unitLabel);
        }
        return ofText(label, text, text);
    }

    public static Field lines(String label, int rows) {
        JTextArea area = Widgets.leftByTab(Widgets.styled(new JTextArea(rows, 1), "small"));
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        JScrollPane pane = new JScrollPane(area);
        pane.putClientProperty(FlatClientProperties.STYLE, "arc: 8");
        return ofText(label, area, pane);
    }

    private static Field ofText(String label, JTextComponent text, JComponent shown) {
        Field field = new Field(label, text, shown, text::getText, value -> {
            text.setText(value);
            text.setCaretPosition(0);
        });
        Widgets.onEdit(text, () -> field.onChange.run());
        return field;
    }

    public static Field toggle(String label) {
        JCheckBox box = Widgets.plain(new JCheckBox());
        box.setText(label);
        box.setOpaque(false);
        Field field = new Field(
                label,
                box,
                box,
                () -> String.valueOf(box.isSelected()),
                text -> box.setSelected(Boolean.parseBoolean(text)));
        box.addItemListener(event -> field.onChange.run());
        return field;
    }

    /** A value that is not among the choices is still shown, so that the reason for refusing it can be. */
    public static Field choice(String label, UnaryOperator<String> words) {
        JComboBox<String> box = Widgets.comboBox(label, words);
        Field field = new Field(
                label,
                box,
                box,
                () -> Objects.toString(box.getSelectedItem(), ""),
                text -> box.getModel().setSelectedItem(text));
        box.addActionListener(event -> field.onChange.run());
        return field;
    }

    @SuppressWarnings("unchecked") // Only choice() makes a combo box.
    public void setChoices(List<String> choices) {
        if (input instanceof JComboBox<?> box) {
            DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>(choices.toArray(String[]::new));
            model.setSelectedItem(text());
            ((JComboBox<String>) box).setModel(model);
        }
    }

    public Field help(String text) {
        input.setToolTipText(text);
        input.getAccessibleContext().setAccessibleDescription(text);
        return this;
    }

    /** Into a panel of two columns that wraps after the second. */
    public void addTo(JPanel panel) {
        caption.setLabelFor(input);
        if (input instanceof JCheckBox) {
            panel.add(shown, "span, wmin 0");
        } else if (input instanceof JTextArea) {
            panel.add(caption, "span");
            panel.add(shown, "span, growx, wmin 0, hmin pref");
        } else {
            panel.add(caption);
            panel.add(shown, "growx, wmin 0");
        }
        panel.add(note, "span, growx, gaptop 0, pad -3 0 -3 0");
    }

    public void setVisible(boolean visible) {
        caption.setVisible(visible);
        shown.setVisible(visible);
        note.setVisible(visible && !note.getText().isEmpty());
    }

    /** Scrolls the form to it, and to its note. */
    public void reveal() {
        ((JComponent) shown.getParent())
                .scrollRectToVisible(note.isVisible() ? shown.getBounds().union(note.getBounds()) : shown.getBounds());
    }

    public JComponent input() {
        return input;
    }

    public String text() {
        return getter.get();
    }

    /** For a toggle. */
    public boolean isOn() {
        return Boolean.parseBoolean(text());
    }

    public void setText(String text) {
        if (!text.equals(text())) {
            setter.accept(text);
        }
    }

    /** Text that is pasted or dropped goes to the taker first, and into the field only if that declines it. */
    public void offerPastedText(Predicate<String> taker) {
        if (input instanceof JTextComponent text && text.getDocument() instanceof AbstractDocument document) {
            document.setDocumentFilter(new DocumentFilter() {
                @Override
                public void replace(
                        FilterBypass bypass, int offset, int length, @Nullable String added, AttributeSet style)
                        throws BadLocationException {
                    if (added == null || !taker.test(added)) {
                        bypass.replace(offset, length, added, style);
                    }
                }
            });
        }
    }

    public void onChange(Runnable action) {
        onChange = action;
    }

    /** The first of the three that is not empty is shown. */
    public void annotate(String problem, String remark, String understood) {
        String outline = !problem.isEmpty()
                ? FlatClientProperties.OUTLINE_ERROR
                : !remark.isEmpty() ? FlatClientProperties.OUTLINE_WARNING : null;
        shown.putClientProperty(FlatClientProperties.OUTLINE, outline);
        Widgets.styled(note, "small " + requireNonNullElse(outline, "muted"));
        note.setText(!problem.isEmpty() ? problem : !remark.isEmpty() ? remark : understood);
        note.setVisible(!note.getText().isEmpty());
    }
}
