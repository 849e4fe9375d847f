package gcworkbench.ui.run;

import gcworkbench.open.OpenedRecording;
import gcworkbench.read.input.JvmSummary;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;

/** Offers each JVM of a log that holds several. */
final class JvmChooser {
    private JvmChooser() {}

    /** Choosing one reads the files again. Empty unless there are several. */
    static Optional<JComponent> of(OpenedRecording opened, Consumer<ReadRequest> reopen) {
        if (!(opened instanceof OpenedRecording.Imported imported)
                || imported.file().jvms().isEmpty()) {
            return Optional.empty();
        }
        List<JvmSummary> jvms = imported.file().jvms();
        JComboBox<Integer> box = Widgets.comboBox(
                "JVM to show",
                number -> number == ReadRequest.ALL_JVMS ? "All " + jvms.size() + " JVMs" : text(jvms.get(number - 1)));
        IntStream.rangeClosed(0, jvms.size()).forEach(box::addItem);
        box.setSelectedIndex(imported.request().jvm());
        box.addActionListener(event -> {
            if (box.getSelectedIndex() != imported.request().jvm()) {
                reopen.accept(imported.request().withJvm(box.getSelectedIndex()));
            }
        });
        return Optional.of(box);
    }

    private static String text(JvmSummary jvm) {
        OffsetDateTime start = jvm.firstLine();
        return "JVM " + jvm.number() + (jvm.pid() < 0 ? "" : " · pid " + jvm.pid())
                + (start == null
                        ? ""
                        : " · " + start.toLocalDate() + " "
                                + DateTimeFormatter.ISO_LOCAL_TIME.format(start.withNano(0)))
                + (Double.isNaN(jvm.seconds()) ? "" : " · " + Unit.SECONDS.format(jvm.seconds()));
    }
}
