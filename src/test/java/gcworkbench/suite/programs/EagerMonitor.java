package gcworkbench.suite.programs;

import java.lang.management.ManagementFactory;
import java.util.concurrent.CountDownLatch;

/** Has a health check that dumps the deep stacks of all its threads. */
public final class EagerMonitor {
    private EagerMonitor() {}

    public static void main(String[] arguments) throws Exception {
        CountDownLatch parked = new CountDownLatch(200);
        for (int index = 0; index < 200; index++) {
            Thread thread = new Thread(() -> descend(900, parked));
            thread.setDaemon(true);
            thread.start();
        }
        parked.await();
        for (int check = 0; check < 8; check++) {
            Server.serve(1000);
            Server.response = ManagementFactory.getThreadMXBean().dumpAllThreads(true, true).length;
        }
    }

    private static void descend(int depth, CountDownLatch parked) {
        if (depth > 0) {
            descend(depth - 1, parked);
        } else {
            parked.countDown();
            Server.sleep(600_000);
        }
    }
}
