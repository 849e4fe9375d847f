package gcworkbench.child;

import gcworkbench.protocol.Hold;
import gcworkbench.protocol.Wire;
import gcworkbench.workload.BadValueException;
import gcworkbench.workload.Context;
import gcworkbench.workload.Gate;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Report;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Values;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;

/** A scenario with its values, as named on the child's command line, and the context that it runs in. */
final class Workload implements Context {
    private final Scenario scenario;
    private final Conductor conductor;
    private final Lane lane;
    private final Report report;
    private boolean checkpoints;
    private volatile Values values;

    /** The arguments are the scenario's class, then {@code name=value} for its parameters. */
    Workload(String[] arguments, Conductor conductor, Report report) throws ReflectiveOperationException {
        this.conductor = conductor;
        this.report = report;
        lane = conductor.newLane();
        scenario = Class.forName(arguments[0])
                .asSubclass(Scenario.class)
                .getConstructor()
                .newInstance();
        values = Values.read(scenario.params(), Map.of());
        for (String argument : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            if (argument.equals(Wire.CHECKPOINTS_ARGUMENT)) {
                checkpoints = true;
            } else if (argument.startsWith(Wire.SPEED_ARGUMENT)) {
                conductor.setSpeed(Double.parseDouble(argument.substring(Wire.SPEED_ARGUMENT.length())));
            } else {
                set(argument);
            }
        }
    }

    Scenario scenario() {
        return scenario;
    }

    void run() throws Exception {
        lane.idle(0);
        scenario.run(this);
    }

    void skipCheckpoints() {
        checkpoints = false;
    }

    synchronized void set(String assignment) {
        int equals = assignment.indexOf('=');
        if (equals < 0) {
            throw new BadValueException("\"" + assignment + "\" is not of the form name=value.");
        }
        values = values.with(assignment.substring(0, equals), assignment.substring(equals + 1));
    }

    @Override
    public Values values() {
        return values;
    }

    @Override
    public void advance(double work) {
        lane.advance(work);
    }

    @Override
    public void idle(long nanos) {
        lane.idle(nanos);
    }

    @Override
    public void begin(Phase phase, double work) {
        begin(phase, work, 0);
    }

    @Override
    public void begin(Phase phase, Duration length) {
        begin(phase, 0, length.toNanos() / 1e9);
    }

    private void begin(Phase phase, double work, double seconds) {
        lane.advance(0);
        conductor.begin(phase, work, seconds);
        lane.idle(0);
    }

    @Override
    public void checkpoint(String message) {
        // First wait out any pause that was asked for, so that one Continue does not pass both.
        lane.advance(0);
        if (checkpoints) {
            conductor.hold(Hold.CHECKPOINT, message);
            lane.advance(0);
        }
    }

    @Override
    public Gate newGate() {
        return conductor.newLane();
    }

    @Override
    public double seconds() {
        return conductor.seconds();
    }

    @Override
    public long collections() {
        return conductor.collections();
    }

    @Override
    public Report report() {
        return report;
    }
}
