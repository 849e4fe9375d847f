package gcworkbench.ui.export;

import com.formdev.flatlaf.util.UIScale;
import gcworkbench.chart.canvas.ChartTheme;
import gcworkbench.chart.canvas.Picture;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.image.Pictures;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** Chooses a picture, its range, size and theme, shows what it will look like, and copies or saves it. */
public final class ExportDialog {
    /**
     * A picture on offer.
     *
     * @param picture given whether only the visible range is wanted, and what may be shown
     */
    public record Choice(String label, boolean hasRange, BiFunction<Boolean, Privacy, Picture> picture) {}

    /** Writes a file. */
    public interface Saver {
        void save(Path target) throws IOException;
    }

    private static final int PREVIEW_WIDTH = 720;
    private static final int PREVIEW_HEIGHT = 480;

    private final WindowContext context;
    private final String name;
    private final JComboBox<Choice> choice = Widgets.comboBox("Picture", Choice::label);
    private final Field onlyVisible = Field.toggle("Only the visible range");
    private final Field size = Field.line("Size", "px", "");
    private final Field scale = Field.line("PNG scale", "×", "");
    private final Field dark = Field.toggle("Dark theme");
    private final PictureView preview = new PictureView("Preview");
    private final JButton copy = Widgets.button("Copy", this::copyAndClose);
    private final JButton savePng = Widgets.button("Save as PNG…", () -> saveAndClose("png"));
    private final JButton saveSvg = Widgets.button("Save as SVG…", () -> saveAndClose("svg"));
    private final PrivacyBoxes boxes;
    private ImageFormat format = ImageFormat.DEFAULT;
    private int previews;

    public ExportDialog(
            WindowContext context,
            String name,
            List<Choice> choices,
            boolean isZoomed,
            Map<PrivateItem, List<String>> hidden) {
        boxes = new PrivacyBoxes(hidden, this::changed);
        this.context = context;
        this.name = name;
        choices.forEach(choice::addItem);
        onlyVisible.setText(String.valueOf(isZoomed));
        size.setText(format.width() + " × " + format.height());
        scale.setText(Quantities.decimalText(format.scale()));
    }

    public void show() {
        JPanel options = Widgets.panel("insets 0, wrap 2, gap 8 8", "[][130, grow, fill]");
        options.add(choice, "span, growx, wmin 0, wmax 230");
        for (Field field : List.of(onlyVisible, size, scale, dark)) {
            field.addTo(options);
            field.onChange(this::changed);
        }
        options.add(boxes.component(), "span, growx, w 0:0:, gaptop 8");
        choice.addActionListener(event -> changed());
        preview.setBorder(BorderFactory.createLineBorder(UIManager.getColor("Component.borderColor")));
        JPanel content = new JPanel(Widgets.layout("insets 0, gap 16", "[230!, fill][grow, fill]", "[grow]"));
        content.add(options, "top");
        content.add(preview, "growy, w 200:" + PREVIEW_WIDTH + ":, h 200:" + PREVIEW_HEIGHT + ":");
        changed();
        Dialogs.show(context.frame(), "Export image", content, "Close", copy, saveSvg, savePng);
    }

    /** The picture is made off the Swing thread, since that of a comparison may read its runs again. */
    private Supplier<Picture> picture() {
        Choice chosen = choice.getItemAt(choice.getSelectedIndex());
        boolean isZoomed = onlyVisible.isOn();
        Privacy privacy = boxes.privacy();
        return () -> chosen.picture().apply(isZoomed, privacy);
    }

    private void changed() {
        onlyVisible
                .input()
                .setEnabled(choice.getItemAt(choice.getSelectedIndex()).hasRange());
        String problem = "";
        try {
            format = ImageFormat.read(size.text(), Quantities.decimal(scale.text()), new ChartTheme(dark.isOn(), 1));
            drawPreview();
        } catch (BadValueException e) {
            problem = String.valueOf(e.getMessage());
        }
        scale.annotate(
                problem,
                "",
                "A PNG of " + Math.round(format.width() * format.scale()) + " × "
                        + Math.round(format.height() * format.scale()) + " pixels.");
        for (JButton button : List.of(copy, savePng, saveSvg)) {
            button.setEnabled(problem.isEmpty());
        }
    }

    /** Drawn at twice the size that it is shown in, and scaled down, which keeps small type legible. */
    private void drawPreview() {
        int number = ++previews;
        Supplier<Picture> picture = picture();
        double fit = 2
                * Math.min(
                        (double) UIScale.scale(PREVIEW_WIDTH) / format.width(),
                        (double) UIScale.scale(PREVIEW_HEIGHT) / format.height());
        ImageFormat small = new ImageFormat(format.width(), format.height(), Math.max(0.1, fit), format.theme());
        Background.run(
                () -> small.image(picture.get()),
                image -> {
                    if (number == previews) {
                        preview.show((graphics, width, height) -> drawFitted(graphics.g(), image, width, height), 0);
                    }
                },
                context.messages()::showError);
    }

    private static void drawFitted(Graphics2D g, BufferedImage image, double width, double height) {
        double fit = Math.min(width / image.getWidth(), height / image.getHeight());
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.translate((width - fit * image.getWidth()) / 2, (height - fit * image.getHeight()) / 2);
        g.drawImage(image, AffineTransform.getScaleInstance(fit, fit), null);
    }

    private void copyAndClose() {
        copy(context, picture(), format);
        Dialogs.close(copy);
    }

    private void saveAndClose(String extension) {
        Supplier<Picture> picture = picture();
        ImageFormat chosen = format;
        Dialogs.chooseToSave(copy, "Save the image", name, extension).ifPresent(file -> {
            save(context, file, target -> Pictures.save(picture.get(), chosen, target));
            Dialogs.close(copy);
        });
    }

    /** Off the Swing thread, with a word when it is done. */
    public static void save(WindowContext context, Path target, Saver saver) {
        context.messages().showStatus("Writing " + target.getFileName() + "…");
        Background.write(
                () -> {
                    saver.save(target);
                    return target;
                },
                saved -> context.messages().showStatus("Saved " + saved),
                context.messages()::showError);
    }

    public static void copy(WindowContext context, Supplier<Picture> picture, ImageFormat format) {
        Background.run(
                () -> {
                    Toolkit.getDefaultToolkit()
                            .getSystemClipboard()
                            .setContents(new ImageSelection(format.image(picture.get())), null);
                    return "Copied the chart, with its caption.";
                },
                context.messages()::showStatus,
                context.messages()::showError);
    }

    private record ImageSelection(Image image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.equals(DataFlavor.imageFlavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return image;
        }
    }
}
