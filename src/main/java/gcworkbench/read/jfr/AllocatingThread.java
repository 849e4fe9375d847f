package gcworkbench.read.jfr;

import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationSample.Kind;
import gcworkbench.model.allocation.AllocationStack;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides how many bytes each of one thread's allocation events stands for. They must come in the order of time.
 *
 * <p>The JVM reports the object for which a thread took a new allocation buffer (TLAB), and that object stands for all
 * that went into the buffer. But a thread need not fill it: it can end, or a collection can take the buffer away.
 * Counting such buffers whole overstates a site in short-lived threads by up to 70 times. So a buffer is weighed only
 * when the thread takes its next one.
 */
final class AllocatingThread {
    private record Buffer(double time, AllocationStack stack, double firstObject, double size) {}

    private final String name;
    private final boolean virtual;
    private final Consumer<AllocationSample> samples;
    private @Nullable Buffer open;
    private boolean filledLastBuffer;
    private double bytesSoFar;
    private boolean sawWeight;
    private boolean lastWasWeight;

    /** What the JVM's counter for the thread has grown by since the buffer was taken, less single objects; or NaN. */
    private double counted = Double.NaN;

    AllocatingThread(String name, boolean virtual, Consumer<AllocationSample> samples) {
        this.name = name;
        this.virtual = virtual;
        this.samples = samples;
    }

    /** When the open buffer was taken; NaN if there is none. */
    double bufferTime() {
        return open == null ? Double.NaN : open.time();
    }

    /** {@code collected} is whether a collection has come since the last buffer was taken. */
    void newBuffer(double time, AllocationStack stack, double object, double size, boolean collected) {
        if (virtual) {
            // The buffer belongs to the carrier thread, which lives on and fills it.
            samples.accept(new AllocationSample(time, stack, name, size, Kind.SAMPLED));
            return;
        }
        boolean counterIsCurrent = lastWasWeight;
        if (open != null) {
            if (counterIsCurrent && !Double.isNaN(counted)) {
                add(open, Math.max(open.firstObject(), Math.min(counted, open.size())));
                filledLastBuffer = counted > open.size() / 2;
            } else if (collected) {
                addUnfilled(open);
                filledLastBuffer = false;
            } else {
                add(open, open.size());
                filledLastBuffer = true;
            }
        }
        open = new Buffer(time, stack, object, size);
        counted = counterIsCurrent ? 0 : Double.NaN;
        lastWasWeight = false;
    }

    void singleObject(double time, AllocationStack stack, double size) {
        samples.accept(new AllocationSample(time, stack, name, size, Kind.SINGLE_OBJECT));
        counted -= size;
        lastWasWeight = false;
    }

    /**
     * An ObjectAllocationSample event, in a recording that has the buffers too. Its weight is what the thread has
     * allocated since the last one. Unless it is throttled, one comes just before each of the other events.
     */
    void countWeight(double weight) {
        counted += weight;
        lastWasWeight = true;
    }

    /** An ObjectAllocationSample event, in a recording that has no other kind. */
    void sample(double time, AllocationStack stack, double weight) {
        // The first weighs all that the thread allocated before the recording began. A virtual thread's is its
        // carrier's.
        if (sawWeight || virtual) {
            samples.accept(new AllocationSample(time, stack, name, weight, Kind.SAMPLED));
        }
        sawWeight = true;
    }

    /** No more events will follow on those so far. */
    void finish() {
        if (open != null) {
            addUnfilled(open);
        }
        open = null;
    }

    private void add(Buffer buffer, double bytes) {
        bytesSoFar += bytes;
        samples.accept(new AllocationSample(buffer.time(), buffer.stack(), name, bytes, Kind.SAMPLED));
    }

    /**
     * A thread that fills its buffers is on average half way through one when it loses it. Of any other, nothing is known:
     * nor of one that has filled only a small buffer, such as the JVM hands out at the end of a region.
     */
    private void addUnfilled(Buffer buffer) {
        if (filledLastBuffer && bytesSoFar >= buffer.size() / 2) {
            add(buffer, Math.max(buffer.firstObject(), buffer.size() / 2));
            return;
        }
        add(buffer, buffer.firstObject());
        samples.accept(new AllocationSample(
                buffer.time(),
                buffer.stack(),
                name,
                Math.max(0, buffer.size() - buffer.firstObject()),
                Kind.UNATTRIBUTED));
    }
}
