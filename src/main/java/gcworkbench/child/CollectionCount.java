package gcworkbench.child;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** Counts finished collections, leaving out the beans that count the pauses inside a concurrent cycle. */
final class CollectionCount implements LongSupplier {
    private final GarbageCollectorMXBean[] beans;

    CollectionCount() {
        List<GarbageCollectorMXBean> whole = new ArrayList<>();
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
            if (!bean.getName().endsWith("Pauses") && !bean.getName().equals("G1 Concurrent GC")) {
                whole.add(bean);
            }
        }
        beans = whole.toArray(new GarbageCollectorMXBean[0]);
    }

    @Override
    public long getAsLong() {
        long count = 0;
        for (GarbageCollectorMXBean bean : beans) {
            count += bean.getCollectionCount();
        }
        return count;
    }
}
