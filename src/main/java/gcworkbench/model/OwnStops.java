package gcworkbench.model;

import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.OwnStop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The stops that the workbench itself caused. One thread adds; any may read. */
public final class OwnStops {
    private final List<OwnStop> stops = new ArrayList<>();

    public synchronized void begin(double time, OwnStop.Reason reason) {
        end(time);
        stops.add(new OwnStop(new TimeRange(time, Double.POSITIVE_INFINITY), reason));
    }

    public synchronized void end(double time) {
        stops.replaceAll(stop -> Double.isInfinite(stop.range().to())
                ? new OwnStop(new TimeRange(stop.range().from(), time), stop.reason())
                : stop);
    }

    public synchronized List<OwnStop> all() {
        return List.copyOf(stops);
    }

    /** The workbench's own stop that a pause or a safepoint falls in, going by its middle, since the clocks differ a little. */
    public synchronized Optional<OwnStop> covering(TimeRange pause) {
        double middle = (pause.from() + pause.to()) / 2;
        return stops.stream().filter(stop -> stop.range().contains(middle)).findFirst();
    }

    List<Mark> marks() {
        return all().stream().map(OwnStop::mark).toList();
    }
}
