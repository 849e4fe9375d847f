package gcworkbench.ui.compare;

import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunValidator;
import gcworkbench.units.BadValueException;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Unit;

/** Labels hold values as they were typed, such as "g1" and "256m". The window says "G1" and "256 MiB". */
final class WindowWords {
    private WindowWords() {}

    static String of(Label label) {
        return label.map(WindowWords::of).text();
    }

    static Setting of(Setting setting) {
        try {
            return setting.withValue(
                    switch (setting.name()) {
                        case RunInput.COLLECTOR ->
                            Collector.named(setting.value()).label();
                        case RunInput.HEAP -> Unit.BYTES.format((double) RunValidator.heapBytes(setting.value()));
                        default -> setting.value();
                    });
        } catch (BadValueException e) {
            // A value such as "auto" names no collector and no size.
            return setting;
        }
    }
}
