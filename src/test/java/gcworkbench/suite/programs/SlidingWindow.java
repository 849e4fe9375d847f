package gcworkbench.suite.programs;

/** Keeps the rows of its last 1,000 requests, which is longer than a small young generation lasts. */
public final class SlidingWindow {
    private SlidingWindow() {}

    public static void main(String[] arguments) throws Exception {
        Object[] window = new Object[1000];
        Server.serve(16_000, request -> window[request % window.length] = Server.rows(8));
    }
}
