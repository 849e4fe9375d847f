package gcworkbench.suite.programs;

/** Computes checksums in a long loop over an int, while another thread serves requests. */
public final class Checksums {
    private static volatile long checksum;

    private Checksums() {}

    public static void main(String[] arguments) throws Exception {
        Thread worker = new Thread(() -> {
            for (int round = 0; round < 2000; round++) {
                checksum = sum(5000);
            }
            for (int round = 0; round < 3; round++) {
                checksum = sum(300_000_000);
            }
        });
        worker.start();
        while (worker.isAlive()) {
            Server.serve(200);
        }
        System.out.println(checksum);
    }

    private static long sum(int length) {
        long sum = 1;
        for (int index = 0; index < length; index++) {
            sum = sum * 31 + (sum >>> 7) + index;
        }
        return sum;
    }
}
