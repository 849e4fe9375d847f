package gcworkbench.suite.programs;

/** Serves requests, and keeps nothing of them for long. */
public final class SteadyService {
    private SteadyService() {}

    public static void main(String[] arguments) throws Exception {
        Object[] recent = new Object[100];
        Server.serve(14_000, request -> recent[request % recent.length] = Server.row());
    }
}
