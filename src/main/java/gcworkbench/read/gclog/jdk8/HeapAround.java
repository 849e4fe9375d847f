package gcworkbench.read.gclog.jdk8;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.read.gclog.text.Change;
import org.jspecify.annotations.Nullable;

/** The heap on both sides of a pause. The log gives the total and one generation or both; the rest follows. */
record HeapAround(HeapUse before, HeapUse after) {
    /** Null if the log gives no sizes. {@code last} is the heap after the pause before, if that is known. */
    static @Nullable HeapAround of(LoggedPause pause, GcEvent.Kind kind, @Nullable HeapUse last) {
        Change total = pause.total;
        if (!total.isKnown()) {
            return null;
        } else if (!pause.young.isKnown() && !pause.old.isKnown()) {
            return new HeapAround(
                    HeapUse.undivided(total.before(), total.capacity()),
                    HeapUse.undivided(total.after(), total.capacity()));
        }
        // Where a young collection fails over to a full one, old space's own first size is from between the two.
        double oldBefore = pause.young.isKnown() ? total.before() - pause.young.before() : pause.old.before();
        double oldAfter = pause.old.isKnown() ? pause.old.after() : total.after() - pause.young.after();
        if (pause.survivor.isKnown() && last != null && last.old() > oldBefore) {
            // G1 counts a partly filled eden region as full, and old space does not shrink between pauses.
            oldBefore = last.old();
        }
        oldBefore = within(oldBefore, total.before());
        oldAfter = within(oldAfter, total.after());
        double lastSurvivor = last == null || Double.isNaN(last.survivor()) ? 0 : last.survivor();
        double survivorBefore = pause.survivor.isKnown() ? pause.survivor.before() : lastSurvivor;
        double survivorAfter;
        if (pause.survivor.isKnown()) {
            survivorAfter = pause.survivor.after();
        } else if (kind == GcEvent.Kind.FULL || pause.copyingFailed) {
            survivorAfter = 0;
        } else {
            // A young collection leaves all of the young generation in survivor space.
            survivorAfter = pause.young.isKnown() ? pause.young.after() : lastSurvivor;
        }
        return new HeapAround(
                new HeapUse(
                        total.before(),
                        within(survivorBefore, total.before() - oldBefore),
                        oldBefore,
                        total.capacity()),
                new HeapUse(
                        total.after(), within(survivorAfter, total.after() - oldAfter), oldAfter, total.capacity()));
    }

    private static double within(double bytes, double most) {
        return Math.max(0, Math.min(bytes, most));
    }

    /** NaN if the spaces are not known. */
    double promoted() {
        return Math.max(0, after.old() - before.old());
    }

    double freed() {
        return before.total() - after.total();
    }
}
