package gcworkbench.jvm.launch;

import gcworkbench.protocol.ChildRequest;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Carries requests from any thread to the thread that polls the child. */
final class RequestQueue {
    /** The number lets the child recognise a request that is sent again. */
    record Request(long number, ChildRequest kind, String argument) {}

    private final BlockingDeque<Request> waiting = new LinkedBlockingDeque<>();
    private final AtomicLong numbers = new AtomicLong();

    /** Numbers a request without queueing it. */
    Request numbered(ChildRequest kind, String argument) {
        return new Request(numbers.incrementAndGet(), kind, argument);
    }

    /** A new speed replaces any that still waits, and a stop replaces everything. */
    void add(ChildRequest kind, String argument) {
        waiting.removeIf(
                earlier -> kind == ChildRequest.STOP || (kind == ChildRequest.SPEED && earlier.kind() == kind));
        waiting.add(numbered(kind, argument));
    }

    Optional<Request> take(long waitNanos) throws InterruptedException {
        return Optional.ofNullable(waiting.poll(waitNanos, TimeUnit.NANOSECONDS));
    }

    /** For a request that the child did not answer. */
    void putBack(Request request) {
        waiting.addFirst(request);
    }
}
