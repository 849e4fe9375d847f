package gcworkbench.suite.programs;

import java.util.Map;
import java.util.TreeMap;

/** Allocates as fast as it can, beside an index of many small objects that is slow to mark. */
public final class Firehose {
    private Firehose() {}

    public static void main(String[] arguments) throws Exception {
        Map<Integer, String> index = new TreeMap<>();
        for (int key = 0; key < 200_000; key++) {
            index.put(key, "v" + key);
        }
        for (int message = 0; message < 500_000; message++) {
            Server.response = new byte[2032];
        }
        System.out.println(index.size());
    }
}
