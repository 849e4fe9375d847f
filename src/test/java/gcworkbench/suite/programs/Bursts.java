package gcworkbench.suite.programs;

import java.util.ArrayList;
import java.util.List;

/** Is idle, but for bursts in which requests pile up and are then all answered. */
public final class Bursts {
    private Bursts() {}

    public static void main(String[] arguments) throws Exception {
        for (int burst = 1; burst <= 5; burst++) {
            List<Object> waiting = new ArrayList<>();
            Server.serve(1500 + 300 * burst, request -> waiting.add(Server.rows(4)));
            Server.sleep(150);
        }
    }
}
