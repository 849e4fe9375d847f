package gcworkbench.suite.programs;

import java.util.List;

/** Is asked for one array that cannot fit, and survives the OutOfMemoryError. */
public final class OversizedUpload {
    private OversizedUpload() {}

    public static void main(String[] arguments) throws Exception {
        List<byte[]> catalogue = Server.rows(16_000);
        Server.serve(6000);
        try {
            Server.response = new byte[52 << 20];
        } catch (OutOfMemoryError e) {
            System.out.println("The upload was refused.");
        }
        Server.serve(6000);
        System.out.println(catalogue.size());
    }
}
