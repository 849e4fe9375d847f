package gcworkbench.ui.compare;

import gcworkbench.chart.canvas.Picture;
import gcworkbench.chart.compare.ComparisonChart;
import gcworkbench.chart.compare.RepeatsChart;
import gcworkbench.experiment.Comparison;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.PictureView;
import gcworkbench.ui.widgets.Widgets;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;

/** The charts of a comparison's page, each in a tab. A click on a run's dot opens that run. */
final class ComparisonCharts extends JTabbedPane {
    private final WindowContext context;
    private List<ComparisonChart> available = List.of();
    private @Nullable RepeatsChart repeats;
    private int version;

    ComparisonCharts(WindowContext context) {
        this.context = context;
        Widgets.named(this, "Comparison charts");
    }

    void show(Comparison comparison, List<ComparisonChart> charts) {
        if (!charts.equals(available)) {
            available = charts;
            removeAll();
            charts.forEach(chart -> addTab(chart.title(), view(chart)));
        }
        int shown = ++version;
        for (int index = 0; index < charts.size(); index++) {
            ComparisonChart chart = charts.get(index);
            PictureView view = (PictureView) getComponentAt(index);
            Background.run(
                    () -> chart.of(comparison),
                    picture -> {
                        if (shown == version) {
                            show(view, picture);
                        }
                    },
                    context.messages()::showError);
        }
    }

    private void show(PictureView view, Picture picture) {
        view.show(picture, 0);
        if (picture instanceof RepeatsChart dots) {
            repeats = dots;
        }
    }

    /** The one in front comes first. */
    List<ComparisonChart> charts() {
        List<ComparisonChart> frontFirst = new ArrayList<>(available);
        Collections.rotate(frontFirst, -getSelectedIndex());
        return frontFirst;
    }

    private PictureView view(ComparisonChart chart) {
        PictureView view = new PictureView(chart.title() + " chart");
        if (chart == ComparisonChart.REPEATS) {
            MouseAdapter mouse = new MouseAdapter() {
                @Override
                public void mouseMoved(MouseEvent event) {
                    Optional<RepeatsChart.Dot> dot = dotAt(event);
                    boolean opens = dot.flatMap(found -> found.run().location()).isPresent();
                    view.setCursor(opens ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
                    view.setToolTipText(
                            dot.map(found -> Widgets.literal(found.text() + (opens ? ". Click to open this run." : "")))
                                    .orElse(null));
                }

                @Override
                public void mouseClicked(MouseEvent event) {
                    dotAt(event)
                            .flatMap(dot -> dot.run().location())
                            .filter(any -> event.getClickCount() == 1)
                            .ifPresent(location -> context.pages().open(List.of(location)));
                }
            };
            view.addMouseListener(mouse);
            view.addMouseMotionListener(mouse);
        }
        return view;
    }

    private Optional<RepeatsChart.Dot> dotAt(MouseEvent event) {
        return Optional.ofNullable(repeats).flatMap(chart -> chart.dotAt(event.getPoint()));
    }
}
