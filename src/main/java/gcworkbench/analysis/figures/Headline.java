package gcworkbench.analysis.figures;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.workload.Unit;
import java.util.List;

/** A figure above the charts, in the unit that suits its size. NaN means that there is none, and its unit then says why. */
public record Headline(Figure figure, String label, double value, String unit) {
    static Headline of(Figure figure, String label, double value) {
        return new Headline(
                figure,
                label,
                value / figure.unit().scale(value),
                Double.isNaN(value) ? Unit.NOT_AVAILABLE : figure.unit().symbol(value));
    }

    public static List<Headline> of(Recording recording, TimeRange visible) {
        TimeRange range = visible.within(recording.range());
        return Figures.HEADLINE.stream()
                .filter(figure -> !figure.equals(Figures.WORK_RATE) || recording.has(Data.WORK))
                .map(figure -> figure.headline(recording, range))
                .toList();
    }

    public String text() {
        return Double.isNaN(value) ? unit : (Unit.number(value) + " " + unit).strip();
    }
}
