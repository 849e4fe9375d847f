package gcworkbench.ui;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.product.Product;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Widgets;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The version, and the libraries in the jar with their licences. */
final class AboutDialog {
    private static final List<List<String>> LIBRARIES = List.of(
            List.of("JFreeChart", "GNU LGPL 2.1, unchanged"),
            List.of("FlatLaf, picocli, Gson, JNA", "Apache 2.0"),
            List.of("Apache Batik, XML Graphics, Commons", "Apache 2.0"),
            List.of("MigLayout, ASM", "BSD"),
            List.of("FastCSV, JSVG", "MIT"),
            List.of("XZ for Java", "BSD Zero Clause"),
            List.of("Inter typeface", "SIL Open Font License"));

    private AboutDialog() {}

    static void show(JFrame parent) {
        JPanel content = Widgets.panel("insets 4, wrap 2, gap 24 5", "");
        JLabel title = Widgets.label(Product.NAME + " " + Product.version(), "title");
        title.setIcon(Widgets.picture("app").derive(48, 48));
        title.setIconTextGap(UIScale.scale(12));
        content.add(title, "span");
        content.add(
                Widgets.label(
                        "See how a JVM's garbage collector behaves. Running on Java "
                                + System.getProperty("java.version") + ".",
                        "muted"),
                "span");
        content.add(Widgets.label("BUILT WITH", "section"), "span, gaptop 12");
        for (List<String> library : LIBRARIES) {
            content.add(Widgets.label(library.get(0), ""));
            content.add(Widgets.label(library.get(1), "muted"));
        }
        content.add(
                Widgets.label("The licences are in the jar, under META-INF/licences.", "small muted"),
                "span, gaptop 8");
        Dialogs.show(parent, ActionId.ABOUT.label(), content, "Close");
    }
}
