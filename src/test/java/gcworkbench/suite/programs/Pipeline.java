package gcworkbench.suite.programs;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Hands rows to a slower thread through a bounded queue. */
public final class Pipeline {
    private Pipeline() {}

    public static void main(String[] arguments) throws Exception {
        BlockingQueue<Object> queue = new ArrayBlockingQueue<>(1000);
        Thread consumer = new Thread(() -> Server.serve(8000, request -> queue.poll()));
        consumer.start();
        Server.serve(8000, request -> Server.response = queue.offer(Server.rows(2)));
        consumer.join();
    }
}
