import java.util.ArrayList;
import java.util.List;

/** Makes garbage until it is ended. After so many milliseconds it also keeps so many bytes of each round. */
public class Hoarder {
    static final List<byte[]> KEPT = new ArrayList<>();
    static volatile Object sink;

    public static void main(String[] arguments) throws InterruptedException {
        long keepFrom = System.currentTimeMillis() + Long.parseLong(arguments[0]);
        int kept = Integer.parseInt(arguments[1]);
        while (true) {
            garbage();
            if (kept > 0 && System.currentTimeMillis() > keepFrom) {
                KEPT.add(new byte[kept]);
            }
            Thread.sleep(2);
        }
    }

    static void garbage() {
        for (int index = 0; index < 100; index++) {
            sink = new byte[1000];
        }
    }
}
