package gcworkbench.suite.programs;

import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** What the programs share: requests that arrive at a steady pace, and each leave 16 KiB of garbage. */
final class Server {

    private static final int REQUESTS_PER_SLEEP = 20;

    // A store here escapes, so that the JIT must allocate the array.
    static volatile Object response = "";

    private Server() {}

    /** Serves about 10,000 requests a second. The handler is given each one's number. */
    static void serve(int requests, IntConsumer handler) {
        for (int request = 0; request < requests; request++) {
            for (int part = 0; part < 8; part++) {
                response = new byte[2032];
            }
            handler.accept(request);
            if (request % REQUESTS_PER_SLEEP == 0) {
                sleep(2);
            }
        }
    }

    static void serve(int requests) {
        serve(requests, request -> {});
    }

    /** An object that takes 1 KiB. */
    static byte[] row() {
        return new byte[1008];
    }

    static List<byte[]> rows(int count) {
        List<byte[]> rows = new ArrayList<>();
        while (rows.size() < count) {
            rows.add(row());
        }
        return rows;
    }

    static void sleep(long millis) {
        LockSupport.parkNanos(millis * 1_000_000);
    }

    /** A class of about 60 KiB, in a loader of its own. */
    static Object plugin() {
        ClassLoader loader = new URLClassLoader(new URL[0]);
        return Proxy.newProxyInstance(loader, new Class<?>[] {ResultSet.class}, (proxy, method, values) -> "");
    }
}
