package gcworkbench.model;

import gcworkbench.workload.Unit;

/** A source went back in time. Taking the data in would put it where no chart or figure would find it. */
public final class OutOfOrderException extends IllegalArgumentException {
    OutOfOrderException(String what, double time) {
        super("the " + what + " at " + Unit.SECONDS.format(time) + " is earlier than the one before it");
    }
}
