package gcworkbench.child;

import gcworkbench.protocol.Hold;
import gcworkbench.protocol.Protocol;
import gcworkbench.units.BadValueException;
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
    private final WorkloadController controller;
    private final ThreadGate gate;
    private final Report report;
    private boolean checkpoints;
    private volatile Values values;

    /** The arguments are the scenario's class, then {@code name=value} for its parameters. */
    Workload(String[] arguments, WorkloadController controller, Report report) throws ReflectiveOperationException {
        this.controller = controller;
        this.report = report;
        gate = controller.newGate();
        scenario = Class.forName(arguments[0])
                .asSubclass(Scenario.class)
                .getConstructor()
                .newInstance();
        values = Values.read(scenario.params(), Map.of());
        for (String argument : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            if (argument.equals(Protocol.CHECKPOINTS_ARGUMENT)) {
                checkpoints = true;
            } else if (argument.startsWith(Protocol.SPEED_ARGUMENT)) {
                controller.setSpeed(Double.parseDouble(argument.substring(Protocol.SPEED_ARGUMENT.length())));
            } else {
                set(argument);
            }
        }
    }

    Scenario scenario() {
        return scenario;
    }

    void run() throws Exception {
        gate.idle(0);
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
        gate.advance(work);
    }

    @Override
    public void idle(long nanos) {
        gate.idle(nanos);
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
        gate.advance(0);
        controller.begin(phase, work, seconds);
        gate.idle(0);
    }

    @Override
    public void checkpoint(String message) {
        // First wait out any pause that was asked for, so that one Continue does not pass both.
        gate.advance(0);
        if (checkpoints) {
            controller.hold(Hold.CHECKPOINT, message);
            gate.advance(0);
        }
    }

    @Override
    public Gate newGate() {
        return controller.newGate();
    }

    @Override
    public double seconds() {
        return controller.seconds();
    }

    @Override
    public long collections() {
        return controller.collections();
    }

    @Override
    public Report report() {
        return report;
    }
}
