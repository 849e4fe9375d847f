package gcworkbench.suite.programs;

import java.util.ArrayList;
import java.util.List;

/** Leaks a listener for each request, beside sessions that do expire, and is stopped before memory runs out. */
public final class ListenerLeak {
    private ListenerLeak() {}

    public static void main(String[] arguments) throws Exception {
        List<Object> listeners = new ArrayList<>();
        Object[] sessions = new Object[2000];
        Server.serve(22_000, request -> {
            listeners.add(Server.rows(2));
            sessions[request % sessions.length] = Server.rows(3);
        });
    }
}
