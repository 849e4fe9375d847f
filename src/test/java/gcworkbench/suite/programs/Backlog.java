package gcworkbench.suite.programs;

import java.util.ArrayDeque;
import java.util.Deque;

/** Queues more than it takes, loses the queue to an OutOfMemoryError, and then works on. */
public final class Backlog {
    private Backlog() {}

    public static void main(String[] arguments) throws Exception {
        try {
            fallBehind();
        } catch (OutOfMemoryError e) {
            System.out.println("The backlog was dropped.");
        }
        Server.serve(8000);
    }

    private static void fallBehind() {
        Deque<Object> queue = new ArrayDeque<>();
        Server.serve(Integer.MAX_VALUE, request -> {
            queue.add(Server.rows(7));
            if (request % 3 == 0) {
                queue.remove();
            }
        });
    }
}
