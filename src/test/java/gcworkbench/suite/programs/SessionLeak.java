package gcworkbench.suite.programs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Never removes a session, and dies of it. */
public final class SessionLeak {
    private SessionLeak() {}

    public static void main(String[] arguments) throws Exception {
        Map<Integer, List<byte[]>> sessions = new HashMap<>();
        Server.serve(Integer.MAX_VALUE, request -> sessions.put(request, Server.rows(4)));
    }
}
