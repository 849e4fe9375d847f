package gcworkbench.ui.run.controls;

import gcworkbench.jvm.WorkloadControls;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.ui.widgets.Widgets;
import gcworkbench.workload.Unit;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** The slider from a crawl to unlimited. It is logarithmic around the speed at which the scenario is meant to be watched. */
final class SpeedControl extends JPanel {
    private static final int NOTCHES_PER_DOUBLING = 4;
    private static final int WATCHED = 5 * NOTCHES_PER_DOUBLING;
    private static final int UNLIMITED = WATCHED + 7 * NOTCHES_PER_DOUBLING;

    private final JSlider slider = Widgets.named(new JSlider(0, UNLIMITED), "Run speed");
    private final JLabel value = Widgets.label("", "muted");
    private final String units;

    SpeedControl(RunSpec spec, WorkloadControls controls) {
        super(Widgets.layout("insets 0, gap 4", "[][40:120:120][]", ""));

        units = Catalogue.describe(spec.scenario()).units();
        double watched = spec.speed() > 0
                ? spec.speed()
                : Catalogue.presets(spec.scenario()).get(0).speed();
        slider.setValue(spec.speed() > 0 ? WATCHED : UNLIMITED);
        show(spec.speed());
        slider.addChangeListener(event -> {
            double speed = slider.getValue() == UNLIMITED
                    ? 0
                    : watched * Math.pow(2, (double) (slider.getValue() - WATCHED) / NOTCHES_PER_DOUBLING);
            show(speed);
            controls.setSpeed(speed);
        });
        slider.setToolTipText("Paces the workload");
        add(Widgets.label("Speed", "muted"));
        add(slider);
        add(value);
    }

    private void show(double speed) {
        value.setText(speed == 0 ? "unlimited" : Unit.number(speed) + " " + units + "/s");
    }

    String text() {
        return value.getText();
    }

    /** Doubles the speed, or halves it. */
    void step(int direction) {
        slider.setValue(slider.getValue() + direction * NOTCHES_PER_DOUBLING);
    }
}
