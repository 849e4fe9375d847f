package gcworkbench.suite.programs;

import java.util.List;

/** Calls System.gc() after each batch of requests. */
public final class TidyCaller {
    private TidyCaller() {}

    public static void main(String[] arguments) throws Exception {
        List<byte[]> catalogue = Server.rows(12_000);
        for (int batch = 0; batch < 20; batch++) {
            Server.serve(700);
            System.gc();
        }
        System.out.println(catalogue.size());
    }
}
