import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.management.ObjectName;

/**
 * Four leaks beside a larger cache that does not grow. Into the folder that it is given, it writes first.hprof, leaks as
 * much again, and writes histogram.txt and second.hprof. It is Java 8.
 */
public class Planted {
    static final int THREADS = 4;

    public static void main(String[] arguments) throws Exception {
        for (int id = 0; id < 12_000; id++) {
            Catalog.CACHE.put(id, new Product());
        }
        Catalog.thumbnails = new SoftReference<>(new byte[3 << 20]);
        for (int id = 0; id < 5000; id++) {
            Customer customer = new Customer();
            Customers.BY_ID.put(id, customer);
            Customers.IN_ORDER.add(customer);
        }
        List<ExecutorService> workers = new ArrayList<>();
        for (int worker = 0; worker < THREADS; worker++) {
            workers.add(Executors.newSingleThreadExecutor(task -> new Thread(task, "secret-worker")));
        }
        leak(workers);
        dump(arguments[0] + "/first.hprof");
        leak(workers);
        histogram();
        Files.write(Paths.get(arguments[0], "histogram.txt"), histogram().getBytes("UTF-8"));
        dump(arguments[0] + "/second.hprof");
        System.exit(0);
    }

    static void leak(List<ExecutorService> workers) throws Exception {
        for (int entry = 0; entry < 10_000; entry++) {
            Audit.ENTRIES.put("secret-" + Audit.ENTRIES.size(), new AuditEntry());
        }
        for (int listener = 0; listener < 100; listener++) {
            EventBus.INSTANCE.listeners.add(new Screen());
        }
        for (ExecutorService worker : workers) {
            worker.submit((Callable<Boolean>) () -> Session.HISTORY.get().add(new long[30_000])).get();
        }
        for (int deployment = 0; deployment < 10; deployment++) {
            Drivers.REGISTERED.add(new PluginLoader().define().getConstructor().newInstance());
        }
    }

    static void dump(String file) throws Exception {
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(file, true);
    }

    static String histogram() throws Exception {
        return (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
    }

    /** Each loader has its own copy. */
    public static class Plugin {
        static final byte[] SETTINGS = new byte[60_000];
    }
}

class PluginLoader extends ClassLoader {
    Class<?> define() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = Planted.class.getResourceAsStream("Planted$Plugin.class")) {
            for (int next = in.read(); next >= 0; next = in.read()) {
                bytes.write(next);
            }
        }
        return defineClass("Planted$Plugin", bytes.toByteArray(), 0, bytes.size());
    }
}

class Catalog {
    static final Map<Integer, Product> CACHE = new LinkedHashMap<>();
    static SoftReference<byte[]> thumbnails;
}

class Item {
    boolean isSold;
}

class PricedItem extends Item {
    long price;
    byte currency;
}

class Product extends PricedItem {
    final byte[] picture = new byte[501];
    final Item[] related = new Item[3];
    short shelf;
}

class Customer {
    final char[] address = new char[101];
}

class Customers {
    static final Map<Integer, Customer> BY_ID = new HashMap<>();
    static final List<Customer> IN_ORDER = new ArrayList<>();
}

class Audit {
    static final Map<String, AuditEntry> ENTRIES = new ConcurrentHashMap<>();
}

class AuditEntry {
    final int[] details = new int[25];
    long time;
}

class EventBus {
    static final EventBus INSTANCE = new EventBus();
    final List<Screen> listeners = new CopyOnWriteArrayList<>();
}

class Screen {
    final int[] pixels = new int[3000];
}

class Session {
    static final ThreadLocal<List<long[]>> HISTORY = ThreadLocal.withInitial(ArrayList::new);
}

class Drivers {
    static final List<Object> REGISTERED = new ArrayList<>();
}
