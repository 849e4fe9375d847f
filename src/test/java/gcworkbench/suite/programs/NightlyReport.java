package gcworkbench.suite.programs;

import java.util.List;

/** Now and then needs one large array. */
public final class NightlyReport {
    private NightlyReport() {}

    public static void main(String[] arguments) throws Exception {
        List<byte[]> catalogue = Server.rows(20_000);
        Server.serve(16_000, request -> {
            if (request % 2500 == 0) {
                Server.response = new byte[5 << 20];
            }
        });
        System.out.println(catalogue.size());
    }
}
