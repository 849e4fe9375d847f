package gcworkbench.ui.run.dump;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.chart.dump.PathPicture;
import gcworkbench.model.dump.Holder;
import gcworkbench.report.text.HolderText;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import javax.swing.tree.DefaultTreeModel;

/** The selected holder, upwards as its path from a GC root, and downwards as a tree of what it retains. */
final class HolderDetails {
    private static final String RETAINS = "What it retains";
    private static final int LEVELS_OPEN = 4;

    private final PictureView path = new PictureView("Path from a GC root");
    private final JTree tree = Widgets.named(
            new JTree() {
                // A new theme needs a new renderer, and the default one would take a class's name for markup.
                @Override
                public void updateUI() {
                    super.updateUI();
                    setCellRenderer(Widgets.plain(new DefaultTreeCellRenderer()));
                }
            },
            "Retained objects");
    private final JButton copy = Widgets.styled(Widgets.button("Copy", this::copy), "link");
    private final Switcher switcher = new Switcher();
    private Optional<Holder> holder = Optional.empty();

    HolderDetails() {
        tree.putClientProperty(FlatClientProperties.STYLE, "rowHeight: 24");
        tree.setRootVisible(false);
        tree.setShowsRootHandles(true);
        JPanel padded = Widgets.panel("insets 6 10 10 10", "[grow, fill]");
        padded.add(path, "wmin 0");
        JScrollPane scrolling = Widgets.scrolling(padded);
        switcher.add("Why it stays alive", scrolling);
        switcher.add(RETAINS, Widgets.borderless(tree));
        switcher.addTrailing(copy);
        copy.setToolTipText("Copy the holder and its path as text");
    }

    JComponent component() {
        return switcher.component();
    }

    void stepDown() {
        switcher.show(RETAINS);
        tree.setSelectionRow(0);
        tree.requestFocusInWindow();
    }

    private void copy() {
        holder.map(HolderText::of).ifPresent(Widgets::copy);
    }

    void show(Optional<Holder> selected) {
        holder = selected;
        copy.setEnabled(selected.isPresent());
        Optional<PathPicture> picture = selected.map(PathPicture::new);
        picture.ifPresentOrElse(
                shown -> path.show(shown, (int) shown.leastHeight()),
                () -> path.show((graphics, width, height) -> {}, 0));
        path.getAccessibleContext()
                .setAccessibleDescription(selected.map(HolderText::of).orElse(""));
        tree.setModel(new DefaultTreeModel(node("", selected.map(Holder::parts).orElse(List.of()))));
        for (int row = 0; row < LEVELS_OPEN; row++) {
            tree.expandRow(row);
        }
    }

    private static DefaultMutableTreeNode node(String text, List<Holder.Part> parts) {
        DefaultMutableTreeNode node = new DefaultMutableTreeNode(text);
        parts.forEach(part -> node.add(node(text(part), part.parts())));
        return node;
    }

    private static String text(Holder.Part part) {
        return Unit.BYTES.format((double) part.retainedBytes()) + "    "
                + (part.reference().isEmpty() ? "" : part.reference() + " → ")
                + (part.count() == 1 ? "" : Unit.number((double) part.count()) + " × ")
                + part.className().substring(part.className().lastIndexOf('.') + 1);
    }
}
