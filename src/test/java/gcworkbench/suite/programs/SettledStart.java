package gcworkbench.suite.programs;

import java.util.List;

/** Calls System.gc() once when it has started, and once before it ends. */
public final class SettledStart {
    private SettledStart() {}

    public static void main(String[] arguments) throws Exception {
        List<byte[]> catalogue = Server.rows(15_000);
        System.gc();
        Server.serve(12_000);
        System.gc();
        System.out.println(catalogue.size());
    }
}
