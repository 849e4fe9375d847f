package gcworkbench.suite.programs;

import java.util.Random;
import java.util.zip.Deflater;

/** Compresses on one thread, whose native code pins its arrays, while another serves requests. */
public final class Compressor {
    private Compressor() {}

    public static void main(String[] arguments) throws Exception {
        Thread worker = new Thread(() -> {
            Random random = new Random(1);
            Deflater deflater = new Deflater(9);
            for (int file = 0; file < 150; file++) {
                byte[] input = new byte[300_000];
                random.nextBytes(input);
                deflater.reset();
                deflater.setInput(input);
                deflater.finish();
                Server.response = deflater.deflate(new byte[310_000]);
            }
            deflater.end();
        });
        worker.start();
        while (worker.isAlive()) {
            Server.serve(200);
        }
    }
}
