package gcworkbench.suite.programs;

import java.util.LinkedHashMap;
import java.util.Map;

/** Has a cache that fills for over half of the run, and then evicts. */
public final class WarmingCache {
    private WarmingCache() {}

    public static void main(String[] arguments) throws Exception {
        Map<Integer, Object> cache = new LinkedHashMap<>();
        Server.serve(24_000, request -> {
            cache.put(request, Server.rows(3));
            cache.remove(request - 14_000);
        });
    }
}
