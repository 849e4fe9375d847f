package gcworkbench.suite.programs;

import java.lang.ref.SoftReference;

/** Caches through soft references, which fill the heap until the collector clears them. */
public final class SoftCache {
    private SoftCache() {}

    public static void main(String[] arguments) throws Exception {
        Object[] cache = new Object[4000];
        Server.serve(20_000, request -> {
            if (request % 5 == 0) {
                cache[request / 5] = new SoftReference<>(new byte[40_000]);
            }
        });
    }
}
