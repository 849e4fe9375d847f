package gcworkbench.suite.programs;

import java.util.ArrayDeque;
import java.util.Deque;

/** Leaks until the heap is full, then catches each OutOfMemoryError, sheds a little and goes on. */
public final class StubbornLeak {
    private StubbornLeak() {}

    public static void main(String[] arguments) throws Exception {
        Deque<Object> audit = new ArrayDeque<>(40_000);
        for (int failures = 0; failures < 4; failures++) {
            try {
                Server.serve(Integer.MAX_VALUE, request -> audit.add(Server.rows(5)));
            } catch (OutOfMemoryError e) {
                for (int shed = 0; shed < 300; shed++) {
                    audit.poll();
                }
            }
        }
    }
}
