package gcworkbench.ui.export;

import gcworkbench.model.PlainText;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.ui.widgets.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Lists what an export hides, with a box to include each item. It takes no room if nothing is hidden. */
final class PrivacyBoxes {
    private static final int MOST_UNSCROLLED = 7;
    private static final int LONGEST_EXAMPLE = 200;

    private final JPanel panel = Widgets.panel("insets 0, wrap, gapy 4", "[grow, fill]");
    private final Map<PrivateItem, JCheckBox> boxes = new LinkedHashMap<>();

    PrivacyBoxes(Map<PrivateItem, List<String>> hidden, Runnable onChange) {
        JPanel list = Widgets.panel("insets 0, wrap, gapy 0", "[grow, fill]");
        hidden.forEach((item, values) -> {
            JCheckBox box = Widgets.named(Widgets.plain(new JCheckBox()), item.label());
            box.setText(shortened(item.label()));
            box.setOpaque(false);
            box.addItemListener(event -> onChange.run());
            boxes.put(item, box);
            list.add(box, "wmin 0, gaptop 3");
            if (!values.isEmpty()) {
                list.add(Widgets.label(shortened(String.join(", ", values)), "small muted"), "w 0:0:, gapleft 23");
            }
        });
        panel.add(Widgets.label("HIDDEN, UNLESS YOU INCLUDE IT", "section"), "wmin 0");
        if (boxes.size() > MOST_UNSCROLLED) {
            panel.add(Widgets.scrolling(list), "wmin 0, h 120:220:");
        } else {
            panel.add(list, "wmin 0");
        }
        panel.setVisible(!hidden.isEmpty());
    }

    private static String shortened(String text) {
        return PlainText.oneLine(text.substring(0, Math.min(text.length(), LONGEST_EXAMPLE)));
    }

    JComponent component() {
        return panel;
    }

    /** Ticks and locks the boxes of items that another choice brings with it, or frees them again. */
    void imply(List<PrivateItem> items, boolean isImplied) {
        items.stream().map(boxes::get).filter(Objects::nonNull).forEach(box -> {
            box.setSelected(isImplied);
            box.setEnabled(!isImplied);
        });
    }

    Privacy privacy() {
        return Privacy.DEFAULT.including(boxes.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList());
    }
}
