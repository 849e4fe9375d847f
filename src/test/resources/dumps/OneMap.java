import java.util.HashMap;
import java.util.Map;

/** Writes heap.hprof, with four objects for each of the entries that the property "entries" asks for. */
public class OneMap {
    static final Map<Long, Order> ORDERS = new HashMap<>();

    static class Order {
        final byte[] items = new byte[92];
        long time;
    }

    public static void main(String[] arguments) throws Exception {
        for (long id = Long.getLong("entries"); id > 0; id--) {
            ORDERS.put(id, new Order());
        }
        Planted.dump(arguments[0] + "/heap.hprof");
    }
}
