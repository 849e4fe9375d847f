package gcworkbench.ui.run.controls;

import static java.util.Objects.requireNonNull;

import gcworkbench.jvm.WorkloadControls;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.ui.widgets.Field;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Param;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The parameters that can be changed while the workload runs. A value takes effect on Enter, or on leaving its field. */
final class LiveFields extends JPanel {
    private final List<Field> fields = new ArrayList<>();
    private final Runnable onLosingFocus;

    LiveFields(RunSpec spec, WorkloadControls controls, Runnable onLosingFocus) {
        super(Widgets.layout(
                "insets 0, wrap 3, gap 20 2", "[grow, fill, sg][grow, fill, sg][grow, fill, sg]", "[top]"));
        for (Param<?> param : Catalogue.params(spec.scenario())) {
            if (param.isLive()) {
                add(cell(spec, controls, param), "wmin 0");
            }
        }
        this.onLosingFocus = onLosingFocus;
        Widgets.onKey(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, "ESCAPE", this::toggle);
        setVisible(false);
    }

    private JPanel cell(RunSpec spec, WorkloadControls controls, Param<?> param) {
        Field field = Field.of(param);
        field.input().setName("Live " + param.label());
        AtomicReference<String> applied = new AtomicReference<>(spec.values().getOrDefault(param.name(), ""));
        field.setText(requireNonNull(applied.get()));
        Runnable apply = () -> {
            try {
                if (!field.text().equals(applied.get())) {
                    controls.set(param, field.text());
                    applied.set(field.text());
                }
                field.annotate("", "", "");
            } catch (BadValueException e) {
                field.annotate(String.valueOf(e.getMessage()), "", "");
            }
        };
        if (field.input() instanceof JTextField text) {
            text.addActionListener(event -> apply.run());
            text.addFocusListener(new FocusAdapter() {
                @Override
                public void focusLost(FocusEvent event) {
                    apply.run();
                }
            });
        } else {
            field.onChange(apply);
        }
        fields.add(field);
        JPanel cell = Widgets.panel("insets 0, wrap 2", "[100::][grow, fill]");
        field.addTo(cell);
        return cell;
    }

    boolean isEmpty() {
        return fields.isEmpty();
    }

    void toggle() {
        if (isVisible()) {
            onLosingFocus.run();
        }
        setVisible(!isVisible());
        fields.get(0).input().requestFocusInWindow();
    }
}
