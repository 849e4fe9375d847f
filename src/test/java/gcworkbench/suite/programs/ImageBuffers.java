package gcworkbench.suite.programs;

import java.util.List;

/** Takes a new buffer of 700 KiB for each image. */
public final class ImageBuffers {
    private ImageBuffers() {}

    public static void main(String[] arguments) throws Exception {
        List<byte[]> catalogue = Server.rows(20_000);
        Server.serve(12_000, request -> {
            if (request % 8 == 0) {
                Server.response = new byte[700 << 10];
            }
        });
        System.out.println(catalogue.size());
    }
}
