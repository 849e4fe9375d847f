import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Allocates at five sites, and prints the bytes of each. The arguments are the number of long-lived threads, the MB that
 * they share out among them, and the number of short-lived threads.
 */
public class KnownShares {
    static final String[] SITES = {"most", "some", "few", "large", "shortLived"};
    static final AtomicLongArray BYTES = new AtomicLongArray(SITES.length);
    static final int HEADER = 16;
    static volatile Object sink;

    public static void main(String[] arguments) throws Exception {
        int count = Integer.parseInt(arguments[0]);
        long each = Long.parseLong(arguments[1]) * 1_000_000 / count;
        List<Thread> threads = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Random random = new Random(index);
            threads.add(new Thread(() -> work(each, random), "worker-" + index));
            threads.get(index).start();
        }
        for (int index = Integer.parseInt(arguments[2]); index > 0; index--) {
            Thread brief = new Thread(KnownShares::shortLived, "brief");
            brief.start();
            brief.join();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        for (int site = 0; site < SITES.length; site++) {
            System.out.println("site " + SITES[site] + " " + BYTES.get(site));
        }
    }

    static void work(long total, Random random) {
        long[] bytes = new long[SITES.length];
        for (long done = 0; done < total; ) {
            int draw = random.nextInt(20_000);
            int site = draw == 0 ? 3 : draw < 14_000 ? 0 : draw < 19_000 ? 1 : 2;
            int size = site == 0 ? most() : site == 1 ? some() : site == 2 ? few() : large();
            bytes[site] += size;
            done += size;
        }
        for (int site = 0; site < bytes.length; site++) {
            BYTES.addAndGet(site, bytes[site]);
        }
    }

    static int most() {
        sink = new byte[512 - HEADER];
        return 512;
    }

    static int some() {
        sink = new char[(512 - HEADER) / 2];
        return 512;
    }

    static int few() {
        sink = new long[(512 - HEADER) / 8];
        return 512;
    }

    static int large() {
        sink = new int[(1_200_000 - HEADER) / 4];
        return 1_200_000;
    }

    static void shortLived() {
        for (int index = 0; index < 20; index++) {
            sink = new short[(1024 - HEADER) / 2];
        }
        BYTES.addAndGet(4, 20 * 1024);
    }
}
